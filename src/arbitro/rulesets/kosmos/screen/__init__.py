"""What the pages show of kosmos."""

from collections.abc import Sequence

from arbitro.engine.screen import Mark, Page
from arbitro.message import Value, _
from arbitro.rulesets.kosmos import tactics
from arbitro.rulesets.kosmos.model.game import Game
from arbitro.rulesets.kosmos.rules.declaration import check_declaration
from arbitro.rulesets.kosmos.screen import cards, creature_page, fight_forms, offers, sheets, tools, wording

_TABS = {
    "rolls": (_("Rolls"), tools.rolls_page),
    "rest": (_("Rest"), tools.rest_page),
}


class KosmosScreen:
    card = staticmethod(cards.card)
    when = staticmethod(cards.when)
    sheet = staticmethod(sheets.sheet)
    settings = staticmethod(sheets.settings)
    party_forms = staticmethod(sheets.party_forms)
    creature_page = staticmethod(creature_page.creature_page)
    fight_form = staticmethod(fight_forms.fight_form)
    actions = staticmethod(offers.actions)
    describe = staticmethod(wording.describe)
    vet = staticmethod(check_declaration)
    suggest = staticmethod(tactics.suggest)

    def marks(self, state: Game) -> Sequence[Mark]:
        return ()

    def tactics(self) -> Sequence[tuple[str, Value]]:
        return tactics.TACTICS

    def tabs(self) -> Sequence[tuple[str, Value]]:
        return [(key, title) for key, (title, _page) in _TABS.items()]

    def page(self, state: Game, tab: str) -> Page:
        return _TABS[tab][1](state)
