"""Annotated types for the keys of sheets and commands. The reader and the forms both go by their marks."""

from typing import Annotated, Any, TypeAlias

from msgspec import Meta, Struct

from arbitro.message import Label, Msg, Text


def mark(kind: str) -> Meta:
    return Meta(extra={"is": kind})


def option(rule: str, label: Msg) -> Meta:
    """Declares a house-rule option: the rule that it changes, and its name in the settings form."""
    return Meta(extra={"rule": rule, "label": label})


Id: TypeAlias = Annotated[str, mark("id"), Meta(max_length=80)]
CreatureId: TypeAlias = Annotated[str, mark("creature")]
Dice: TypeAlias = Annotated[str, mark("dice")]
Title: TypeAlias = Annotated[str, Meta(max_length=200)] | Label
Prose: TypeAlias = Annotated[str | Label, mark("prose")]
Point: TypeAlias = Annotated[tuple[float, float], mark("point")]
Metres: TypeAlias = Annotated[float, Meta(ge=0)]
Count: TypeAlias = Annotated[int, Meta(ge=0)]
Patch: TypeAlias = dict[str, Any]


def title(key: str, name: Text) -> Text:
    """What a weapon, a spell or the like is called: its name, or else its id."""
    return name or key.replace("_", " ")


class Record(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Data that users write. A subclass may define `check()`, which the reader calls once it is built."""
