"""What the wording around a verb says of its deed: whose it is, whether it is a new one, and how sure."""

from arbitro.intake.posts.deeds import Deed, Subject
from arbitro.intake.posts.grammar import Phrase
from arbitro.intake.posts.standpoint import Predicate


def qualify(deed: Deed, predicate: Predicate, subject: Subject) -> None:
    mood, after = predicate.form.mood, [phrase.words[0] for phrase in predicate.rest.phrases[:1]]
    is_numbered = mood == "noun" and any(word.kind == "NUMBER" and word.sense != "1" for word in after)
    deed.is_another = predicate.parts.has("again") or is_numbered or any(map(is_a_later_one, predicate.lead.phrases))
    deed.is_past |= _is_told_of(deed, predicate)
    deed.subject, deed.is_third = subject, mood == "third"
    if mood == "noun":
        # "Una ráfaga pasa silbando".
        is_subject = predicate.lead.inside("DET") and any(word.kind == "WORD" for word in after) and not deed.targets
        deed.subject = "stranger" if is_subject else "i" if subject == "i" else "unsaid"
    elif deed.is_third and subject == "i":
        deed.subject = "unsaid"


def is_unsure(deed: Deed, predicate: Predicate, is_alone: bool) -> bool:
    is_hedged = predicate.parts.has("maybe") or bool(predicate.form.verb.action.get("unsure"))
    return is_hedged or predicate.is_talked_about or (_is_told_of(deed, predicate) and not is_alone)


def may_be_story(deed: Deed, predicate: Predicate, is_first: bool) -> bool:
    """Whether no weapon or distance shows that an uncertain subject is the author."""
    if deed.keys or deed.thing:
        return False
    is_infinitive = predicate.form.mood in ("infinitive", "base") and not predicate.is_first_person
    is_uncertain = (deed.subject == "stranger" and is_first) or (is_infinitive and bool(predicate.lead.inside("WORD")))
    return deed.subject == "another" or (deed.is_move and not deed.aims and is_uncertain)


def is_a_later_one(phrase: Phrase) -> bool:
    """As in "y el segundo al guardia", or "otro al mastín"."""
    last = phrase.words[-1]
    is_later = last.sense == "other" or (last.kind == "ORDINAL" and last.sense != "1")
    return is_later and not phrase.preposition and not phrase.find("NAME")


def _is_told_of(deed: Deed, predicate: Predicate) -> bool:
    return predicate.is_referred_to and deed.is_attack
