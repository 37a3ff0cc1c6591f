"""The house rules that a campaign can change. Each declaration also makes its field in the settings form."""

from collections.abc import Mapping
from typing import Annotated, Literal

from msgspec import Meta, field

from arbitro.engine.keys import Id, Metres, Record, Title, option
from arbitro.message import _
from arbitro.rulesets.heridas.model.rule_ids import Rule
from arbitro.rulesets.heridas.model.terms import Pace, Percent

_Hours = Annotated[int, Meta(ge=1, le=240)]


class Terrain(Record, frozen=True, kw_only=True):
    """With no `guide_dc`, nobody gets lost there."""

    name: Title = ""
    factor: Annotated[float, Meta(ge=0, le=10)] = 1.0
    forage_dc: int = 15
    guide_dc: int | None = None
    camp_percent: Percent = 15


def _terrains() -> dict[str, Terrain]:
    rows = {
        "road": (1.0, 15, None, 10),
        "plains": (1.0, 15, 5, 15),
        "moor": (0.75, 15, 10, 15),
        "hills": (0.75, 15, 10, 45),
        "tundra": (0.75, 20, 10, 15),
        "forest": (0.5, 10, 15, 60),
        "swamp": (0.5, 10, 15, 35),
        "desert": (0.5, 20, 10, 15),
        "mountains": (0.5, 20, 15, 50),
    }
    return {
        key: Terrain(factor=f, forage_dc=food, guide_dc=way, camp_percent=camp)
        for key, (f, food, way, camp) in rows.items()
    }


class Options(Record, frozen=True, kw_only=True):
    flanking: Annotated[Literal["advantage", "plus_two", "none"], option(Rule.FLANKING, _("Flanking gives"))] = (
        "advantage"
    )
    offhand_loses: Annotated[
        Literal["damage", "both"], option(Rule.TWO_WEAPONS, _("The off hand loses its modifier to"))
    ] = "damage"
    death_save_naturals: Annotated[bool, option(Rule.DYING, _("A 1 and a 20 are special on death saves"))] = False
    stabilize_dc_combat: Annotated[int, option(Rule.FIRST_AID, _("DC to stabilise in combat"))] = 15
    stabilize_dc: Annotated[int, option(Rule.FIRST_AID, _("DC to stabilise out of combat"))] = 10
    good_modifier: Annotated[int, option(Rule.SOCIAL, _("Least bonus that counts as good modifiers"))] = 3
    forced_march_roll: Annotated[Literal["save", "check"], option(Rule.FORCED_MARCH, _("A forced march rolls"))] = (
        "save"
    )
    lost_percent: Annotated[Percent, option(Rule.GUIDE, _("Chance in 100 of getting lost with no guide"))] = 75
    camp_occupied_percent: Annotated[
        Percent, option(Rule.SECRET_CAMP, _("Chance in 100 that a secret camp is taken"))
    ] = 5
    night_visit_percent: Annotated[Percent, option(Rule.SECRET_CAMP, _("Chance in 100 of a night visit"))] = 20
    secret_night_visit_percent: Annotated[
        Percent, option(Rule.SECRET_CAMP, _("Chance in 100 of a visit to a secret camp"))
    ] = 5
    cold_period_hours: Annotated[_Hours, option(Rule.COLD, _("Hours between cold saves, partly protected"))] = 6
    cold_unprotected_hours: Annotated[_Hours, option(Rule.COLD, _("Hours between cold saves, unprotected"))] = 1
    pace_km: Annotated[Mapping[Pace, Metres], option(Rule.PACE, _("Kilometres a day"))] = field(
        default_factory=lambda: {"slow": 27.0, "normal": 36.0, "fast": 45.0}
    )
    terrain: Annotated[Mapping[Id, Terrain], option(Rule.PACE, _("Terrains"))] = field(default_factory=_terrains)
