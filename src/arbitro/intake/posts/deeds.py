"""What a post says that its author does, before any doubt is settled."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, TypeAlias

from arbitro.engine.speech import Data, Verb
from arbitro.intake.posts.findings import Span
from arbitro.intake.posts.grammar import Parts, Word
from arbitro.intake.posts.references import Mention

ATTACK, CAST, TOWARD, AWAY = Verb("attack"), Verb("cast"), Verb("toward"), Verb("away")
MOVES = ("toward", "away", "move", "charge")
STRIKES = ("attack", "shoot", "throw")
# The prepositions before a target.
AIMED = ("to", "against", "toward", "")
# Who does it: the author as "I" or by name, an unknown noun, or nobody said; if so, "another" was last spoken of.
Subject: TypeAlias = Literal["i", "author", "stranger", "unsaid", "another"]


@dataclass(slots=True)
class Deed:
    """`hedge` is the words that make it uncertain, and `rivals` the deeds that were offered instead of it.

    It `is_another` when the post says that it is not the one already told; it `is_inferred` when a pronoun aims it.
    """

    verb: Verb
    span: Span
    aims: list[Mention] = field(default_factory=list)
    against: Mention | None = None
    thing: Word | None = None
    riders: list[Word] = field(default_factory=list)
    keys: Data = field(default_factory=dict)
    otherwise: list[Mention] = field(default_factory=list)
    trigger: tuple[str, Mention] | Span | None = None
    place: Span | None = None
    hedge: Span | None = None
    rivals: list["Deed"] = field(default_factory=list)
    subject: Subject = "unsaid"
    is_third: bool = False
    is_past: bool = False
    is_another: bool = False
    is_inferred: bool = False

    @property
    def is_move(self) -> bool:
        return self.verb.frame in MOVES

    @property
    def is_main(self) -> bool:
        """Whether it is what the turn is spent on."""
        return not self.is_move and self.verb.frame != "draw" and self.verb.action.get("do") != "stand"

    @property
    def is_attack(self) -> bool:
        return self.verb.frame in STRIKES

    @property
    def is_cast(self) -> bool:
        return self.verb.frame in ("cast", "heal")

    @property
    def kind(self) -> tuple[object, ...]:
        """Two tellings of one deed are of the same kind."""
        if self.is_attack or self.is_cast:
            return ("attack" if self.is_attack else "cast",)
        return (self.verb.frame, self.verb.action.get("do"), self.verb.action.get("kind"))

    @property
    def targets(self) -> set[str]:
        return {key for aim in self.aims for key in aim.ids}

    @property
    def extent(self) -> Span:
        """Its words, from the first to the last."""
        span = self.span
        for other in (
            *(aim.span for aim in self.aims if not self.is_inferred),
            *([self.thing.span] if self.thing else []),
        ):
            span = span.through(other) if abs(other.start - span.start) < 120 else span
        return span

    def repeated(self) -> "Deed":
        return replace(self, keys=dict(self.keys), riders=[], is_another=True)

    def is_retold_by(self, other: "Deed") -> bool:
        """Whether nothing in the two sets them apart."""
        things = [{thing.id for thing in deed.thing.sense.things} for deed in (self, other) if deed.thing]
        same_thing = len(things) < 2 or bool(things[0] & things[1]) or not (things[0] or things[1])
        same_target = not self.targets or not other.targets or bool(self.targets & other.targets)
        return self.kind == other.kind and same_thing and same_target

    def fill_from(self, twin: "Deed") -> None:
        is_vaguer = len(self.aims) == 1 and not self.aims[0].is_all and twin.targets < self.targets
        if twin.targets and (is_vaguer or not self.targets):
            self.aims, self.is_inferred = twin.aims, twin.is_inferred
        if twin.thing and (self.thing is None or 0 < len(twin.thing.sense.things) < len(self.thing.sense.things)):
            self.thing = twin.thing
        if self.verb.frame == "attack" or (self.verb.frame == "shoot" and twin.verb.action):
            self.verb = twin.verb
        self.keys, self.otherwise = twin.keys | self.keys, self.otherwise or twin.otherwise
        self.riders, self.against = self.riders or twin.riders, self.against or twin.against
        self.place, self.trigger = self.place or twin.place, self.trigger or (None if twin.hedge else twin.trigger)


class Guess(NamedTuple):
    """What a clause with an unknown verb may declare. A faint one counts only if something else points to it."""

    deed: Deed
    is_faint: bool = False


@dataclass(slots=True)
class Told:
    """What a run of sentences says. `loose` is what it names with no verb, and `unread` what may hide an action.

    `missed` surely hides one. `aimed_at` has the foes named as targets are, with or without a verb. `earlier` is the
    action of a former post, to which a fallback may be added.
    """

    deeds: list[Deed] = field(default_factory=list)
    loose: list[Mention] = field(default_factory=list)
    loose_thing: Word | None = None
    unread: list[Span] = field(default_factory=list)
    aimed_at: list[Mention] = field(default_factory=list)
    missed: list[Span] = field(default_factory=list)
    guesses: list[Guess] = field(default_factory=list)
    manners: list[str] = field(default_factory=list)
    corrects: Span | None = None
    denies: Span | None = None
    adds: bool = False
    starts_over: bool = False
    topic: Subject = "unsaid"
    is_readying: bool = False
    earlier: Deed | None = None

    def settle_loose(self) -> None:
        """Names with no verb complete a deed ("Objetivo: el orco"), or mend it ("Edito: mejor al 2")."""
        deed = main_of(self.deeds[::-1])
        if deed is None:
            return
        later = [mention for mention in self.loose if self.corrects and mention.span > deed.span]
        deed.aims = later[-1:] or deed.aims or (self.loose if len(self.loose) == 1 or deed.is_cast else [])
        strays = [m for m in self.loose if m.span > deed.span and m.preposition in ("to", "against")]
        if deed.is_attack and not deed.otherwise and not later:
            deed.otherwise = [replace(m, is_guess=True) for m in strays[:1] if not deed.targets.intersection(m.ids)]
        thing = self.loose_thing
        if thing and thing.sense.kind == "weapon" and deed.is_attack:
            deed.thing = thing if not deed.thing or (self.corrects and thing.span > deed.span) else deed.thing


def main_of(deeds: Iterable[Deed]) -> Deed | None:
    return next((deed for deed in deeds if deed.is_main), None)


def named_in(deeds: Iterable[Deed]) -> set[str]:
    """Their targets, and their fallbacks."""
    return {key for deed in deeds for aim in (*deed.aims, *deed.otherwise) for key in aim.ids}


def measures(parts: Parts) -> Data:
    keys = {"DISTANCE": "metres", "SLOT": "slot", "POINT": "to"}
    return {keys[word.kind]: word.sense for word in parts.others if word.kind in keys}


def authors_own(deeds: list[Deed], beside: list[Deed]) -> list[Deed]:
    """Once the author's own action is known, what an unnamed subject does counts only if it goes with that."""
    own = [deed for deed in (*deeds, *beside) if deed.is_main and deed.subject in ("i", "author")]
    targets = {key for deed in own for key in deed.targets}
    is_first_person = any(deed.subject == "i" for deed in deeds)

    def is_authors(deed: Deed) -> bool:
        if deed.subject != "stranger":
            return deed.subject != "another" and not (is_first_person and deed.subject == "unsaid" and deed.is_third)
        is_aimed = bool(deed.targets) and not deed.is_inferred
        return "metres" in deed.keys or (is_aimed and (deed.targets <= targets or deed.verb.frame == "away"))

    return [deed for deed in deeds if not own or is_authors(deed)]


def distinct(deeds: list[Deed]) -> list[Deed]:
    """A deed told twice counts once, and a story in the past counts only where nothing is in the present."""
    present = [deed for deed in deeds if not deed.is_past]
    targets = {key for deed in present if deed.is_main for key in deed.targets}
    # Coming up to the one who is now struck is of this round.
    present = [d for d in deeds if not d.is_past or (d.verb.frame == "toward" and d.targets & targets)]
    kept: list[Deed] = []
    for deed in present if any(deed.is_main for deed in present) else deeds:
        is_new = deed.is_another or deed.keys.get("offhand") or deed.keys.get("bonus")
        if twin := None if is_new else next((old for old in kept if old.is_retold_by(deed)), None):
            twin.hedge = deed.hedge if twin.hedge or (deed.targets and not twin.targets) else None
            twin.rivals = twin.rivals + deed.rivals
            twin.fill_from(deed)
        else:
            kept.append(deed)
    named = [deed for deed in kept if deed.verb.frame != "choice"]
    return named if any(deed.verb.frame == "foe" for deed in named) else kept
