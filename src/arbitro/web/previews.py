"""A draft as the GM's page shows it."""

import json
from typing import Any

from msgspec import Struct

from arbitro.engine.commands import Narration, Ruling, RulingKey
from arbitro.engine.log import Choice
from arbitro.engine.reading.convert import convert
from arbitro.engine.reading.documents import Document
from arbitro.engine.resolve import Outcome
from arbitro.engine.screen import Card
from arbitro.message import ArbitroError, Msg, Value, _
from arbitro.table import drafts, rounds
from arbitro.table.drafts import Draft, Question
from arbitro.table.table import Table
from arbitro.web.formdata import Typed

_RULING = "ruling:"


class Preview(Struct, frozen=True):
    """`loose` is the GM's work that the draft does not use: all of it, when the draft is refused."""

    draft: Draft
    fingerprint: str
    outcome: Outcome | None
    refusal: Msg | None
    loose: list[Ruling | Narration]

    def narration(self, who: str, cause: str, private: bool) -> Narration | None:
        return next((n for n in self.draft.narration if (n.who, n.cause, bool(n.to)) == (who, cause, private)), None)

    def changed(self, table: Table) -> list[tuple[Any, Card]]:
        """The creatures that the draft would leave looking different, as they would look."""
        after, before, card = self.outcome and self.outcome.state, table.state, table.screen.card
        cards = ((creature, card(after, creature)) for creature in (after.in_order() if after else ()))
        return [
            (c, new) for c, new in cards if c.id not in before.creatures or new != card(before, before.creatures[c.id])
        ]

    @staticmethod
    def described(table: Table, piece: Ruling | Narration) -> Value:
        if isinstance(piece, Narration):
            return piece.text
        names = {key: creature.name for key, creature in table.state.creatures.items()}
        who, target, answer = (names.get(key, key) for key in (piece.who, piece.target, str(piece.value)))
        return _(
            "[{who}: ]{question}[ ({target})] = {answer}",
            who=who,
            question=piece.question,
            target=target,
            answer=answer,
        )

    def question(self, key: RulingKey) -> Question | None:
        return next((question for question in self.draft.questions if question.key == key), None)

    @staticmethod
    def askable(table: Table, choice: Choice) -> list[tuple[Any, str]]:
        """Each PC that could be asked, with the value of the button that asks it."""
        return [(pc, json.dumps([choice.key, pc.id])) for pc in rounds.askable(table, choice)]

    @staticmethod
    def box(key: RulingKey) -> str:
        """The name of the form's box for a ruling."""
        return _RULING + json.dumps(key)


def preview_of(table: Table, draft: Draft) -> Preview:
    seen = drafts.fingerprint(table, draft)
    try:
        outcome = drafts.preview(table, draft)
    except ArbitroError as error:
        return Preview(draft, seen, None, error.message, [*draft.rulings, *draft.narration])
    return Preview(draft, seen, outcome, None, outcome.stale)


def answers_in(typed: Typed) -> dict[RulingKey, str]:
    answers: dict[Any, str] = {}
    for name, texts in typed.items():
        if name.startswith(_RULING):
            answers[convert(Document(name.removeprefix(_RULING)).data, RulingKey)] = texts[0]
    return answers


def question_in(text: str) -> tuple[RulingKey, str]:
    question: tuple[RulingKey, str] = convert(Document(text).data, tuple[RulingKey, str])
    return question
