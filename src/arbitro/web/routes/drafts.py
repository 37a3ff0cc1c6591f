"""Previewing, overruling, narrating and publishing a draft."""

from collections.abc import Callable

from litestar import get, post
from litestar.params import FromPath

from arbitro.engine.errors import InputError
from arbitro.message import _
from arbitro.table import drafts, rounds
from arbitro.table.drafts import Draft
from arbitro.table.errors import Conflict
from arbitro.table.table import Table
from arbitro.web.pages import home_of, page
from arbitro.web.previews import answers_in, preview_of, question_in
from arbitro.web.visit import Flash, Reply, TheVisit, Visit, local, url

_DRAFT = "/campaigns/{campaign:int}/drafts/{slot:str}"


def _on_draft(visit: Visit, campaign: int, slot: str, change: Callable[[Table, Draft], str | None]) -> Reply:
    return visit.act(campaign, lambda table: change(table, drafts.current(table, slot)))


@get(_DRAFT, sync_to_thread=True)
def draft_page(visit: TheVisit, campaign: FromPath[int], slot: FromPath[str]) -> Reply:
    with visit.viewing(campaign) as table:
        try:
            preview = preview_of(table, drafts.current(table, slot))
        except Conflict as gone:
            visit.flash, preview = visit.flash or Flash(gone.message, is_fault=True), None
        return page(visit, "draft.html", table, preview=preview, origin=local(visit.query("from") or home_of(table)))


@post(_DRAFT + "/preview", sync_to_thread=True)
def open_preview(visit: TheVisit, campaign: FromPath[int], slot: FromPath[str]) -> Reply:
    def change(table: Table, draft: Draft) -> str:
        rounds.close(table, draft)
        return url(home_of(table), "preview")

    return _on_draft(visit, campaign, slot, change)


@post(_DRAFT + "/amend", sync_to_thread=True)
def amend(visit: TheVisit, campaign: FromPath[int], slot: FromPath[str]) -> Reply:
    """One line's rulings and narration."""

    def change(table: Table, draft: Draft) -> None:
        sent = visit.sent
        if "narration" in sent.typed:
            drafts.narrate(table, draft, sent["who"], sent["cause"], sent["narration"], [])
        if "whisper" in sent.typed:
            if sent["whisper"].strip() and not sent["to"]:
                raise InputError(_("Say for whom the private narration is."))
            drafts.narrate(table, draft, sent["who"], sent["cause"], sent["whisper"], sent.typed.get("to", ["nobody"]))
        drafts.overrule(table, draft, answers_in(sent.typed))
        if sent["ask"]:
            rounds.ask(table, draft, *question_in(sent["ask"]))
            visit.tell(_("Asked. You can publish without waiting for the answer."))

    return _on_draft(visit, campaign, slot, change)


@post(_DRAFT + "/publish", sync_to_thread=True)
def publish(visit: TheVisit, campaign: FromPath[int], slot: FromPath[str]) -> Reply:
    def change(table: Table, draft: Draft) -> str:
        drafts.publish(table, draft, visit.sent["seen"])
        visit.tell(_("Published."))
        return local(visit.sent["then"] or home_of(table))

    return _on_draft(visit, campaign, slot, change)


@post(_DRAFT + "/discard", sync_to_thread=True)
def discard(visit: TheVisit, campaign: FromPath[int], slot: FromPath[str]) -> Reply:
    def change(table: Table, draft: Draft) -> str:
        drafts.discard(table, draft)
        return local(visit.sent["then"] or home_of(table))

    return _on_draft(visit, campaign, slot, change)


ROUTES = [draft_page, open_preview, amend, publish, discard]
