"""The verbs of a clause, each with its own words, and two as one where they tell one deed."""

from dataclasses import replace

from arbitro.engine.speech import Verb
from arbitro.intake.posts.deeds import CAST, STRIKES
from arbitro.intake.posts.grammar import Clause, Parts, Word
from arbitro.intake.posts.references import Mention, References
from arbitro.intake.posts.standpoint import Predicate
from arbitro.intake.posts.vocabulary import VerbForm

_LIGHT = (*STRIKES, "use", "cast")


def predicates_of(clause: Clause, lead: list[Mention], references: References) -> list[Predicate]:
    """`lead` has the creatures named before the first verb."""
    predicates, before = list[Predicate](), clause.lead
    fronted = [mention for mention in lead if mention.preposition in ("to", "against")]
    for word, rest in _joined(clause.predicates):
        if predicates and predicates[-1].form.mood == "infinitive" and word.sense.mood == "first":
            # In "en vez de huir ataco", the denial ends with its infinitive.
            before = Parts(others=predicates[-1].rest.every("CUE"))
        predicates.append(Predicate(word, before, rest, [*fronted, *references.mentions(rest)]))
        before, fronted = Parts(others=[*clause.lead.others[-8:], *rest.every("CUE")]), []
    return predicates


def _joined(predicates: list[tuple[Word, Parts]]) -> list[tuple[Word, Parts]]:
    """In "le doy un empujón" the noun says what is done, and in "ayudo a Tito a atacar" the first verb does."""
    joined: list[tuple[Word, Parts]] = []
    for word, parts in predicates:
        form: VerbForm = word.sense
        first: VerbForm = joined[-1][0].sense if joined else VerbForm(Verb("idle"), "noun", loose=True)
        is_object = form.mood == "noun" or (form.mood == "infinitive" and first.verb.frame == "use")
        if first.verb.frame == "help" or (joined and _is_talked_of(form, *joined[-1])):
            joined[-1] = (joined[-1][0], joined[-1][1] + parts)
        elif is_object and first.verb.frame in _LIGHT:
            is_shot = form.verb.frame == "attack" and first.verb.frame == "shoot" and joined[-1][0].text != "tiro"
            verb = first.verb if is_shot else form.verb
            both = first._replace(verb=verb, loose=first.loose and form.loose)
            joined[-1] = (Word("VERB", both, joined[-1][0].span.through(word.span)), joined[-1][1] + parts)
        else:
            joined.append((word, parts))
    return joined


def _is_talked_of(form: VerbForm, verb: Word, between: Parts) -> bool:
    """The second verb of "miro el golpe", "evito atacar", "pido ayuda" and "ataco con un grito" declares nothing."""
    if form.verb.frame == "idle" and form.mood == "noun":
        return any(phrase.preposition and len(phrase.words) == 1 for phrase in between.phrases[-1:])
    if form.mood in ("infinitive", "base", "gerund") and not between.has("i"):
        # "Veo a Ana atacar" and "hacerla retroceder".
        is_watched = (
            verb.sense.verb.frame == "idle"
            and form.mood != "gerund"
            and not form.has_object
            and bool(between.inside("NAME"))
        )
        if is_watched or (verb.sense.has_object and form.mood == "infinitive"):
            return True
    is_next = " " not in verb.text and between == Parts() and form.mood in ("infinitive", "third")
    return verb.sense.verb.frame == "idle" and (is_next or (form.mood == "noun" and form.verb.frame in STRIKES))


def spoken_spell(predicate: Predicate) -> Predicate:
    """ "Susurro una palabra curativa" casts it."""
    is_named = any(word.sense.kind == "power" and not word.sense.partly for word in predicate.rest.inside("THING"))
    if is_named and predicate.word.text.startswith(("susurr", "grit", "rez", "shout")):
        return predicate._replace(word=replace(predicate.word, sense=predicate.form._replace(verb=CAST)))
    return predicate
