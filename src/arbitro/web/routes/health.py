"""For a load balancer or a monitor."""

from litestar import Response, get

from arbitro.store import people
from arbitro.web.visit import AnyRequest, Reply, database_of


@get("/health", sync_to_thread=True, opt={"exclude_from_csrf": True}, include_in_schema=False)
def health(request: AnyRequest) -> Reply:
    """If the database cannot be read, the answer is 503 with the cause."""
    with database_of(request).reading() as db:
        people.setting(db, "secret")
    return Response({"status": "ok"}, headers={"Cache-Control": "no-store"})


ROUTES = [health]
