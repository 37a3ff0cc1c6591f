"""Pasting a forum's thread and confirming what was understood; and declaring in one line."""

from collections.abc import Callable

from litestar import get, post
from litestar.params import FromPath

from arbitro.message import _
from arbitro.table import confirming, declarations, drafts, nicknames, one_line, pastes, rounds
from arbitro.table.pastes import Pastes
from arbitro.table.table import Table
from arbitro.web.pages import anchor, home_of, page
from arbitro.web.readings import line_view, thread_view
from arbitro.web.visit import Reply, TheVisit, Visit, url

_THREAD, _LINE = "/campaigns/{campaign:int}/thread", "/campaigns/{campaign:int}/line"


def _on_pastes(visit: Visit, campaign: int, change: Callable[[Table, Pastes], str | None]) -> Reply:
    return visit.act(campaign, lambda table: change(table, pastes.of_round(table, visit.sent["slot"])))


@get(_THREAD, sync_to_thread=True)
def thread_page(visit: TheVisit, campaign: FromPath[int]) -> Reply:
    with visit.viewing(campaign) as table:
        pasted = pastes.of_round(table)
        seen = confirming.fingerprint(table, pasted)
        return page(visit, "thread.html", table, pasted=pasted, seen=seen, **thread_view(table, pasted))


@post(_THREAD, sync_to_thread=True)
def paste(visit: TheVisit, campaign: FromPath[int]) -> Reply:
    def change(table: Table, pasted: Pastes) -> None:
        count = pastes.paste(table, pasted, visit.sent["text"], visit.sent["html"], visit.sent["who"])
        visit.tell(
            _("New or changed posts: {count}.", count=count)
            if count
            else _("The paste has nothing new for this round.")
        )

    return _on_pastes(visit, campaign, change)


@post(_THREAD + "/amend", sync_to_thread=True)
def amend_reading(visit: TheVisit, campaign: FromPath[int]) -> Reply:
    def change(table: Table, pasted: Pastes) -> None:
        sent = visit.sent
        if sent["answer"]:
            key, _colon, value = sent["answer"].partition(":")
            pastes.answer(table, pasted, key, value)
        elif sent["take"]:
            confirming.take_the_post(table, pasted, sent["take"])
        elif sent["forget"]:
            nicknames.forget(table, sent["forget"])
            pastes.save(table, pasted)
        else:
            pastes.place(table, pasted, sent["restore"] or sent["pass"], is_current=bool(sent["restore"]))

    return _on_pastes(visit, campaign, change)


@post(_THREAD + "/confirm", sync_to_thread=True)
def confirm(visit: TheVisit, campaign: FromPath[int]) -> Reply:
    def change(table: Table, pasted: Pastes) -> str:
        confirming.confirm(table, pasted, visit.sent["seen"])
        if not visit.sent["preview"]:
            return home_of(table)
        rounds.close(table, drafts.round_draft(table))
        return url(home_of(table), "preview")

    return _on_pastes(visit, campaign, change)


def _answers(*given: str) -> dict[str, str]:
    pairs = (pair.partition(":") for text in given for pair in text.split())
    return {key: value for key, value in {key: value for key, _colon, value in pairs}.items() if value}


@get(_LINE, sync_to_thread=True)
def line_page(visit: TheVisit, campaign: FromPath[int]) -> Reply:
    with visit.viewing(campaign) as table:
        who, text, answers = table.creature(visit.query("who")).id, visit.query("text"), visit.query("answers")
        card = line_view(table, one_line.read_line(table, table.state, who, text, _answers(answers)), text)
        return page(visit, "line.html", table, card=card, text=text, answers=answers, draft=drafts.round_draft(table))


@post(_LINE, sync_to_thread=True)
def declare_line(visit: TheVisit, campaign: FromPath[int]) -> Reply:
    """A clear line is declared at once. The line's own page has its doubts, and what the GM should know of it."""

    def change(table: Table) -> str:
        sent = visit.sent
        drafts.current(table, sent["slot"])
        creature, text = table.creature(sent["who"]), " ".join(sent["text"].split())
        answers = _answers(sent["answers"], sent["answer"])
        reading = one_line.read_line(table, table.state, creature.id, text, answers)
        for doubt, _label in reading.settled:
            pastes.remember(table, doubt, answers[doubt.key])
        if not reading.doubts and (reading.actions or reading.passes):
            declarations.replace_all(table, creature, reading.actions)
        if reading.doubts or reading.remarks or reading.loose_dice:
            given = " ".join(f"{key}:{value}" for key, value in answers.items())
            return url(f"{home_of(table)}/line", who=creature.id, text=text, answers=given)
        return url(home_of(table), anchor(creature.id))

    return visit.act(campaign, change)


ROUTES = [thread_page, paste, amend_reading, confirm, line_page, declare_line]
