"""The house rules that a campaign can change. Each declaration also makes its field in the settings form."""

from typing import Annotated

from msgspec import Meta

from arbitro.engine.keys import Record, option
from arbitro.message import _
from arbitro.rulesets.bribon.model.rule_ids import Rule


class Options(Record, frozen=True, kw_only=True):
    initiative_each_round: Annotated[bool, option(Rule.INITIATIVE, _("Roll initiative every round"))] = False
    players_roll: Annotated[bool, option(Rule.DEFENCE_ROLL, _("Players roll their defence"))] = False
    wake_hp: Annotated[int, Meta(ge=1, le=100), option(Rule.KO_TABLE, _("HP on waking from a KO"))] = 1
    encounter_chance: Annotated[
        int, Meta(ge=0, le=6), option(Rule.EXPLORATION, _("Chance in 6 of an encounter each turn"))
    ] = 1
