"""The house rules that a campaign can change. Each declaration also makes its field in the settings form."""

from typing import Annotated

from msgspec import Meta

from arbitro.engine.keys import Count, Metres, Record, option
from arbitro.message import _
from arbitro.rulesets.kosmos.model.rule_ids import Rule

_Minutes = Annotated[int, Meta(ge=1, le=1440)]
_Difficulties = Annotated[tuple[Annotated[int, Meta(ge=1, le=19)], ...], Meta(min_length=1, max_length=20)]


class Options(Record, frozen=True, kw_only=True):
    move_m: Annotated[Metres, option(Rule.ACTIONS, _("Metres in a move"))] = 12.0
    max_armor: Annotated[Count | None, option(Rule.ATTACK, _("Most Armour that counts"))] = None
    burst: Annotated[_Difficulties, option(Rule.AUTOFIRE, _("Difficulty of each shot"))] = (18, 15, 10, 3)
    untended_minutes: Annotated[_Minutes, option(Rule.CRITICAL, _("Minutes to live untended"))] = 60
    short_rest_minutes: Annotated[_Minutes, option(Rule.SHORT_REST, _("Minutes in a short rest"))] = 10
    save_at_zero_hp: Annotated[bool, option(Rule.DAMAGE, _("Landing on exactly 0 HP calls for the save"))] = False
