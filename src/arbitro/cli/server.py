"""`arbitro serve`."""

import os
import socket
from contextlib import suppress
from pathlib import Path

import uvicorn
from msgspec.structs import replace
from platformdirs import user_data_path

from arbitro.cli.output import fail
from arbitro.message import ArbitroError, _
from arbitro.store import people
from arbitro.store.database import Database
from arbitro.table import accounts, campaigns
from arbitro.table.config import read_config
from arbitro.text.voice import Language, Voice
from arbitro.web.app import create_app

_LOOPBACK = "127.0.0.1"


def serve_app(demo: bool, port: int, folder: Path | None, language: Language) -> int:
    voice, folder = Voice(language), folder or user_data_path("arbitro", appauthor=False)
    try:
        # The port comes first: a second start must not replace the link that the running one printed.
        listener = _listen(port)
        config = read_config(os.environ)
        database = Database(folder)
    except ArbitroError as error:
        return fail(error.message, voice)
    address = config.address or f"http://{_LOOPBACK}:{listener.getsockname()[1]}"
    with database.writing() as db:
        token = accounts.new_setup_token(db)
        if demo and (owner := people.owner(db)):
            campaigns.add_demos(db, owner, voice)
    app = create_app(database, demo, replace(config, address=address))
    print(
        voice.say(_("Árbitro is at {address}, with its data in {folder}", address=address, folder=str(folder))),
        flush=True,
    )
    if token:
        link = f"{address}/setup/{token}"
        print(
            voice.say(_("Open this one-time link to make your account: {link}", link=link)),
            flush=True,
        )
    # The access log would record the one-time link.
    server = uvicorn.Server(
        uvicorn.Config(app, log_level="warning", access_log=False, server_header=False, timeout_graceful_shutdown=2)
    )
    with suppress(KeyboardInterrupt):
        server.run([listener])
    return 0


def _listen(port: int) -> socket.socket:
    try:
        return socket.create_server((_LOOPBACK, port))
    except (OSError, OverflowError) as error:
        raise ArbitroError(
            _("Port {port} cannot be used ({detail}). Try another with --port.", port=str(port), detail=str(error))
        ) from None
