"""Ready-made gear, spells, talents and monsters, and the tables for new characters."""

from functools import cache
from typing import TypeVar

from arbitro.engine.keys import Record, title
from arbitro.engine.reading.convert import Library, convert
from arbitro.engine.reading.documents import content_beside
from arbitro.message import Label, Text
from arbitro.rulesets.bribon.model.gear import Armor, Item, Spellbook, Talent, Weapon
from arbitro.rulesets.bribon.model.sheet import Creature

_T = TypeVar("_T")
_FILES: dict[type, str] = {Creature: "monsters", Weapon: "weapons", Item: "items", Spellbook: "spells"}


class Origins(Record, frozen=True, kw_only=True):
    """The lists from which a new character is drawn."""

    names: tuple[str, ...]
    bynames: tuple[str, ...]
    pasts: tuple[Label, ...]
    weapons: tuple[str, ...]
    gear: tuple[str, ...]


@cache
def library() -> Library:
    return {kind: content_beside(__file__, name) for kind, name in _FILES.items()}


def ready_made(kind: type[_T], key: str) -> _T:
    entry: _T = convert({"like": key}, kind, library())
    return entry


@cache
def armors() -> dict[str, Armor]:
    """The shield and the helmet are here too, for their names and prices."""
    return {key: convert(data, Armor) for key, data in content_beside(__file__, "armors").items()}


@cache
def talents() -> dict[str, Talent]:
    return {key: convert(data, Talent) for key, data in content_beside(__file__, "talents").items()}


def talent_name(key: str) -> Text:
    """A table may make up talents of its own."""
    return title(key, talents()[key].name if key in talents() else "")


@cache
def origins() -> Origins:
    tables: Origins = convert(content_beside(__file__, "origins"), Origins)
    return tables
