"""The only routes open to those who have not signed in, and signing out."""

from litestar import get, post
from litestar.params import FromPath

from arbitro.message import ArbitroError, Msg
from arbitro.store import people
from arbitro.table import accounts, campaigns
from arbitro.web.pages import render, voice_of
from arbitro.web.visit import (
    SESSION_COOKIE,
    AnyRequest,
    Reply,
    TheVisit,
    WhatWasSent,
    address_of,
    database_of,
    language_of,
    local,
    see,
)

_YEAR = 365 * 24 * 3600
_PREFERENCES = {"language": ("es", "en"), "theme": ("auto", "light", "dark")}


def _signed_in(request: AnyRequest, token: str, address: str) -> Reply:
    reply = see(address)
    secure = request.url.scheme == "https"
    reply.set_cookie(SESSION_COOKIE, token, max_age=accounts.SESSION_SECONDS, httponly=True, secure=secure)
    return reply


def _form(request: AnyRequest, is_setup: bool, name: str = "", fault: Msg | None = None) -> Reply:
    with database_of(request).reading() as db:
        has_owner = people.owner(db) is not None
    return render(
        request,
        "sign_in.html",
        status=422 if fault else 200,
        is_setup=is_setup,
        has_owner=has_owner,
        name=name,
        fault=fault,
    )


@get("/setup/{token:str}", sync_to_thread=True)
def setup_page(request: AnyRequest, token: FromPath[str]) -> Reply:
    with database_of(request).reading() as db:
        accounts.require_setup_token(db, token)
    return _form(request, is_setup=True)


@post("/setup/{token:str}", sync_to_thread=True)
def setup(request: AnyRequest, sent: WhatWasSent, token: FromPath[str]) -> Reply:
    try:
        with database_of(request).writing() as db:
            owner = accounts.make_owner(db, token, sent["name"], sent["password"], language_of(request))
            if request.app.state.demo:
                campaigns.add_demos(db, owner, voice_of(request))
            return _signed_in(request, accounts.open_session(db, owner), "/")
    except ArbitroError as error:
        return _form(request, True, sent["name"], error.message)


@get("/sign-in", sync_to_thread=True)
def sign_in_page(request: AnyRequest) -> Reply:
    return _form(request, is_setup=False)


@post("/sign-in", sync_to_thread=True)
def sign_in(request: AnyRequest, sent: WhatWasSent) -> Reply:
    try:
        user = accounts.verify(database_of(request), sent["name"], sent["password"], address_of(request))
    except ArbitroError as error:
        return _form(request, False, sent["name"], error.message)
    with database_of(request).writing() as db:
        return _signed_in(request, accounts.open_session(db, user), local(request.query_params.get("next", "/")))


@post("/sign-out", sync_to_thread=True)
def sign_out(visit: TheVisit) -> Reply:
    with visit.database.writing() as db:
        people.drop_session(db, visit.session)
    reply = see("/sign-in")
    reply.delete_cookie(SESSION_COOKIE)
    return reply


@post("/preferences", sync_to_thread=False)
def set_preferences(sent: WhatWasSent) -> Reply:
    reply = see(local(sent["_back"]))
    for name, allowed in _PREFERENCES.items():
        if sent[name] in allowed:
            reply.set_cookie(name, sent[name], max_age=_YEAR)
    return reply


ROUTES = [setup_page, setup, sign_in_page, sign_in, sign_out, set_preferences]
