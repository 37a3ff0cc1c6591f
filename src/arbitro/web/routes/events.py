"""The stream that keeps a campaign's pages up to date."""

from litestar import get
from litestar.params import FromPath
from litestar.response import Stream

from arbitro.store import signals
from arbitro.table import access, accounts
from arbitro.table.errors import NotFound
from arbitro.web.visit import SESSION_COOKIE, TheVisit


@get("/campaigns/{campaign:int}/events", sync_to_thread=True)
def events(visit: TheVisit, campaign: FromPath[int]) -> Stream:
    database, token = visit.database, visit.request.cookies[SESSION_COOKIE]
    with visit.viewing(campaign, "watch") as table:
        topic = signals.seat_topic(campaign, table.seat.number)

    def version_now() -> int | None:
        with database.reading() as db:
            found = accounts.find_session(db, token)
            try:
                return access.enter(db, found[0], campaign, "watch").seat.version if found else None
            except NotFound:
                return None

    headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
    return Stream(
        visit.request.app.state.hub.stream(topic, version_now), media_type="text/event-stream", headers=headers
    )


ROUTES = [events]
