"""What the pages show of heridas."""

from collections.abc import Sequence

from arbitro.engine.screen import Page
from arbitro.message import Value, _
from arbitro.rulesets.heridas import tactics
from arbitro.rulesets.heridas.model.game import Game
from arbitro.rulesets.heridas.rules.declaration import check_declaration
from arbitro.rulesets.heridas.screen import (
    cards,
    creature_page,
    fight_forms,
    journey_page,
    offers,
    sheets,
    tools,
    wording,
)


class HeridasScreen:
    card = staticmethod(cards.card)
    when = staticmethod(cards.when)
    marks = staticmethod(cards.marks)
    sheet = staticmethod(sheets.sheet)
    settings = staticmethod(sheets.settings)
    party_forms = staticmethod(sheets.party_forms)
    creature_page = staticmethod(creature_page.creature_page)
    fight_form = staticmethod(fight_forms.fight_form)
    actions = staticmethod(offers.actions)
    describe = staticmethod(wording.describe)
    vet = staticmethod(check_declaration)
    suggest = staticmethod(tactics.suggest)

    def tactics(self) -> Sequence[tuple[str, Value]]:
        return tactics.TACTICS

    def tabs(self) -> Sequence[tuple[str, Value]]:
        return [(key, title) for key, (title, _page) in _TABS.items()]

    def page(self, state: Game, tab: str) -> Page:
        return _TABS[tab][1](state)


_TABS = {
    "rolls": (_("Rolls"), tools.rolls_page),
    "journey": (_("Journey"), journey_page.journey_page),
    "rest": (_("Rest"), tools.rest_page),
}
