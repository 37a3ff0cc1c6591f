"""The sheet as its player reads it."""

from arbitro.engine.form_parts import listing
from arbitro.engine.screen import Facts
from arbitro.rulesets.heridas.model.game import Game
from arbitro.rulesets.heridas.model.sheet import Creature
from arbitro.rulesets.heridas.phrases import LABELS
from arbitro.rulesets.heridas.screen.creature_page import facts
from arbitro.rulesets.heridas.screen.wording import item_summary, spell_summary, summary, weapon_summary


def sheet(game: Game, pc: Creature) -> list[Facts]:
    return [
        *facts(game, pc),
        *listing(LABELS["weapons"], pc.weapons, weapon_summary),
        *listing(LABELS["items"], pc.items, item_summary),
        *listing(LABELS["spells"], pc.spells, spell_summary),
        *listing(LABELS["features"], pc.features, summary),
    ]
