"""The game's fixed words and figures."""

from math import inf
from typing import Literal, TypeAlias, get_args

Ability: TypeAlias = Literal["str", "dex", "con", "int", "wis", "cha"]
UsageDie: TypeAlias = Literal["d20", "d12", "d10", "d8", "d6", "d4"]
Band: TypeAlias = Literal["short", "medium", "long", "far"]
Side: TypeAlias = Literal["party", "foes"]
Risk: TypeAlias = Literal["low", "moderate", "high"]
ManoeuvreKind: TypeAlias = Literal["shove", "disarm", "trip", "grab"]
Outfit: TypeAlias = Literal["gambeson", "brigandine", "chain", "half_plate", "full_plate", "shield", "helmet"]
# fmt: off
ConditionName: TypeAlias = Literal[
    "prone", "grabbed", "disarmed", "dazed", "broken_bones", "distracted", "blinded", "asleep", "paralyzed",
    "warded", "emboldened", "routed", "fled",
]
# fmt: on

ABILITIES: tuple[Ability, ...] = get_args(Ability)
USAGE_DICE: tuple[UsageDie, ...] = get_args(UsageDie)
MANOEUVRES: tuple[ManoeuvreKind, ...] = get_args(ManoeuvreKind)
HELPLESS: tuple[ConditionName, ...] = ("asleep", "paralyzed")
PINNED: tuple[ConditionName, ...] = ("prone", "grabbed")
EXPOSED: tuple[ConditionName, ...] = (*PINNED, "disarmed", "distracted", "blinded", *HELPLESS)

SHORT = 1.5
BANDS: dict[Band, float] = {"short": SHORT, "medium": 12, "long": 36, "far": inf}
ROUND_SECONDS = 10
TURN_MINUTES = 10
UNARMORED = 11
USUAL_DC = 15
TOP_BONUS = 10
TOP_LEVEL = 100
XP_PER_LEVEL = 1000
COINS_PER_SLOT = 100
FEAT_XP: dict[Risk, int] = {"low": 50, "moderate": 100, "high": 200}
