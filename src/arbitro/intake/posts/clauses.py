"""Reading a sentence clause by clause into deeds."""

from dataclasses import replace

from arbitro.intake.posts.aiming import move_beside
from arbitro.intake.posts.deeds import AIMED, AWAY, MOVES, Deed, Guess
from arbitro.intake.posts.grammar import Clause, Parts
from arbitro.intake.posts.leftovers import guess, is_beyond_reading, widen_area
from arbitro.intake.posts.predicates import predicates_of, spoken_spell
from arbitro.intake.posts.qualifying import is_unsure, may_be_story, qualify
from arbitro.intake.posts.references import Mention
from arbitro.intake.posts.sentence import Sentence
from arbitro.intake.posts.standpoint import Predicate
from arbitro.intake.posts.verbless import read_verbless

_MOST_GUESSES = 12
_COMING = ("acerque", "acerquen", "aproxime", "venga", "llegue")
_WAITING = ("esper", "wait")


def read_clauses(sentence: Sentence, clauses: list[Clause]) -> None:
    sentence.is_unconditional = len(clauses) > 1 and not any(
        clause.joint in ("if", "when", "colon") for clause in clauses
    )
    for clause, following in zip(clauses, [*clauses[1:], None], strict=True):
        before = len(sentence.deeds)
        _clause(sentence, clause, following)
        if sentence.view.is_authors and (sentence.deeds[before:] or not sentence.conditions.is_open):
            sentence.manners.take(clause, following, sentence.deeds[before:], sentence.deeds[-1:])
        sentence.just_done = sentence.deeds[-1] if sentence.deeds[before:] else None
        sentence.view.leave(clause)
    sentence.manners.close(sentence.told, clauses, sentence.span)
    sentence.told.topic = sentence.view.topic
    sentence.conditions.close(sentence.deeds)
    if (others := sentence.conditions.alternatives) and sentence.deeds and sentence.deeds[-1].aims:
        # "Al orco o al lobo" is one mention, of either.
        aim = sentence.deeds[-1].aims[0]
        ids = sentence.scene.in_order(key for mention in (aim, *others) for key in mention.ids)
        sentence.deeds[-1].aims = [Mention(aim.span.through(others[-1].span), ids)]


def _clause(sentence: Sentence, clause: Clause, following: Clause | None) -> None:
    view, conditions, told = sentence.view, sentence.conditions, sentence.told
    parts, lead = clause.parts, sentence.references.mentions(clause.lead)
    conditions.is_open &= clause.joint != "stop"
    _heed_corrections(sentence, clause)
    view.enter(clause, lead, following)
    predicates = predicates_of(clause, lead, sentence.references)
    mentions = list(dict.fromkeys([*lead, *(mention for each in predicates for mention in each.mentions)]))
    foes = [mention for mention in mentions if mention.ids and not sentence.is_ally(mention)]
    is_awaited = clause.joint == "aside" and any(cue.text in _COMING for cue in parts.every("CUE"))
    if clause.joint in ("if", "when", "else") or is_awaited or (conditions.is_open and parts.has("fallen")):
        predicates = conditions.open(clause, predicates, mentions, sentence.just_done)
        view.about_another = False
        if not predicates:
            conditions.may_fall_back([] if clause.predicates else foes)
            return
    if view.is_authors and not (view.recalled or parts.has("not")):
        told.aimed_at += [foe for foe in foes if foe.preposition in AIMED]

    # Each way of reading it is tried only if those before it gave no deed.
    before, next_joint = len(sentence.deeds), following.joint if following else ""
    _by_its_verbs(sentence, predicates, clause.joint, next_joint)
    if len(sentence.deeds) == before and _is_verbless(predicates, sentence.corrects):
        conditions.may_fall_back(foes)
        sentence.corrects |= parts.has("not") and bool(foes) and not parts.inside("WORD")
        if not parts.has("not", "without", "before", "later"):
            read_verbless(sentence, clause, mentions)
    if len(sentence.deeds) == before:
        _guess(sentence, clause, mentions, predicates)
    if len(sentence.deeds) == before and told.deeds and not (parts.has("not") or conditions.falls_back):
        sentence.is_listing = widen_area(told.deeds[-1], clause, foes, sentence.is_listing)

    if parts.has("except") and sentence.deeds:
        sentence.deeds[-1].aims = [replace(aim, is_guess=True) for aim in sentence.deeds[-1].aims]
    sentence.frames.remember(clause, mentions, next_joint == "colon")


def _is_verbless(predicates: list[Predicate], corrects: bool) -> bool:
    """Its verbs are only nouns or, in a correction, only such as "digo"."""
    are_nouns = all(each.form.mood == "noun" and each.form.verb.frame != "idle" for each in predicates)
    return are_nouns or (corrects and all(each.form.verb.frame == "idle" for each in predicates))


def _heed_corrections(sentence: Sentence, clause: Clause) -> None:
    told, parts = sentence.told, clause.parts
    told.adds |= parts.has("also", "forgot")
    if sentence.conditions.falls_back or clause.joint in ("if", "else"):
        return
    if parts.has("correct"):
        told.corrects, told.starts_over = sentence.span, True
    is_reworded = _rewords(clause) and bool(told.deeds)
    is_apology = (parts.has("sorry") or is_reworded) and not parts.inside("WORD")
    if parts.has("correct", "forgot") or clause.lead.has("rather") or is_apology:
        sentence.corrects = True
        told.starts_over |= clause.lead.has("rather")
        told.corrects = sentence.span if told.loose else told.corrects


