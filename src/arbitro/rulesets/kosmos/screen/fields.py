"""Fields derived from this game's types."""

from collections.abc import Iterable, Mapping

from msgspec import Struct

from arbitro.engine.forms import Field, Fields, named
from arbitro.message import _
from arbitro.rulesets.kosmos.model.sheet import Creature
from arbitro.rulesets.kosmos.phrases import LABELS, WORDS

EDGES = ("advantage", "disadvantage")
ARMOR_COUNTS = _("Armour reduces it")
INSTEAD_OF_HP = _("A score, instead of HP")


def fields_of(struct: type[Struct], creatures: Iterable[Creature] = ()) -> Mapping[str, Field]:
    return Fields(LABELS, WORDS, named(creatures)).of(struct)


def background_flag(creature: Creature | None = None) -> tuple[Field, ...]:
    """The box that claims a background's advantage: one creature's, if it has any, or anyone's."""
    if creature and not creature.background:
        return ()
    label = _("The background helps[ ({knack})]", knack=creature.knack if creature else None)
    return (Field(key="background", label=label, kind="flag"),)
