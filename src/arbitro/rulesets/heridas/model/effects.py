"""The closed vocabulary of effects, which spells, class features, monsters' traits and items all share."""

from typing import Annotated, Literal, TypeAlias, TypeGuard

from msgspec import Meta

from arbitro.engine.keys import Dice, Id, Metres, Prose, Record
from arbitro.rulesets.heridas.model.terms import Ability, ConditionName, DamageType, Kind

# fmt: off
Circumstance: TypeAlias = Literal[
    "melee", "ranged", "weapon", "spell", "unarmed", "offhand", "one_handed", "two_handed", "precise", "opening",
    "ally_near", "wounded", "marked", "unarmored", "armored", "unburdened", "shieldless", "unskilled",
    "own_turn", "bonus_action", "surprised", "felled",
    "str", "dex", "con", "int", "wis", "cha", "perception", "stealth",
]
Statistic: TypeAlias = Literal[
    "attack", "attacked", "damage", "healing", "save", "check", "initiative", "ac", "speed", "critical", "reduction",
    "light", "darkvision",
]
Granted: TypeAlias = Literal["attack", "unarmed", "cast", "use", "dash", "disengage", "dodge", "hide", "again"]
# fmt: on


class _Effect(Record, frozen=True, kw_only=True, tag_field="effect", tag=str.lower):
    """It applies when all of `only` hold, the other creature is of one of `kinds`, and `spell` is at work."""

    only: tuple[Circumstance, ...] = ()
    kinds: tuple[Kind, ...] = ()
    spell: Id = ""
    on_user: bool = False
    despite_save: bool = False


class Damage(_Effect, frozen=True, kw_only=True):
    """With no `type`, damage added to a hit has the weapon's."""

    amount: Dice
    type: DamageType | None = None
    upcast: Dice = ""
    upcast_every: Annotated[int, Meta(ge=1, le=9)] = 1
    modifier: bool = False
    each_turn: bool = False


class Heal(_Effect, frozen=True, kw_only=True):
    """With no `amount`, it heals the points spent from a pool."""

    amount: Dice = ""
    restores: Literal["hp", "temp_hp", "slots", "stability"] = "hp"
    upcast: Dice = ""
    modifier: bool = False
    each_turn: bool = False


class Condition(_Effect, frozen=True, kw_only=True):
    add: ConditionName | None = None
    remove: tuple[ConditionName, ...] = ()


class Bonus(_Effect, frozen=True, kw_only=True):
    """A number, a die or an ability's modifier. `once` spends it on its first use."""

    to: Annotated[tuple[Statistic, ...], Meta(min_length=1)]
    amount: Dice = ""
    ability: Ability | None = None
    type: DamageType | None = None
    halves: bool = False
    once: bool = False


class Advantage(_Effect, frozen=True, kw_only=True):
    to: Annotated[tuple[Literal["attack", "attacked", "save", "check", "initiative"], ...], Meta(min_length=1)]
    disadvantage: bool = False
    once: bool = False


class Resistance(_Effect, frozen=True, kw_only=True):
    """To the listed types, or to all."""

    types: tuple[DamageType, ...] = ()
    immunity: bool = False


class Extra(_Effect, frozen=True, kw_only=True):
    """Lets `actions` be taken as the bonus action, or gives one more action or reaction. `again` repeats the power."""

    time: Literal["bonus", "action", "reaction"] = "bonus"
    actions: tuple[Granted, ...] = ()
    times: Annotated[int, Meta(ge=1, le=10)] = 1


class Teleport(_Effect, frozen=True, kw_only=True):
    metres: Metres


class Text(_Effect, frozen=True, kw_only=True):
    """What the GM has to apply."""

    text: Prose


Effect: TypeAlias = Damage | Heal | Condition | Bonus | Advantage | Resistance | Extra | Teleport | Text


def lasts(effect: Effect) -> bool:
    """Whether it stays on its bearer, rather than happening once."""
    if isinstance(effect, Damage | Heal):
        return effect.each_turn
    if isinstance(effect, Condition):
        return effect.add not in (None, "prone")
    return not isinstance(effect, Teleport | Text)


def repeats_power(effect: Effect) -> TypeGuard[Extra]:
    """Whether it lets its power be used again, at no cost, for as long as that runs."""
    return isinstance(effect, Extra) and "again" in effect.actions
