"""Who is there and what each one carries, by every name that a player might use."""

from collections.abc import Iterable, Mapping
from math import dist, inf
from typing import Any, NamedTuple

from arbitro.engine.ruleset import Ruleset
from arbitro.engine.speech import Thing
from arbitro.engine.state import State
from arbitro.intake.posts.findings import Options
from arbitro.intake.posts.letters import listed, spellings, words_of
from arbitro.intake.posts.vocabulary import Phrasebook, Speller, Vocabulary, Words, vocabulary_of
from arbitro.intake.posts.words import ITEM_WORDS, WEAPON_WORDS

LINKS = frozenset({"de", "del", "la", "el", "los", "las", "of", "the", "con", "sin", "a", "y", "en"})


class Named(NamedTuple):
    """The creatures that some words may name."""

    ids: frozenset[str]
    plural: bool = False


class Carried(NamedTuple):
    """The things that some words may name: none, if their owner has no such thing. `partly` is by part of a name."""

    kind: str
    things: tuple[Thing, ...]
    partly: bool = False


class Scene:
    def __init__(self, ruleset: Ruleset, state: State[Any, Any], nicknames: Mapping[str, str] = {}) -> None:
        self.ruleset, self.state = ruleset, state
        self.vocabulary = vocabulary_of(ruleset)
        self.speech = self.vocabulary.speech
        self.nicknames = {name: key for name, key in nicknames.items() if key in state.creatures or key == GM}
        self.down = {key for key, creature in state.creatures.items() if ruleset.screen.card(state, creature).down}
        self.numbers: dict[str, int] = {}
        self.kinds: dict[str, Words] = {}
        self.names: Phrasebook[Named] = Phrasebook()
        self._learn_names()
        self.name_speller = Speller(word for phrase in self.names.meanings for word in phrase)
        self._kits: dict[str, Kit] = {}

    def _learn_names(self) -> None:
        whole: dict[Words, set[str]] = {}
        parts: dict[Words, set[str]] = {}
        for key, creature in self.state.creatures.items():
            for name in (*spellings(creature.name), key):
                base = self._without_number(key, words_of(name))
                self.kinds.setdefault(key, base)
                (parts if key in self.numbers or name == key else whole).setdefault(base, set()).add(key)
                for part in _parts_of(base, name):
                    parts.setdefault(part, set()).add(key)
            if key in self.numbers and self.kinds[key][0][0] not in "adenouxy":
                parts.setdefault((self.kinds[key][0][0], str(self.numbers[key])), set()).add(key)
        for name, key in self.nicknames.items():
            if key != GM:
                self.names.add(words_of(name), Named(frozenset({key})))
        for phrase, ids in whole.items():
            # "Trasgo" beside "Trasgo 2" is still one of two.
            self.names.add(phrase, Named(frozenset(ids | {k for k in self.numbers if self.kinds[k] == phrase})))
        for phrase, ids in parts.items():
            self.names.add(phrase, Named(frozenset(ids)))
        for phrase, ids in (*parts.items(), *whole.items()):
            for ending in ("s", "es") if phrase else ():
                self.names.add((phrase[0] + ending, *phrase[1:]), Named(frozenset(ids), plural=True))

    def _without_number(self, key: str, name: Words) -> Words:
        """The number of "Trasgo 2" tells it from its like, and that of "K-7" is part of the name."""
        if len(name) > 1 and name[-1].isdigit() and len(name[-1]) < 4 and len(name[-2]) > 2:
            self.numbers.setdefault(key, int(name[-1]))
            return name[:-1]
        return name

    def kit(self, who: str) -> "Kit":
        if who not in self._kits:
            self._kits[who] = Kit(self.vocabulary, self.speech.things(self.state.creatures[who]))
        return self._kits[who]

    def are_allies(self, one: str, other: str) -> bool:
        return bool(self.state.creatures[one].side == self.state.creatures[other].side)

    def foes(self, who: str) -> list[str]:
        return [key for key in self.state.creatures if not self.are_allies(who, key) and key not in self.down]

    def allies(self, who: str) -> list[str]:
        return [key for key in self.state.creatures if self.are_allies(who, key)]

    def gap(self, who: str, ids: Iterable[str]) -> float:
        """The metres to the farthest of them, and no end of them to nobody."""
        creatures = self.state.creatures
        return max((dist(creatures[who].at, creatures[key].at) for key in ids), default=inf)

    def in_order(self, ids: Iterable[str]) -> tuple[str, ...]:
        wanted = set(ids)
        return tuple(key for key in self.state.creatures if key in wanted)

    def options(self, who: str, ids: Iterable[str]) -> Options:
        """Creatures to choose among, the nearest first."""
        creatures = self.state.creatures
        nearest = sorted(ids, key=lambda key: dist(creatures[who].at, creatures[key].at))
        return tuple((key, creatures[key].name) for key in nearest)