def _by_its_verbs(sentence: Sentence, predicates: list[Predicate], joint: str, next_joint: str) -> None:
    awaits = len(predicates) > 1 or next_joint in ("if", "when")
    if next_joint == "when" and any(each.word.text.startswith(_WAITING) for each in predicates):
        sentence.conditions.readies = "ready" in sentence.scene.vocabulary.keys
    for place, predicate in enumerate(predicates):
        _predicate(sentence, predicate, joint if place == 0 or joint in ("aside", "purpose") else "", awaits)


def _predicate(sentence: Sentence, predicate: Predicate, joint: str, awaits: bool) -> None:
    """It `awaits` when another verb, or a condition, may complete it."""
    predicate = spoken_spell(predicate)
    form, parts = predicate.form, predicate.parts
    if (
        form.verb.frame == "idle"
        or (form.verb.frame == "heal" and predicate.is_referred_to)
        or not sentence.view.owns(predicate, joint)
    ):
        return
    deed = sentence.frames.deed(predicate)
    is_meant = not (sentence.view.unreal or parts.has("later") or predicate.lead.has("you"))
    if form.verb.frame == "ready" and form.loose and sentence.is_unconditional and not awaits:
        # "Me preparo y ataco" readies nothing.
        return
    if form.verb.frame == "ready" and (deed or awaits):
        sentence.conditions.readies |= is_meant and not predicate.is_denied
        read_verbless(sentence, Clause(predicate.rest, []), predicate.mentions)
    elif deed is None and form.verb.frame == "away" and predicate.rest == Parts() and sentence.just_done:
        # After a blow, "y me aparto" may be a move.
        if is_meant and not predicate.is_denied:
            sentence.told.guesses.append(Guess(Deed(AWAY, predicate.word.span, hedge=sentence.span)))
    elif deed is None:
        sentence.told.missed += [sentence.span] if is_meant and is_beyond_reading(predicate) else []
        sentence.suspect(parts, predicate.mentions, form.verb.frame not in (*MOVES, "draw", "alone"))
    elif predicate.is_denied:
        sentence.denied, sentence.told.denies = deed, sentence.span
        sentence.references.forget(deed.aims)
    elif is_meant and joint == "purpose" and sentence.just_done and _is_its_aim(deed, sentence.just_done):
        # "Le doy una patada para tirarlo" may be the blow or the manoeuvre.
        sentence.just_done.rivals.append(replace(deed, aims=deed.aims or sentence.just_done.aims))
    elif is_meant and not (joint == "purpose" and any(_is_enough(earlier, deed) for earlier in sentence.deeds)):
        _declare(sentence, deed, predicate, joint, awaits)


def _declare(sentence: Sentence, deed: Deed, predicate: Predicate, joint: str, awaits: bool) -> None:
    form, parts, last = predicate.form, predicate.parts, sentence.just_done
    qualify(deed, predicate, sentence.view.subject)
    # "Se acercó y trató de derribarlo" is all in one tense.
    deed.is_past |= form.mood == "infinitive" and last is not None and last.is_past and last.is_move
    is_at_foe = any(aim.ids and not sentence.is_ally(aim) for aim in deed.aims)
    is_story = not is_at_foe and may_be_story(deed, predicate, not sentence.deeds)
    if is_story or is_unsure(deed, predicate, not awaits):
        deed.hedge = sentence.span
    sentence.add(deed, joint, parts.has("twice"))
    if parts.has("paired") and deed.is_attack:
        sentence.add(replace(deed.repeated(), thing=None, keys={"offhand": True}))
    if form.verb.frame == "alone" and (move := move_beside(predicate)):
        sentence.add(move)


def _guess(sentence: Sentence, clause: Clause, mentions: list[Mention], predicates: list[Predicate]) -> None:
    view, conditions = sentence.view, sentence.conditions
    is_idle = any(each.form.verb.frame == "idle" or each.form.mood == "unreal" for each in predicates)
    is_apart = clause.joint in ("aside", "purpose") or conditions.is_open or conditions.falls_back
    is_scenery = view.subject in ("stranger", "another") and sentence.told.deeds and not sentence.deeds
    if is_idle or is_apart or is_scenery or view.recalled or not view.is_authors:
        return
    them = sentence.references.antecedent(False, sentence.span) if clause.parts.has("it") else None
    found = guess(sentence.scene, sentence.who, clause, mentions, them)
    if found and not found.deed.hedge:
        sentence.add(found.deed)
    elif found and len(sentence.told.guesses) < _MOST_GUESSES:
        sentence.told.guesses.append(found)
        sentence.told.unread += [] if found.is_faint else [sentence.span]


def _rewords(clause: Clause) -> bool:
    """As in "al orco, digo al lobo" and "al orco, no, al lobo"."""
    verbs, others = [verb.text for verb, _rest in clause.predicates], [word.text for word in clause.parts.others]
    if verbs:
        return clause.joint == "comma" and verbs == ["digo"] and not others
    return others == ["no"] and not clause.parts.phrases


def _is_enough(done: Deed, purpose: Deed) -> bool:
    """What an action is for declares nothing more, but "esprinto para llegar hasta el orco" says where to."""
    return done.is_main and not (done.verb.frame == "alone" and purpose.is_move and purpose.targets)


def _is_its_aim(purpose: Deed, done: Deed) -> bool:
    return purpose.verb.frame == "foe" and done.is_main and done.kind != purpose.kind
