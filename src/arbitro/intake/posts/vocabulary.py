"""A game's words as one table of phrases, with a way to find the word that a typo stands for."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any, Generic, Literal, NamedTuple, TypeVar, get_args

from msgspec.structs import fields
from rapidfuzz import process
from rapidfuzz.distance import OSA

from arbitro.engine.errors import InputError
from arbitro.engine.ruleset import Ruleset
from arbitro.engine.speech import Speech, Verb, speech_of
from arbitro.intake.posts import words
from arbitro.intake.posts.conjugation import Form, Mood, english, spanish
from arbitro.intake.posts.letters import Words, fold, listed, sound, words_of
from arbitro.message import _

T = TypeVar("T")
ORDINARY = frozenset(listed(words.ORDINARY))


class VerbForm(NamedTuple):
    """A `loose` one is an everyday word, or a typo."""

    verb: Verb
    mood: Mood
    loose: bool
    has_object: bool = False


class Phrasebook(Generic[T]):
    """Phrases and their meanings. The first meaning given to a phrase stands."""

    def __init__(self) -> None:
        self.meanings: dict[Words, T] = {}
        self._longest: dict[str, int] = {}
        self._words: set[str] = set()

    def add(self, phrase: Words, meaning: T) -> None:
        if phrase:
            self.meanings.setdefault(phrase, meaning)
            self._words.update(phrase)
            self._longest[phrase[0]] = max(len(phrase), self._longest.get(phrase[0], 0))

    def knows(self, word: str) -> bool:
        return word in self._words

    def match(self, text: list[str], start: int) -> tuple[int, T | None]:
        """The longest phrase that starts here: its length and its meaning."""
        for length in range(min(self._longest.get(text[start], 0), len(text) - start), 0, -1):
            if (meaning := self.meanings.get(tuple(text[start : start + length]))) is not None:
                return length, meaning
        return 0, None


class Speller:
    """Finds the one known word that sounds like a typed one, or is a slip or two away from it."""

    def __init__(self, known: Iterable[str]) -> None:
        self._by_initial: dict[str, list[str]] = {}
        self._by_sound: dict[str, str] = {}
        for word in sorted({word for word in known if len(word) > 3 and word.isalpha()}):
            self._by_initial.setdefault(word[0], []).append(word)
            self._by_sound.setdefault(sound(word), word)

    def meant(self, typed: str) -> str | None:
        if not 2 < len(typed) < 30 or typed in ORDINARY:
            return None
        if heard := self._by_sound.get(sound(typed)):
            return heard
        slips = 2 if len(typed) > 8 else 1
        near = process.extract(typed, self._by_initial.get(typed[0], ()), scorer=OSA.distance, score_cutoff=slips)
        # Among short words a changed letter makes another word, and only a swap or a dropped letter is a typo.
        fair = [hit for hit in near if len(hit[0]) > 4 or sorted(hit[0]) == sorted(typed)]
        return (
            fair[0][0]
            if fair and (len(fair) == 1 or fair[0][1] < fair[1][1] or fair[0][0][:4] == fair[1][0][:4])
            else None
        )


class Vocabulary:
    """`catalogue` has the names of each weapon and power in the game's library, in all their languages."""

    def __init__(self, ruleset: Ruleset, speech: Speech) -> None:
        self.speech = speech
        self.phrases: Phrasebook[tuple[str, Any]] = Phrasebook()
        for (kind, sense), phrases in words.GRAMMAR_WORDS.items():
            for phrase in listed(phrases):
                self.phrases.add(tuple(phrase.split()), (kind, sense))
        for manner in (*speech.manners, *words.MANNERS):
            for phrase in listed(manner.words):
                self.phrases.add(words_of(phrase), ("MANNER", manner.key))
        forms = [pair for verb in (*speech.verbs, *words.VERBS) for pair in _forms(verb)]
        # "Ataque" is a noun before it is "ataqué" without its accent.
        for said, form in sorted(forms, key=lambda pair: pair[1].mood in ("past", "unreal")):
            self.phrases.add(said, ("VERB", form))
        common = (said[-1] for said, form in forms if _is_worth_mending(said, form))
        self.verb_speller = Speller([*common, "ataque"])
        self.keys = {
            str(kind.__struct_config__.tag): {field.encode_name for field in fields(kind)}
            for kind in get_args(ruleset.action_type)
        }
        self.catalogue: list[tuple[Literal["weapon", "power"], list[Words]]] = [
            (speech.shelves[shelf.id], [words_of(name) for name in (key, *_names(entry))])
            for shelf in ruleset.shelves()
            if shelf.id in speech.shelves
            for key, entry in shelf.entries.items()
        ]
        self.translations = {(kind == "weapon", name): names for kind, names in self.catalogue for name in names}


def _is_worth_mending(said: Words, form: VerbForm) -> bool:
    """A typo is looked for only in the verbs and forms that declare something by themselves."""
    is_plain = form.mood in ("first", "infinitive", "base") and not form.has_object
    is_telling = form.verb.frame != "idle" and (not form.loose or form.verb.frame == "throw")
    return is_plain and is_telling and (len(said) == 1 or said[0] == "me")


def _names(entry: dict[str, Any]) -> list[str]:
    name = entry.get("name") or ""
    return list(name.values()) if isinstance(name, dict) else [name]


def _forms(verb: Verb) -> Iterator[tuple[Words, VerbForm]]:
    for phrases, inflect in ((verb.es, spanish), (verb.en, english), (verb.nouns, _noun)):
        for phrase in listed(fold(phrases)):
            for form in inflect(phrase.lstrip("?")):
                yield form.words, VerbForm(verb, form.mood, phrase.startswith("?"), form.has_object)


def _noun(phrase: str) -> Iterator[Form]:
    yield Form(words_of(phrase), "noun")


@cache
def vocabulary_of(ruleset: Ruleset) -> Vocabulary:
    speech = speech_of(ruleset)
    if speech is None:
        raise InputError(_("Posts cannot be read for {ruleset}.", ruleset=ruleset.title))
    return Vocabulary(ruleset, speech)