GM = "gm"


def _parts_of(name: Words, written: str) -> Iterable[Words]:
    """Each run of a name's words. Alone, what follows "del" names nobody unless it has a capital."""
    capitals = {words_of(word) for word in written.split() if word.lstrip('«"“(')[:1].isupper()}
    for start in range(min(len(name), 8)):
        if start and name[start - 1] in ("de", "del", "of") and name[start : start + 1] not in capitals:
            continue
        for end in range(start + 1, min(len(name), 8) + 1):
            part = name[start:end]
            is_word = len(part) > 1 or (len(part[0]) > 2 and not part[0].isdigit())
            if is_word and part[0] not in LINKS and (part[-1] not in LINKS or (part[-1] == "a" and end == len(name))):
                yield part


class Kit:
    """One creature's weapons and powers, and the names of those that it lacks."""

    def __init__(self, vocabulary: Vocabulary, things: Iterable[Thing]) -> None:
        self.things = list(things)
        self.weapons = [thing for thing in self.things if thing.kind == "weapon"]
        self.names: Phrasebook[Carried] = Phrasebook()
        known = [(thing, _names_of(thing, vocabulary)) for thing in self.things]
        whole: dict[Words, list[Thing]] = {}
        parts: dict[Words, list[Thing]] = {}
        for thing, names in known:
            for name in names:
                whole.setdefault(name, []).append(thing)
                whole.setdefault(tuple(word for word in name if word not in LINKS), []).append(thing)
                for part in _parts_of(name, " ".join(name).title()) if thing.id not in ("unarmed", "brawl") else ():
                    parts.setdefault(part, []).append(thing)
        for phrase, found in whole.items():
            self._add(phrase, found)
            if len(phrase) > 1 and found[0].kind == "power":
                self._add(
                    tuple(word if word in LINKS else word + ("s" if word[-1] in "aeiou" else "es") for word in phrase),
                    found,
                )
        for phrase, found in parts.items():
            self._add(phrase, found, partly=True)
        weapon_words = [(thing, set().union(*names)) for thing, names in known if thing.kind == "weapon"]
        for called, meant in WEAPON_WORDS.items():
            among = set(listed(meant))
            found = [thing for thing, own in weapon_words if among & own]
            for word in listed(called):
                self.names.add((word,), Carried("weapon", tuple(found)))
        for phrase, meaning in list(self.names.meanings.items()):
            if len(phrase) == 1 and meaning.kind == "weapon" and meaning.things and not phrase[0].endswith("azo"):
                self.names.add((phrase[0].rstrip("aeo") + "azo",), meaning)
        for word in listed(ITEM_WORDS):
            self.names.add((word,), Carried("item", ()))
        self.speller = Speller(
            word for phrase, meaning in self.names.meanings.items() if meaning.things for word in phrase
        )
        for kind, listing in vocabulary.catalogue:
            for name in listing if kind == "weapon" else (name for name in listing if len(name) > 1):
                # "Espada larga" is the sheet's plain "espada", but not its "espada corta".
                self.names.add(name, Carried(kind, tuple(whole.get(name[:1], ())[:1]) if kind == "weapon" else ()))

    def _add(self, phrase: Words, found: list[Thing], partly: bool = False) -> None:
        weapons = [thing for thing in found if thing.kind == "weapon"]
        things = tuple({thing.id: thing for thing in weapons or found}.values())
        self.names.add(phrase, Carried(things[0].kind, things, partly))


def _names_of(thing: Thing, vocabulary: Vocabulary) -> list[Words]:
    """Its own names, and their translations in the library."""
    own = [words_of(name) for name in (*spellings(thing.name), thing.id)]
    is_weapon = thing.kind == "weapon"
    others = (other for name in own for other in vocabulary.translations.get((is_weapon, name), ()))
    return list(dict.fromkeys([*own, *others]))
