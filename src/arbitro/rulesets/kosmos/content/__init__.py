"""Ready-made weapons, gear, creatures, backgrounds and names."""

from collections.abc import Mapping
from functools import cache

from arbitro.engine.keys import Id, Record, Title
from arbitro.engine.reading.convert import Library, convert
from arbitro.engine.reading.documents import content_beside
from arbitro.rulesets.kosmos.model.gear import Item, Weapon
from arbitro.rulesets.kosmos.model.sheet import Creature

_FILES: dict[type, str] = {Creature: "creatures", Weapon: "weapons", Item: "items"}


class Background(Record, frozen=True, kw_only=True):
    """`knack` says which saves it gives advantage on."""

    name: Title
    knack: Title
    weapons: Mapping[Id, Weapon]
    items: Mapping[Id, Item]


@cache
def library() -> Library:
    return {kind: content_beside(__file__, name) for kind, name in _FILES.items()}


@cache
def backgrounds() -> dict[str, Background]:
    table: dict[str, Background] = convert(content_beside(__file__, "backgrounds"), dict[str, Background], library())
    return table


@cache
def names() -> list[str]:
    return list(content_beside(__file__, "names"))
