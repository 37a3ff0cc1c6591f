"""What a ruleset tells the reader of posts: its players' words, what a creature can name, and which dice it rolls.

A list of words is one text, apart by commas and without accents. A Spanish verb is given as its infinitive and an
English one as its base form; the reader conjugates them. A leading `?` marks an everyday word, which declares
something only when the rest of the clause fits it.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Literal, Protocol, TypeAlias

from msgspec import Struct

from arbitro.dice.expression import addends, pools
from arbitro.dice.notation import parse
from arbitro.engine.ruleset import Ruleset, optional_part
from arbitro.message import Text

Data: TypeAlias = dict[str, Any]
# What follows a verb. The last row is for the verbs that every game shares.
Frame: TypeAlias = Literal[
    "alone", "foe", "ally", "help", "weapon", "place", "ready", "choice",
    "attack", "shoot", "throw", "cast", "use", "heal", "draw", "toward", "away", "move", "charge", "idle", "pass",
]  # fmt: skip


class Verb(Struct, frozen=True):
    """The ways to say one action. A `choice` names several at once, and the GM picks among its `options`."""

    frame: Frame
    action: Data = {}
    es: str = ""
    en: str = ""
    nouns: str = ""
    options: tuple[Data, ...] = ()


class Manner(Struct, frozen=True):
    """Words that set a flag, on the actions that have it."""

    key: str
    words: str


class Thing(Struct, frozen=True, kw_only=True):
    """A weapon or a power of one creature, and the `action` that uses it.

    A rider is spent on a hit, and goes in the attack's `using`. `key` holds its targets, and `most` is how many it
    takes (None: any number). `readying` is the action that takes it in hand, when it is not.
    """

    id: str
    name: Text
    kind: Literal["weapon", "power", "item", "rider"]
    action: Data = {}
    aim: Literal["foe", "ally", "nobody"] = "foe"
    key: Literal["target", "targets"] = "target"
    most: int | None = 1
    reach: float | None = None
    ranged: bool = False
    thrown: bool = False
    heals: bool = False
    readying: Data | None = None


class Want(Struct, frozen=True):
    """Dice that a player may have rolled: `count` of them as a rule, and `most` at the most.

    `modifier` is what the sheet adds, where that is known. `words` are those that name the roll in a post.
    """

    purpose: str
    sides: int
    count: int = 1
    most: int = 0
    modifier: int | None = None
    words: str = ""


def wants_of(purpose: str, dice: str, bonus: int | None = 0, times: int = 1, spare: int = 0) -> Iterator[Want]:
    """The dice of an expression. A critical may multiply them `times`, and add `spare` ones."""
    expression = parse(dice or "0")
    flat = sum(sign * addend for sign, addend in addends(expression) if isinstance(addend, int))
    modifier = None if bonus is None else flat + bonus
    for pool in pools(expression):
        yield Want(purpose, pool.sides, pool.count, pool.count * times + spare, modifier)


def d20(purpose: str, action: Data, modifier: int | None = None, words: str = "") -> Want:
    """Advantage or disadvantage takes a second die."""
    return Want(purpose, 20, 1, 2 if action.get("advantage") or action.get("disadvantage") else 1, modifier, words)


class Speech(Protocol):
    """The `SPEECH` of a ruleset's `speech` module."""

    @property
    def verbs(self) -> Sequence[Verb]:
        """They come before the shared ones, so a game may give a word a sense of its own."""

    @property
    def manners(self) -> Sequence[Manner]: ...

    @property
    def shelves(self) -> Mapping[str, Literal["weapon", "power"]]:
        """The shelves whose entries players name, whether or not they have them."""

    @property
    def adjacent(self) -> float: ...

    def things(self, creature: Any, /) -> Sequence[Thing]: ...

    def polish(self, creature: Any, actions: list[Data], /) -> list[Data]:
        """The declaration as the rules want it, where they join or mark what a player lists plainly."""

    def wants(self, creature: Any, action: Data, /) -> Sequence[Want]:
        """The dice of one action, in the order in which players roll them."""

    def loose_wants(self, creature: Any, /) -> Sequence[Want]:
        """The dice that belong to no action, such as initiative. Only a roll that names one is taken for it."""

    def opening(self, state: Any, dice: Mapping[str, Sequence[int]], /) -> Sequence[Data]:
        """The commands that start a fight with these loose dice, or that put them into its first round."""


def speech_of(ruleset: Ruleset) -> Speech | None:
    return optional_part(ruleset, "speech")
