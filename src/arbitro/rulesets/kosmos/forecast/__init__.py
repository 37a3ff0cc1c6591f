"""What the forecasts need to know of kosmos."""

from functools import partial

from arbitro.engine.forecasts import Forecast, suggested
from arbitro.message import Phrase
from arbitro.rulesets.kosmos.forecast import fights, odds
from arbitro.rulesets.kosmos.phrases import Say
from arbitro.rulesets.kosmos.tactics import HABITS, suggest


class KosmosForecast:
    questions = staticmethod(odds.questions)
    command_odds = staticmethod(odds.command_odds)
    round_odds = staticmethod(odds.round_odds)

    habits = HABITS
    house_rules = ("max_armor", "save_at_zero_hp", "burst", "move_m")
    is_out = staticmethod(fights.is_out)
    is_wounded = staticmethod(fights.is_wounded)
    is_dead = staticmethod(fights.is_dead)
    supplies = staticmethod(fights.supplies)
    supply_name = staticmethod(fights.supply_name)
    declarations = staticmethod(partial(suggested, suggest))
    play_round = staticmethod(fights.play_round)
    finish = staticmethod(fights.finish)

    @property
    def fall(self) -> Phrase:
        return Say.critical


FORECAST: Forecast = KosmosForecast()
