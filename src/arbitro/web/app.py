"""The web application."""

import logging
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

from litestar import Litestar, Router
from litestar.config.csrf import CSRFConfig
from litestar.datastructures import State
from litestar.di import Provide
from litestar.exceptions import HTTPException
from litestar.static_files import create_static_files_router

from arbitro.engine.reading.documents import MAX_BYTES
from arbitro.message import ArbitroError, Msg, _
from arbitro.store.database import Database
from arbitro.table import accounts as table_accounts
from arbitro.table.caretaker import Caretaker
from arbitro.table.config import Config
from arbitro.table.errors import Forbidden, NotFound, SpentLink, TooMany
from arbitro.web import routes
from arbitro.web.live import Hub
from arbitro.web.pages import render
from arbitro.web.visit import AnyRequest, Reply, SignedOut, Visit, WhatWasSent, read_sent, see, url

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}
_STATUSES: dict[type, int] = {NotFound: 404, SpentLink: 404, Forbidden: 403, TooMany: 429}
_HTTP_FAULTS = {
    403: _("This form came from a page that has expired. Go back, reload it and send it again."),
    413: _("The file is larger than {most} MB.", most=MAX_BYTES // 2**20),
}


def create_app(database: Database, demo: bool = False, config: Config | None = None) -> Litestar:
    config = config or Config()
    caretaker = Caretaker(database, config)
    with database.writing() as db:
        secret = table_accounts.server_secret(db)
    parts = [import_module(f"{routes.__name__}.{module.name}") for module in iter_modules(routes.__path__)]
    static = create_static_files_router(
        "/static", [Path(__file__).with_name("static")], opt={"exclude_from_csrf": True}
    )
    # In one router, because Litestar wraps a threaded handler twice when its path is registered twice.
    pages = Router("/", route_handlers=[handler for part in parts for handler in part.ROUTES])
    return Litestar(
        route_handlers=[static, pages],
        state=State({"database": database, "demo": demo, "config": config, "hub": Hub(database)}),
        on_startup=[caretaker.start],
        on_shutdown=[caretaker.stop],
        dependencies={"sent": Provide(read_sent), "visit": Provide(_visit, sync_to_thread=True)},
        csrf_config=CSRFConfig(secret, cookie_name="arbitro_csrf", cookie_httponly=True),
        response_headers=_HEADERS,
        exception_handlers={Exception: _explain, HTTPException: _explain},
        request_max_body_size=MAX_BYTES + 2**20,
        openapi_config=None,
        logging_config=None,
    )


def _visit(request: AnyRequest, sent: WhatWasSent) -> Visit:
    return Visit(request, sent)


def _explain(request: AnyRequest, error: Exception) -> Reply:
    if isinstance(error, SignedOut):
        query = request.url.query
        wanted = request.url.path + (f"?{query}" if query else "")
        return see(url("/sign-in", next=wanted if request.method == "GET" and wanted != "/" else None))
    status, message = _fault(error)
    reply = render(request, "fault.html", status=status, message=message)
    reply.headers.update(_HEADERS)
    return reply


def _fault(error: Exception) -> tuple[int, Msg]:
    if isinstance(error, ArbitroError):
        return _STATUSES.get(type(error), 409), error.message
    if isinstance(error, HTTPException) and error.status_code < 500:
        return error.status_code, _HTTP_FAULTS.get(error.status_code, NotFound().message)
    logging.getLogger("arbitro").error("A request failed", exc_info=error)
    return 500, _("Something went wrong, and nothing was changed. The server's output has the details.")
