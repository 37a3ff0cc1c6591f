"""Browsing the ruleset's content, and writing a campaign's own."""

from litestar import get, post
from litestar.params import FromPath

from arbitro.engine.reading.shapes import merged, plain
from arbitro.message import _
from arbitro.table import library
from arbitro.table.table import Table
from arbitro.web.pages import alphabetical, home_of, page, voice_of
from arbitro.web.routes.rules import matches
from arbitro.web.visit import Reply, TheVisit

_SHELF = "/campaigns/{campaign:int}/library/{shelf_id:str}"


@get(_SHELF, sync_to_thread=True)
def shelf_page(visit: TheVisit, campaign: FromPath[int], shelf_id: FromPath[str]) -> Reply:
    with visit.viewing(campaign) as table:
        shelf, say, query = library.shelf_of(table, shelf_id), voice_of(visit.request, table).say, visit.query("q")
        listed = (
            e for e in library.listing(table, shelf) if matches(query, say(e.value.name), say(shelf.summary(e.value)))
        )
        entries = alphabetical(listed, voice_of(visit.request, table))
        return page(visit, "library.html", table, shelf=shelf, entries=entries, query=query)


@get(_SHELF + "/entry", sync_to_thread=True)
def entry_page(visit: TheVisit, campaign: FromPath[int], shelf_id: FromPath[str]) -> Reply:
    with visit.viewing(campaign) as table:
        shelf, key = library.shelf_of(table, shelf_id), visit.query("key")
        found = library.find(table, shelf, key) if key else None
        data = plain(found.value) if found else None
        return page(
            visit, "entry.html", table, shelf=shelf, creature=None, key=key, data=data, is_own=not found or found.is_own
        )


@post(_SHELF + "/entry", sync_to_thread=True)
def save_entry(visit: TheVisit, campaign: FromPath[int], shelf_id: FromPath[str]) -> Reply:
    """Changing one of the ruleset's entries saves a copy as the campaign's own."""

    def change(table: Table) -> str:
        shelf, key = library.shelf_of(table, shelf_id), visit.sent["key"]
        if visit.sent["take"]:
            library.forget(table, shelf, key)
        elif key:
            found = library.find(table, shelf, key)
            data = merged(plain(found.value), visit.changes(shelf.fields, plain(found.value)))
            library.keep(table, shelf, data, key if found.is_own else None)
        else:
            library.keep(table, shelf, visit.read(shelf.fields))
        visit.tell(_("The library is saved."))
        return f"{home_of(table)}/library/{shelf.id}"

    return visit.act(campaign, change)


ROUTES = [shelf_page, entry_page, save_entry]
