"""Fields derived from this game's types."""

from collections.abc import Iterable, Mapping

from msgspec import Struct

from arbitro.engine.forms import Field, Fields, named
from arbitro.rulesets.heridas.model.sheet import Creature
from arbitro.rulesets.heridas.phrases import LABELS, WORDS

EDGES = ("advantage", "disadvantage")


def fields_of(struct: type[Struct], creatures: Iterable[Creature] = ()) -> Mapping[str, Field]:
    return Fields(LABELS, WORDS, named(creatures)).of(struct)
