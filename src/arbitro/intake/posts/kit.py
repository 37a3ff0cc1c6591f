"""What one creature carries, by every name that a player might use."""

from collections.abc import Iterable
from typing import NamedTuple

from arbitro.engine.names import spellings
from arbitro.engine.speech import Thing
from arbitro.intake.posts.letters import LINKS, Words, listed, parts_of, words_of
from arbitro.intake.posts.vocabulary import Phrasebook, Speller, Vocabulary
from arbitro.intake.posts.words import ITEM_WORDS, WEAPON_WORDS

# The ids that rulesets give to the weapon that everyone has.
BARE_HANDS = ("unarmed", "brawl")


class Carried(NamedTuple):
    """The things that some words may name: none, if their owner has no such thing. `partly` is by part of a name."""

    kind: str
    things: tuple[Thing, ...]
    partly: bool = False


class Kit:
    """One creature's weapons and powers, and the names of those that it lacks.

    `in_hand` is the weapon of an attack that names none: the first that it holds, or else its bare hands.
    """

    def __init__(self, vocabulary: Vocabulary, things: Iterable[Thing], holding: Iterable[str]) -> None:
        self.things = list(things)
        self.weapons = [thing for thing in self.things if thing.kind == "weapon"]
        self.in_hand = next(
            (thing for key in (*holding, *BARE_HANDS) for thing in self.weapons if thing.id == key), None
        )
        self.names: Phrasebook[Carried] = Phrasebook()
        known = [(thing, _names_of(thing, vocabulary)) for thing in self.things]
        whole = self._learn_own_names(known)
        self._learn_everyday_names(known)
        self.speller = Speller(
            word for phrase, meaning in self.names.meanings.items() if meaning.things for word in phrase
        )
        for kind, listing in vocabulary.catalogue:
            for name in listing if kind == "weapon" else (name for name in listing if len(name) > 1):
                # "Espada larga" is the sheet's plain "espada", but not its "espada corta".
                self.names.add(name, Carried(kind, tuple(whole.get(name[:1], ())[:1]) if kind == "weapon" else ()))

    def _learn_own_names(self, known: list[tuple[Thing, list[Words]]]) -> dict[Words, list[Thing]]:
        """Gives the things by their whole names."""
        whole: dict[Words, list[Thing]] = {}
        parts: dict[Words, list[Thing]] = {}
        for thing, names in known:
            for name in names:
                whole.setdefault(name, []).append(thing)
                whole.setdefault(tuple(word for word in name if word not in LINKS), []).append(thing)
                for part in parts_of(name, " ".join(name).title()) if thing.id not in BARE_HANDS else ():
                    parts.setdefault(part, []).append(thing)
        for phrase, found in whole.items():
            self._add(phrase, found)
            if len(phrase) > 1 and found[0].kind == "power":
                self._add(_plural(phrase), found)
        for phrase, found in parts.items():
            self._add(phrase, found, partly=True)
        return whole

    def _learn_everyday_names(self, known: list[tuple[Thing, list[Words]]]) -> None:
        """Such as "espada" for a scimitar, and "garrotazo" for a blow with the club."""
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

    def _add(self, phrase: Words, found: list[Thing], partly: bool = False) -> None:
        weapons = [thing for thing in found if thing.kind == "weapon"]
        things = tuple({thing.id: thing for thing in weapons or found}.values())
        self.names.add(phrase, Carried(things[0].kind, things, partly))


def _plural(name: Words) -> Words:
    return tuple(word if word in LINKS else word + ("s" if word[-1] in "aeiou" else "es") for word in name)


def _names_of(thing: Thing, vocabulary: Vocabulary) -> list[Words]:
    """Its own names, and their translations in the library."""
    own = [words_of(name) for name in (*spellings(thing.name), thing.id)]
    is_weapon = thing.kind == "weapon"
    others = (other for name in own for other in vocabulary.translations.get((is_weapon, name), ()))
    return list(dict.fromkeys([*own, *others]))
