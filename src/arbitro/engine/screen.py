"""What a ruleset tells the pages: how a creature looks, what it can do, and which tools the GM has."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, Protocol, TypeVar

from msgspec import Struct

from arbitro.engine.forms import Field, Form
from arbitro.engine.keys import Point
from arbitro.message import Items, Text, Value, _

S_contra = TypeVar("S_contra", contravariant=True)
C_contra = TypeVar("C_contra", contravariant=True)


class Gauge(Struct, frozen=True):
    label: Value
    value: int
    most: int


class Card(Struct, frozen=True, kw_only=True):
    """A creature at a glance. Players see a PC's gauges, and only the `health` of the rest."""

    gauges: tuple[Gauge, ...]
    health: Value
    tags: tuple[Value, ...] = ()
    facts: tuple[Value, ...] = ()
    initiative: int | None = None
    down: bool = False


class Facts(Struct, frozen=True):
    """A titled table. Without `columns`, each row is a name and its value."""

    title: Value
    rows: tuple[tuple[Value, ...], ...]
    columns: tuple[Value, ...] = ()


class Page(Struct, frozen=True, kw_only=True):
    """A page of the GM's tools."""

    facts: tuple[Facts, ...] = ()
    forms: tuple[Form, ...] = ()


class Tab(Struct, frozen=True):
    title: Value
    page: Callable[[Any], Page]


class Mark(Struct, frozen=True):
    """Scenery on the sketch."""

    kind: Literal["light", "haze", "obstacle"]
    at: Point
    radius: float
    label: Value = None


class Screen(Protocol[S_contra, C_contra]):
    def card(self, state: S_contra, creature: C_contra, /) -> Card: ...

    def when(self, state: S_contra, /) -> Value:
        """The time of the game, in words."""

    def marks(self, state: S_contra, /) -> Sequence[Mark]: ...

    def sheet(self, state: S_contra, creature: C_contra | None, /) -> Sequence[Field]:
        """The fields that edit a creature, or make one."""

    def creature_page(self, state: S_contra, creature: C_contra, /) -> Page:
        """A sheet as it is read, and the commands that concern that creature."""

    def settings(self, state: S_contra, /) -> Sequence[Field]: ...

    @property
    def tabs(self) -> Mapping[str, Tab]:
        """The GM's pages of tools, by id."""

    def party_forms(self, state: S_contra, /) -> Sequence[Form]:
        """The ruleset's own ways to make a creature."""

    def fight_form(self, state: S_contra, /) -> Form:
        """What starts a fight, or ends the one under way."""

    def actions(self, state: S_contra, creature: C_contra, /) -> Sequence[Form]:
        """The actions that this creature could declare now."""

    def describe(self, state: S_contra, creature: C_contra, action: Any, /) -> Value: ...

    def vet(self, state: S_contra, creature: C_contra, actions: Sequence[Any], /) -> None:
        """Raises the `Refusal` that a round with this declaration would meet."""

    @property
    def tactics(self) -> Sequence[tuple[str, Value]]:
        """The orders that a group can be given. The first is what monsters do by default."""

    def suggest(self, state: S_contra, creature: C_contra, tactic: str, target: str | None, /) -> Sequence[Any]:
        """A declaration that carries out a tactic. Its actions' ids say their role, so they last."""


def in_brief(*figures: Value, text: Text = "") -> Value:
    """A thing's figures in one line, without the missing ones, and then its description."""
    line = Items(tuple(filter(None, figures)), "comma")
    return _("{figures}. {text}", figures=line, text=text) if line.values and text else text or line
