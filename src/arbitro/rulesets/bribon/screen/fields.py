"""Fields derived from this game's types."""

from collections.abc import Iterable, Mapping

from msgspec import Struct

from arbitro.engine.form_parts import faces, rolled
from arbitro.engine.forms import Field, Fields, named
from arbitro.message import Value
from arbitro.rulesets.bribon import content
from arbitro.rulesets.bribon.model.gear import Spellbook
from arbitro.rulesets.bribon.model.sheet import Creature
from arbitro.rulesets.bribon.phrases import LABELS, PURPOSES, WORDS

EDGES = ("advantage", "disadvantage")
_KINDS = ("blunt", "edged", "piercing", "silver", "fire")


def fields_of(struct: type[Struct], creatures: Iterable[Creature] = ()) -> Mapping[str, Field]:
    return Fields(LABELS, WORDS, named(creatures)).of(struct)


def kind_options(*extra: str) -> list[tuple[str, Value]]:
    return [(kind, WORDS.get(kind) or kind) for kind in dict.fromkeys([*_KINDS, *extra])]


def talent_options(keys: Iterable[str]) -> list[tuple[str, Value]]:
    return [(key, content.talent_name(key)) for key in dict.fromkeys(keys)]


def box(purpose: str, dice: str, roller: str = "") -> Field:
    """For the faces of dice rolled on the forum."""
    return faces(f"{roller}.{purpose}" if roller else purpose, PURPOSES[purpose], dice or "0")


def spell_fields(book: Spellbook, targets: Field, roller: str = "") -> tuple[Field, ...]:
    if not book.targets:
        return ()
    chosen = targets.but(kind="one", required=True).among(targets.options) if book.targets == 1 else targets
    resisted = "0" if book.is_kindly else "d20"
    return (
        chosen,
        *rolled(box("spell", resisted, roller), box("damage", book.damage, roller), box("heal", book.heal, roller)),
    )
