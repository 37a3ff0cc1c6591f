"""Which weapon or power, of those named beside a verb, is the one that it uses."""

from arbitro.engine.speech import Verb
from arbitro.intake.posts.deeds import STRIKES
from arbitro.intake.posts.grammar import Parts, Phrase, Word
from arbitro.intake.posts.kit import Carried
from arbitro.intake.posts.letters import listed
from arbitro.intake.posts.vocabulary import ORDINARY
from arbitro.intake.posts.words import NO_WEAPONS

_NO_WEAPONS = (ORDINARY - {"escudo", "shield"}) | set(listed(NO_WEAPONS))


def things_in(parts: Parts, verb: Verb) -> tuple[Word | None, list[Word]]:
    """The weapon or power, and the riders that go with it."""
    things = [thing for phrase in parts.phrases if (thing := _thing_in(phrase, verb))]
    riders = [thing for thing in things if thing.sense.kind == "rider"]
    return min((thing for thing in things if thing.sense.kind != "rider"), key=_vagueness, default=None), riders


def unknown_weapon(rest: Parts) -> Word | None:
    """The "silla" of "le pego con la silla", as a weapon that the sheet lacks."""
    words = rest.phrases[-1].words if rest.phrases and rest.phrases[-1].preposition == "with" else []
    if (
        [word.kind for word in words] != ["PREP", "DET", "WORD"]
        or words[1].sense != "the"
        or words[2].text in _NO_WEAPONS
    ):
        return None
    return Word("THING", Carried("weapon", ()), words[2].span, words[2].text)


def _thing_in(phrase: Phrase, verb: Verb) -> Word | None:
    """Part of a power's name, such as "manos", is an everyday word unless something is being cast."""
    thing = phrase.find("THING")
    if thing is None or thing.sense.kind == "weapon":
        return thing
    if thing.sense.kind == "rider":
        return None if thing.sense.partly and len(thing.text) < 6 else thing
    is_harmless = bool(thing.sense.things) and thing.sense.things[0].aim != "foe"
    is_incidental = phrase.preposition not in ("", "with") or (verb.frame == "attack" and phrase.find("DET"))
    if (verb.frame in ("attack", "shoot") and is_harmless) or (thing.sense.partly and is_incidental):
        return None
    is_on_a_friend = bool(thing.sense.things) and thing.sense.things[0].aim == "ally"
    fits = verb.frame in (*STRIKES, "cast", "use", "heal") or (verb.frame == "charge" and is_on_a_friend)
    return thing if fits else None


def _vagueness(thing: Word) -> tuple[object, ...]:
    """Of two things in a clause, the one that is owned and named in full, and a power before a weapon."""
    return (
        not thing.sense.things and thing.sense.kind == "weapon",
        thing.sense.partly,
        thing.sense.kind == "weapon",
        len(thing.sense.things),
    )
