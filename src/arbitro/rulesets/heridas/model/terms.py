"""The game's closed lists."""

from typing import Annotated, Literal, TypeAlias, get_args

from msgspec import Meta

# fmt: off
Ability: TypeAlias = Literal["str", "dex", "con", "int", "wis", "cha"]
Skill: TypeAlias = Literal[
    "acrobatics", "animal_handling", "arcana", "athletics", "deception", "history", "insight", "intimidation",
    "investigation", "medicine", "nature", "perception", "performance", "persuasion", "religion", "sleight_of_hand",
    "stealth", "survival",
]
DamageType: TypeAlias = Literal[
    "bludgeoning", "piercing", "slashing", "acid", "cold", "fire", "lightning", "poison", "force", "psychic",
    "thunder", "necrotic", "radiant",
]
ConditionName: TypeAlias = Literal[
    "blinded", "charmed", "deafened", "frightened", "grappled", "incapacitated", "invisible", "paralyzed",
    "petrified", "poisoned", "prone", "restrained", "stunned", "unconscious",
]
Kind: TypeAlias = Literal[
    "aberration", "beast", "celestial", "construct", "dragon", "elemental", "fey", "fiend", "giant", "humanoid",
    "monstrosity", "ooze", "plant", "undead",
]
ClassName: TypeAlias = Literal[
    "barbarian", "bard", "cleric", "druid", "fighter", "monk", "paladin", "ranger", "rogue", "sorcerer", "warlock",
    "wizard",
]
Unit: TypeAlias = Literal[
    "ft", "m", "km", "dedo", "palmo", "codo", "paso", "legua", "lb", "roca", "arroba", "quintal"
]
SKILL_ABILITY: dict[Skill, Ability] = {
    "acrobatics": "dex", "animal_handling": "wis", "arcana": "int", "athletics": "str", "deception": "cha",
    "history": "int", "insight": "wis", "intimidation": "cha", "investigation": "int", "medicine": "wis",
    "nature": "int", "perception": "wis", "performance": "cha", "persuasion": "cha", "religion": "int",
    "sleight_of_hand": "dex", "stealth": "dex", "survival": "wis",
}
# fmt: on
Size: TypeAlias = Literal["tiny", "small", "medium", "large", "huge", "gargantuan"]
Cover: TypeAlias = Literal["none", "half", "three_quarters", "total"]
Light: TypeAlias = Literal["dark", "dim", "bright"]
Status: TypeAlias = Literal["ok", "dying", "stable", "dead"]
HitDie: TypeAlias = Literal["d4", "d6", "d8", "d10", "d12", "d20"]
ArmorKind: TypeAlias = Literal["light_armor", "medium_armor", "heavy_armor", "shield"]
Style: TypeAlias = Literal["archery", "defense", "dueling", "great_weapon", "protection", "two_weapon"]
Coin: TypeAlias = Literal["pp", "gp", "sp", "cp"]
Pace: TypeAlias = Literal["slow", "normal", "fast"]
Activity: TypeAlias = Literal["forage", "map", "track", "guide"]
Rank: TypeAlias = Literal["front", "middle", "rear"]
DayPart: TypeAlias = Literal["small_hours", "morning", "afternoon", "night"]
Grade: TypeAlias = Literal["vague", "specific", "exact"]

SlotLevel: TypeAlias = Annotated[int, Meta(ge=1, le=9)]
Score: TypeAlias = Annotated[int, Meta(ge=1, le=30)]
Level: TypeAlias = Annotated[int, Meta(ge=1, le=20)]
Percent: TypeAlias = Annotated[int, Meta(ge=0, le=100)]
Fatigue: TypeAlias = Annotated[int, Meta(ge=0, le=6)]

ABILITIES: tuple[Ability, ...] = get_args(Ability)
CONDITIONS: tuple[ConditionName, ...] = get_args(ConditionName)
SIZES: tuple[Size, ...] = get_args(Size)
COVERS: tuple[Cover, ...] = get_args(Cover)
LIGHTS: tuple[Light, ...] = get_args(Light)
DAY_PARTS: tuple[DayPart, ...] = get_args(DayPart)

ADJACENT = 2.0
ROUND_SECONDS = 6
HOUR = 60


def sides(die: HitDie) -> int:
    return int(die[1:])


def modifier_of(score: int) -> int:
    return score // 2 - 5


def proficiency_at(level: int) -> int:
    """A monster's challenge counts as its level."""
    return 2 + max(level - 1, 0) // 4


def cantrip_tier(level: int) -> int:
    """How many times a cantrip's dice or shots count."""
    return 1 + (level >= 5) + (level >= 11) + (level >= 17)
