"""Ready-made content: the ruleset's, and a campaign's own."""

from typing import Any

from msgspec import Struct

from arbitro.engine.reading.convert import convert
from arbitro.engine.reading.scalars import slug
from arbitro.engine.reading.shapes import plain
from arbitro.engine.roster import free_id
from arbitro.engine.ruleset import Shelf, library_of
from arbitro.message import english
from arbitro.store import games
from arbitro.table.errors import NotFound
from arbitro.table.table import Table

BESTIARY = "creatures"


class Listed(Struct, frozen=True):
    key: str
    value: Any
    is_own: bool


def shelf_of(table: Table, shelf_id: str) -> Shelf:
    for shelf in table.ruleset.shelves():
        if shelf.id == shelf_id:
            return shelf
    raise NotFound


def read(table: Table, shelf: Shelf, data: Any) -> Any:
    return convert(data, shelf.type, library_of(table.ruleset))


def listing(table: Table, shelf: Shelf) -> list[Listed]:
    """The campaign's own entries come first."""
    own = games.content(table.db, table.campaign, shelf.id)
    return [
        *(Listed(key, read(table, shelf, data), True) for key, data in own.items()),
        *(Listed(key, value, False) for key, value in _built_in(table, shelf).items() if key not in own),
    ]


_READ: dict[tuple[str, str], dict[str, Any]] = {}


def _built_in(table: Table, shelf: Shelf) -> dict[str, Any]:
    place = (table.ruleset.id, shelf.id)
    if place not in _READ:
        _READ[place] = {key: read(table, shelf, data) for key, data in shelf.entries.items()}
    return _READ[place]


def find(table: Table, shelf: Shelf, key: str) -> Listed:
    for listed in listing(table, shelf):
        if listed.key == key:
            return listed
    raise NotFound


def keep(table: Table, shelf: Shelf, data: dict[str, Any], key: str | None = None) -> str:
    """Saves one of the campaign's own entries. Sheets that already hold a copy keep theirs."""
    value = read(table, shelf, data)
    key = key or free_id({listed.key for listed in listing(table, shelf)}, slug(english(value.name)))
    games.put_content(table.db, table.campaign, shelf.id, key, plain(value))
    return key


def forget(table: Table, shelf: Shelf, key: str) -> None:
    games.put_content(table.db, table.campaign, shelf.id, key, None)
