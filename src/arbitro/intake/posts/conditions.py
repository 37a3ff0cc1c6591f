"""What "si…" and "cuando…" make of a sentence: a fallback, a readied action, or a doubt."""

from dataclasses import replace

from arbitro.intake.posts.deeds import STRIKES, Deed, Told
from arbitro.intake.posts.findings import Span
from arbitro.intake.posts.grammar import Clause
from arbitro.intake.posts.references import Mention
from arbitro.intake.posts.standpoint import Predicate


class Conditions:
    def __init__(self, who: str, told: Told, sentence: Span) -> None:
        self._who, self._told, self._sentence = who, told, sentence
        self.falls_back = self.is_open = self.readies = self._has_fallen = self._is_already = False
        self.alternatives: list[Mention] = []
        self._trigger: tuple[str, Mention] | None = None

    @property
    def strike(self) -> Deed | None:
        return next((deed for deed in self._told.deeds[::-1] if deed.is_main and deed.aims), self._told.earlier)

    def open(
        self, clause: Clause, predicates: list[Predicate], mentions: list[Mention], just_done: Deed | None
    ) -> list[Predicate]:
        """Reads the condition, and gives the verbs of a consequence that no comma sets apart from it."""
        parts = clause.parts
        own = [p for p in predicates if p.is_first_person or (p.form.mood == "base" and clause.joint == "else")]
        has_fallen = parts.has("fallen") or (parts.has("standing") and parts.has("not"))
        if (clause.joint == "else" or has_fallen) and (strike := self.strike):
            self.falls_back, self._has_fallen = True, has_fallen
            strike.otherwise, self.alternatives = [*strike.otherwise, *self.alternatives], []
            if not own:
                self.fall_back([mention for mention in mentions if mention.preposition in ("to", "against")])
            return own
        if parts.has("standing") and not has_fallen:
            return own
        named = (mention for mention in mentions if mention.ids and mention.ids != (self._who,))
        about = next(named, None) or next((deed.aims[0] for deed in self._told.deeds[::-1] if deed.aims), None)
        frames = {predicate.form.verb.frame for predicate in predicates if not predicate.is_first_person}
        if about and (parts.has("nears") or frames & {"toward", "charge"}):
            self._trigger = ("approaches", about)
        elif about and frames & set(STRIKES):
            self._trigger = ("attacks", about)
        self.is_open = True
        self._is_already = not self._trigger and any(word.text in ("ya", "already") for word in parts.inside("WORD"))
        # "Ataco si se mueve" depends on it. "Ataco, y si acierto son 8" does not.
        if just_done and not self.readies:
            just_done.hedge, just_done.trigger = self._sentence, self._trigger
        return own[-1:] if own and (self._trigger or own[-1].lead.has("it")) else []

    def fall_back(self, mentions: list[Mention]) -> None:
        if strike := self.strike:
            firm = {mention.ids for mention in mentions if not mention.is_guess}
            strike.otherwise = [aim for aim in strike.otherwise if not (aim.is_guess and aim.ids in firm)]
            taken = [aim.ids for aim in (*strike.aims, *strike.otherwise)]
            fresh = [m for m in mentions if (m.ids or m.nickname) and m.ids not in taken]
            strike.otherwise = [*strike.otherwise, *fresh][:6]

    def absorbs(self, deed: Deed) -> bool:
        """Whether the deed is only a fallback of an earlier one. Any other is marked with what it depends on."""
        strike = self.strike
        is_hostile = deed.verb.frame in (*STRIKES, "charge") or any(
            aim.preposition == "against" for aim in deed.aims if deed.is_move
        )
        if self.falls_back and strike and not deed.is_another and (is_hostile or deed.kind == strike.kind):
            self.fall_back(deed.aims)
            if deed.thing and strike.thing and deed.thing.sense.things != strike.thing.sense.things:
                strike.hedge = self._sentence
            return True
        if self.is_open and self.readies and deed.is_main:
            deed.trigger = self._trigger or self._sentence
        elif self.is_open or self.falls_back:
            deed.hedge, deed.trigger = self._sentence, self._trigger if deed.is_main else None
        return False

    def may_fall_back(self, mentions: list[Mention]) -> None:
        """Another foe after a condition that was not understood may be a fallback, as it is after "si ya…"."""
        if self.is_open and not self.readies:
            self.fall_back(
                [
                    replace(m, is_guess=m.is_guess or not self._is_already)
                    for m in mentions
                    if m.preposition in ("to", "against")
                ]
            )

    def close(self, deeds: list[Deed]) -> None:
        if self._has_fallen and (strike := self.strike) and not strike.otherwise and not any(d.hedge for d in deeds):
            strike.otherwise = [Mention(self._sentence)]
        if self.readies and not any(deed.trigger for deed in deeds):
            waiting = [deed for deed in deeds if deed.is_main]
            self._told.is_readying = not waiting
            self._told.unread += [] if waiting else [self._sentence]
            for deed in waiting:
                deed.trigger = self._trigger or self._sentence
