"""Reading a sentence clause by clause into deeds."""

from dataclasses import replace

from arbitro.intake.posts.conditions import Conditions
from arbitro.intake.posts.deeds import AIMED, ATTACK, AWAY, CAST, MOVES, Deed, Guess, Told, measures
from arbitro.intake.posts.findings import Span
from arbitro.intake.posts.frames import Frames
from arbitro.intake.posts.grammar import Clause, Parts, Word
from arbitro.intake.posts.leftovers import guess, is_beyond_reading, widen_area
from arbitro.intake.posts.manners import Manners
from arbitro.intake.posts.predicates import predicates_of, spoken_spell
from arbitro.intake.posts.qualifying import is_a_later_one, is_unsure, may_be_story, qualify
from arbitro.intake.posts.references import Mention, References
from arbitro.intake.posts.scene import Scene
from arbitro.intake.posts.standpoint import Predicate, Standpoint
from arbitro.intake.posts.vocabulary import VerbForm

_MOST_GUESSES = 12
_COMING = ("acerque", "acerquen", "aproxime", "venga", "llegue")
_WAITING = ("esper", "wait")


class Sentence:
    """Adds one sentence's deeds to what has been told."""

    def __init__(self, scene: Scene, who: str, references: References, told: Told, span: Span) -> None:
        self._scene, self._who, self._references, self._told, self._span = scene, who, references, told, span
        self._frames = Frames(scene, who, references, span)
        self._view, self._conditions = Standpoint(scene, who, told.topic), Conditions(who, told, span)
        self._conditions.readies, told.is_readying = told.is_readying, False
        self._mine: list[Deed] = []
        self._just_done: Deed | None = None
        self._denied: Deed | None = None
        self._put_off: list[Deed] = []
        self._corrects = self._is_listing = self._is_unconditional = False
        self._manners = Manners()

    def read(self, clauses: list[Clause]) -> None:
        self._is_unconditional = len(clauses) > 1 and not any(
            clause.joint in ("if", "when", "colon") for clause in clauses
        )
        for clause, following in zip(clauses, [*clauses[1:], None], strict=True):
            before = len(self._mine)
            self._clause(clause, following)
            if self._view.is_authors and (self._mine[before:] or not self._conditions.is_open):
                self._manners.take(clause, following, self._mine[before:], self._mine[-1:])
            self._just_done = self._mine[-1] if self._mine[before:] else None
            self._view.leave(clause)
        self._manners.close(self._told, clauses, self._span)
        self._told.topic = self._view.topic
        self._conditions.close(self._mine)
        if (others := self._conditions.alternatives) and self._mine and self._mine[-1].aims:
            aim = self._mine[-1].aims[0]
            ids = self._scene.in_order(key for mention in (aim, *others) for key in mention.ids)
            self._mine[-1].aims = [Mention(aim.span.through(others[-1].span), ids)]

    def _clause(self, clause: Clause, following: Clause | None) -> None:
        parts, lead = clause.parts, self._frames.mentions(clause.lead)
        self._conditions.is_open &= clause.joint != "stop"
        self._heed_corrections(clause, parts)
        self._view.enter(clause, lead, following)
        predicates = predicates_of(clause, lead, self._frames)
        mentions = list(dict.fromkeys([*lead, *(mention for each in predicates for mention in each.mentions)]))
        foes = [mention for mention in mentions if mention.ids and not self._is_ally(mention)]
        is_awaited = clause.joint == "aside" and any(cue.text in _COMING for cue in parts.every("CUE"))
        if clause.joint in ("if", "when", "else") or is_awaited or (self._conditions.is_open and parts.has("fallen")):
            predicates = self._conditions.open(clause, predicates, mentions, self._just_done)
            self._view.about_another = False
            if not predicates:
                self._conditions.may_fall_back([] if clause.predicates else foes)
                return
        if self._view.is_authors and not (self._view.recalled or parts.has("not")):
            self._told.aimed_at += [foe for foe in foes if foe.preposition in AIMED]
        before = len(self._mine)
        awaits = len(predicates) > 1 or (following is not None and following.joint in ("if", "when"))
        if following and following.joint == "when" and any(each.word.text.startswith(_WAITING) for each in predicates):
            self._conditions.readies = "ready" in self._scene.vocabulary.keys
        for place, predicate in enumerate(predicates):
            self._predicate(
                predicate, clause.joint if place == 0 or clause.joint in ("aside", "purpose") else "", awaits
            )
        is_verbless = all(each.form.mood == "noun" and each.form.verb.frame != "idle" for each in predicates)
        is_verbless |= self._corrects and all(each.form.verb.frame == "idle" for each in predicates)
        if len(self._mine) == before and is_verbless:
            self._conditions.may_fall_back(foes)
            self._corrects |= parts.has("not") and bool(foes) and not parts.inside("WORD")
            if not parts.has("not", "without", "before", "later"):
                self._verbless(clause, parts, mentions)
        if len(self._mine) == before:
            self._guess(clause, mentions, predicates)
        if self._told.deeds and len(self._mine) == before and not (parts.has("not") or self._conditions.falls_back):
            self._is_listing = widen_area(self._told.deeds[-1], clause, foes, self._is_listing)
        if parts.has("except") and self._mine:
            self._mine[-1].aims = [replace(aim, is_guess=True) for aim in self._mine[-1].aims]
        self._frames.remember(clause, mentions, following is not None and following.joint == "colon")

    def _heed_corrections(self, clause: Clause, parts: Parts) -> None:
        self._told.adds |= parts.has("also", "forgot")
        if self._conditions.falls_back or clause.joint in ("if", "else"):
            return
        if parts.has("correct"):
            self._told.corrects, self._told.starts_over = self._span, True
        is_reworded = _rewords(clause) and bool(self._told.deeds)
        is_apology = (parts.has("sorry") or is_reworded) and not parts.inside("WORD")
        if parts.has("correct", "forgot") or clause.lead.has("rather") or is_apology:
            self._corrects = True
            self._told.starts_over |= clause.lead.has("rather")
            self._told.corrects = self._span if self._told.loose else self._told.corrects

    def _predicate(self, predicate: Predicate, joint: str, awaits: bool) -> None:
        predicate = spoken_spell(predicate)
        form, parts = predicate.form, predicate.parts
        if (
            form.verb.frame == "idle"
            or (form.verb.frame == "heal" and predicate.is_referred_to)
            or not self._view.owns(predicate, joint)
        ):
            return
        deed = self._frames.deed(predicate)
        is_meant = not (self._view.unreal or parts.has("later") or predicate.lead.has("you"))
        if form.verb.frame == "ready" and form.loose and self._is_unconditional and not awaits:
            # "Me preparo y ataco" readies nothing.
            return
        if form.verb.frame == "ready" and (deed or awaits):
            self._conditions.readies |= is_meant and not predicate.is_denied
            self._verbless(Clause(predicate.rest, []), predicate.rest, predicate.mentions)
        elif deed is None and form.verb.frame == "away" and predicate.rest == Parts() and self._just_done:
            # After a blow, "y me aparto" may be a move.
            if is_meant and not predicate.is_denied:
                self._told.guesses.append(Guess(Deed(AWAY, predicate.word.span, hedge=self._span)))
        elif deed is None:
            self._told.missed += [self._span] if is_meant and is_beyond_reading(predicate) else []
            self._suspect(parts, predicate.mentions, form.verb.frame not in (*MOVES, "draw", "alone"))
        elif predicate.is_denied:
            self._denied, self._told.denies = deed, self._span
            self._references.forget(deed.aims)
        elif is_meant and joint == "purpose" and self._just_done and _is_its_aim(deed, self._just_done):
            # "Le doy una patada para tirarlo" may be the blow or the manoeuvre.
            self._just_done.rivals.append(replace(deed, aims=deed.aims or self._just_done.aims))
        elif is_meant and not (joint == "purpose" and any(_is_enough(earlier, deed) for earlier in self._mine)):
            qualify(deed, predicate, self._view.subject)
            # "Se acercó y trató de derribarlo" is all in one tense.
            deed.is_past |= form.mood == "infinitive" and bool(
                self._just_done and self._just_done.is_past and self._just_done.is_move
            )
            is_at_foe = any(aim.ids and not self._is_ally(aim) for aim in deed.aims)
            if is_unsure(deed, predicate, not awaits) or (
                not is_at_foe and may_be_story(deed, predicate, not self._mine)
            ):
                deed.hedge = self._span
            self._add(deed, joint, parts.has("twice"))
            if parts.has("paired") and deed.kind == ("attack",):
                self._add(replace(deed.repeated(), thing=None, keys={"offhand": True}))
            if form.verb.frame == "alone" and (move := self._frames.move_beside(predicate)):
                self._add(move)

    def _add(self, deed: Deed, joint: str = "", twice: bool = False) -> None:
        told = self._told
        if self._conditions.absorbs(deed):
            return
        if joint == "or" and self._mine:
            self._mine[-1].rivals.append(deed)
            return
        if told.starts_over and not told.adds:
            told.deeds = [kept for kept in told.deeds if kept.is_move and not deed.is_move and not told.corrects]
        told.starts_over = False
        if deed.is_main and deed.aims and deed.aims[0].only:
            self._references.target = deed.aims[0].only
        self._manners.give(deed)
        added = [deed, deed.repeated()] if twice and deed.kind == ("attack",) else [deed]
        # "Antes de atacar, me acerco" and "ataco después de levantarme" are told out of their order.
        later = self._mine if joint == "after" else self._put_off
        place = next((place for place, other in enumerate(told.deeds) if later and other is later[0]), len(told.deeds))
        deed.is_past |= joint == "after" and deed.is_main
        self._put_off = added if joint == "before" and not self._mine else self._put_off
        told.deeds[place:place] = added
        self._mine += added

    def _verbless(self, clause: Clause, parts: Parts, mentions: list[Mention]) -> None:
        """A clause with no verb leans on the one before, or is a note such as "Rayo de escarcha a la chamana"."""
        named = [mention for mention in mentions if mention.ids and mention.preposition in AIMED]
        has_unknown_verb = any(phrase.words[0].kind == "WORD" for phrase in parts.phrases[:1])
        is_plain = not self._view.about_another and (
            self._corrects or (len(parts.inside("WORD")) < 2 and not has_unknown_verb)
        )
        last, thing = self._mine[-1] if self._mine else None, next(iter(parts.inside("THING")), None)
        if self._view.unreal or (clause.joint == "aside" and not self._corrects):
            if last and not last.aims and not self._view.unreal and not clause.predicates:
                roles = ("of",) if last.verb.frame == "away" else ("to", "against", "toward")
                last.aims = [m for m in mentions if m.ids and m.preposition in roles and not self._is_ally(m)]
        elif self._conditions.falls_back:
            self._conditions.fall_back([m for m in mentions if m in named or m.preposition == "to"])
        elif self._denied and not last and named and is_plain:
            self._add(replace(self._denied, aims=named, thing=thing or self._denied.thing))
        elif thing and self._stands_for_a_verb(thing, parts, named, last):
            form = VerbForm(ATTACK if thing.sense.kind == "weapon" else CAST, "noun", loose=False)
            if deed := self._frames.deed(Predicate(Word("VERB", form, thing.span), Parts(), parts, mentions)):
                first = self._told.loose_thing if clause.joint == "and" and not last else None
                if first and first.span.start >= self._span.start and first.sense.kind == thing.sense.kind == "weapon":
                    # "Espada y daga contra el orco".
                    self._add(last := replace(deed, thing=first, keys={}))
                deed.is_another = last is not None
                self._add(deed, clause.joint, parts.has("twice"))
        elif last and (is_plain or (clause.joint == "colon" and not last.aims)):
            self._extend(last, clause, parts, named)
        elif is_plain and (named or thing) and clause.joint != "purpose":
            self._told.loose += named
            self._told.loose_thing = thing or self._told.loose_thing
            self._told.corrects = self._span if self._corrects else self._told.corrects
        elif not self._view.about_another and parts.inside("WORD"):
            self._suspect(parts, mentions, has_unknown_verb and clause.joint in ("and", "purpose"))

    def _guess(self, clause: Clause, mentions: list[Mention], predicates: list[Predicate]) -> None:
        view, conditions = self._view, self._conditions
        is_idle = any(each.form.verb.frame == "idle" or each.form.mood == "unreal" for each in predicates)
        is_apart = clause.joint in ("aside", "purpose") or conditions.is_open or conditions.falls_back
        is_scenery = view.subject in ("stranger", "another") and self._told.deeds and not self._mine
        if is_idle or is_apart or is_scenery or view.recalled or not view.is_authors:
            return
        them = self._references.antecedent(False, self._span) if clause.parts.has("it") else None
        found = guess(self._scene, self._who, clause, mentions, them)
        if found and not found.deed.hedge:
            self._add(found.deed)
        elif found and len(self._told.guesses) < _MOST_GUESSES:
            self._told.guesses.append(found)
            self._told.unread += [] if found.is_faint else [self._span]

    def _stands_for_a_verb(self, thing: Word, parts: Parts, named: list[Mention], last: Deed | None) -> bool:
        phrase, is_terse = next(phrase for phrase in parts.phrases if thing in phrase.words), not parts.inside("WORD")
        if thing.sense.kind == "rider" or not self._view.is_authors or self._view.recalled:
            return False
        if thing.sense.kind != "weapon":
            if " " in thing.text and not thing.sense.partly:
                return is_terse or any(mention.preposition for mention in named)
            return len(phrase.words) == 1 and is_terse and (bool(named) or not thing.sense.partly)
        if last is not None and last.kind == ("attack",):
            return last.thing is not None and last.thing.sense.things != thing.sense.things and is_terse
        is_aimed = any(mention.preposition and not self._is_ally(mention) for mention in named)
        return is_aimed and (is_terse or (parts.has("it") and phrase.preposition == "with")) and not self._corrects

    def _extend(self, last: Deed, clause: Clause, parts: Parts, named: list[Mention]) -> None:
        for thing in parts.inside("THING"):
            if thing.sense.kind == "rider":
                last.riders.append(thing)
            elif thing.sense.kind == "weapon" and last.kind == ("attack",):
                last.thing = last.thing or thing
        last.keys |= measures(parts)
        if last.verb.frame == "away" and not last.aims and parts.has("back"):
            # "Retrocedo 6 m, lejos del oso".
            last.aims = [mention for mention in self._frames.mentions(parts) if mention.ids][:1]
        if parts.has("twice") and last.kind == ("attack",):
            self._add(last.repeated())
        if parts.has("i") and not named and last.kind == ("cast",) and clause.joint == "and":
            named = [Mention(parts.others[0].span, (self._who,))]
        figures = {word.sense for word in (*parts.inside("NUMBER"), *parts.inside("ORDINAL"))}
        if len(last.aims) == 1 and len(last.aims[0].ids) > 1 and not last.aims[0].is_all and clause.joint == "comma":
            # "Al trasgo (el 2)".
            ids = tuple(key for key in last.aims[0].ids if str(self._scene.numbers.get(key)) in figures)
            last.aims, named = ([replace(last.aims[0], ids=ids)], []) if ids else (last.aims, named)
        if not named:
            return
        if clause.joint == "or":
            self._conditions.alternatives += named
        elif self._corrects or not last.aims or last.is_inferred:
            last.aims, last.is_inferred, self._told.starts_over = named, False, False
        elif last.kind == ("attack",) and any(map(is_a_later_one, parts.phrases)):
            self._add(replace(last.repeated(), aims=named, otherwise=[]))
        elif not last.is_move and (last.kind == ("cast",) or self._is_ally(named[0]) == self._is_ally(last.aims[0])):
            is_called = not named[0].preposition and self._is_ally(named[0]) != self._is_ally(last.aims[0])
            last.aims = last.aims if is_called else [*last.aims, *named]

    def _is_ally(self, mention: Mention) -> bool:
        return bool(mention.ids) and self._scene.are_allies(self._who, mention.ids[0])

    def _suspect(self, parts: Parts, mentions: list[Mention], does_something: bool) -> None:
        """A foe, a weapon or a "le" beside a verb that was not understood."""
        aimed = any(mention.ids and mention.preposition in AIMED and not self._is_ally(mention) for mention in mentions)
        armed = any(phrase.find("THING") and phrase.preposition in ("with", "") for phrase in parts.phrases)
        if (aimed or armed or parts.has("it") or (does_something and self._mine)) and not (
            self._view.unreal or self._view.recalled or parts.has("not")
        ):
            self._told.unread.append(self._span)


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
