"""Clauses with no verb of their own."""

from dataclasses import replace

from arbitro.intake.posts.deeds import AIMED, ATTACK, CAST, Deed, measures
from arbitro.intake.posts.grammar import Clause, Parts, Word
from arbitro.intake.posts.qualifying import is_a_later_one
from arbitro.intake.posts.references import Mention
from arbitro.intake.posts.sentence import Sentence
from arbitro.intake.posts.standpoint import Predicate
from arbitro.intake.posts.vocabulary import VerbForm


def read_verbless(sentence: Sentence, clause: Clause, mentions: list[Mention]) -> None:
    """A clause with no verb leans on the one before, or is a note such as "Rayo de escarcha a la chamana"."""
    parts = clause.parts
    named = [mention for mention in mentions if mention.ids and mention.preposition in AIMED]
    has_unknown_verb = any(phrase.words[0].kind == "WORD" for phrase in parts.phrases[:1])
    is_plain = not sentence.view.about_another and (
        sentence.corrects or (len(parts.inside("WORD")) < 2 and not has_unknown_verb)
    )
    last, thing = sentence.deeds[-1] if sentence.deeds else None, next(iter(parts.inside("THING")), None)
    if sentence.view.unreal or (clause.joint == "aside" and not sentence.corrects):
        if last and not last.aims and not sentence.view.unreal and not clause.predicates:
            roles = ("of",) if last.verb.frame == "away" else ("to", "against", "toward")
            last.aims = [m for m in mentions if m.ids and m.preposition in roles and not sentence.is_ally(m)]
    elif sentence.conditions.falls_back:
        sentence.conditions.fall_back([m for m in mentions if m in named or m.preposition == "to"])
    elif sentence.denied and not last and named and is_plain:
        sentence.add(replace(sentence.denied, aims=named, thing=thing or sentence.denied.thing))
    elif thing and _stands_for_a_verb(sentence, thing, parts, named, last):
        _declare_by_thing(sentence, thing, clause, mentions)
    elif last and (is_plain or (clause.joint == "colon" and not last.aims)):
        _extend(sentence, last, clause, named)
    elif is_plain and (named or thing) and clause.joint != "purpose":
        sentence.told.loose += named
        sentence.told.loose_thing = thing or sentence.told.loose_thing
        sentence.told.corrects = sentence.span if sentence.corrects else sentence.told.corrects
    elif not sentence.view.about_another and parts.inside("WORD"):
        sentence.suspect(parts, mentions, has_unknown_verb and clause.joint in ("and", "purpose"))


def _stands_for_a_verb(sentence: Sentence, thing: Word, parts: Parts, named: list[Mention], last: Deed | None) -> bool:
    phrase, is_terse = next(phrase for phrase in parts.phrases if thing in phrase.words), not parts.inside("WORD")
    if thing.sense.kind == "rider" or not sentence.view.is_authors or sentence.view.recalled:
        return False
    if thing.sense.kind != "weapon":
        if " " in thing.text and not thing.sense.partly:
            return is_terse or any(mention.preposition for mention in named)
        return len(phrase.words) == 1 and is_terse and (bool(named) or not thing.sense.partly)
    if last is not None and last.is_attack:
        return last.thing is not None and last.thing.sense.things != thing.sense.things and is_terse
    is_aimed = any(mention.preposition and not sentence.is_ally(mention) for mention in named)
    return is_aimed and (is_terse or (parts.has("it") and phrase.preposition == "with")) and not sentence.corrects


def _declare_by_thing(sentence: Sentence, thing: Word, clause: Clause, mentions: list[Mention]) -> None:
    form = VerbForm(ATTACK if thing.sense.kind == "weapon" else CAST, "noun", loose=False)
    deed = sentence.frames.deed(Predicate(Word("VERB", form, thing.span), Parts(), clause.parts, mentions))
    if deed is None:
        return
    is_another = bool(sentence.deeds)
    first = sentence.told.loose_thing if clause.joint == "and" and not is_another else None
    if first and first.span.start >= sentence.span.start and first.sense.kind == thing.sense.kind == "weapon":
        # "Espada y daga contra el orco".
        sentence.add(replace(deed, thing=first, keys={}))
        is_another = True
    deed.is_another = is_another
    sentence.add(deed, clause.joint, clause.parts.has("twice"))


def _extend(sentence: Sentence, last: Deed, clause: Clause, named: list[Mention]) -> None:
    """Gives the last deed the clause's things, measures and targets."""
    parts = clause.parts
    for thing in parts.inside("THING"):
        if thing.sense.kind == "rider":
            last.riders.append(thing)
        elif thing.sense.kind == "weapon" and last.is_attack:
            last.thing = last.thing or thing
    last.keys |= measures(parts)
    if last.verb.frame == "away" and not last.aims and parts.has("back"):
        # "Retrocedo 6 m, lejos del oso".
        last.aims = [mention for mention in sentence.references.mentions(parts) if mention.ids][:1]
    if parts.has("twice") and last.is_attack:
        sentence.add(last.repeated())
    if parts.has("i") and not named and last.is_cast and clause.joint == "and":
        named = [Mention(parts.others[0].span, (sentence.who,))]
    figures = {word.sense for word in (*parts.inside("NUMBER"), *parts.inside("ORDINAL"))}
    if len(last.aims) == 1 and len(last.aims[0].ids) > 1 and not last.aims[0].is_all and clause.joint == "comma":
        # "Al trasgo (el 2)".
        ids = tuple(key for key in last.aims[0].ids if str(sentence.scene.numbers.get(key)) in figures)
        last.aims, named = ([replace(last.aims[0], ids=ids)], []) if ids else (last.aims, named)
    if not named:
        return
    if clause.joint == "or":
        sentence.conditions.alternatives += named
    elif sentence.corrects or not last.aims or last.is_inferred:
        last.aims, last.is_inferred, sentence.told.starts_over = named, False, False
    elif last.is_attack and any(map(is_a_later_one, parts.phrases)):
        sentence.add(replace(last.repeated(), aims=named, otherwise=[]))
    elif not last.is_move and (last.is_cast or sentence.is_ally(named[0]) == sentence.is_ally(last.aims[0])):
        is_called = not named[0].preposition and sentence.is_ally(named[0]) != sentence.is_ally(last.aims[0])
        last.aims = last.aims if is_called else [*last.aims, *named]
