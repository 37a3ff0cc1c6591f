"""The game's closed lists and fixed figures."""

from typing import Annotated, Literal, TypeAlias, get_args

from msgspec import Meta

Ability: TypeAlias = Literal["str", "agi", "men"]
Score: TypeAlias = Annotated[int, Meta(ge=0, le=99)]
Status: TypeAlias = Literal["ok", "critical", "dead"]
Condition: TypeAlias = Literal["paralyzed", "broken", "routed", "fled", "blinded", "held", "prone"]
Trait: TypeAlias = Literal["auto", "blast", "bulky"]

ABILITIES: tuple[Ability, ...] = get_args(Ability)
CONDITIONS: tuple[Condition, ...] = get_args(Condition)
AT_ZERO: dict[Ability, Condition] = {"agi": "paralyzed", "men": "broken"}
FORCED_SIDES = {"impaired": 4, "enhanced": 12}

MELEE = 2.0
TOO_MANY_BULKY = 3
TOP_LEVEL = 99
ROUND_SECONDS, MINUTE, HOUR, DAY = 10, 60, 3600, 86400
