"""The GM's screen: the combatants, their declarations and the sketch."""

from math import dist
from typing import Any

from litestar import get, post
from litestar.params import FromPath

from arbitro.engine.errors import InputError
from arbitro.engine.forms import Field, Form, named
from arbitro.engine.speech import speech_of
from arbitro.message import _
from arbitro.table import access, deadlines, declarations, drafts, history, odds, orders, post_views, rounds, scenes
from arbitro.table.errors import NO_LONGER_OFFERED, Conflict
from arbitro.table.offers import chosen_form
from arbitro.table.table import Table
from arbitro.text.numbers import percent
from arbitro.web.formdata import fits
from arbitro.web.pages import anchor, home_of, page
from arbitro.web.previews import preview_of
from arbitro.web.sketch import sketch_of
from arbitro.web.visit import Reply, TheVisit, see, url

_NEIGHBOURS = 3


@get("/campaigns/{campaign:int}", sync_to_thread=True)
def table_page(visit: TheVisit, campaign: FromPath[int]) -> Reply:
    with visit.viewing(campaign, "watch") as table:
        if not access.may(table, "run"):
            return see(f"{home_of(table)}{table.story_path}#new")
        state, creatures = table.state, table.state.in_order()
        marks = table.screen.marks(state)
        context: dict[str, Any] = {
            "creatures": creatures,
            "cards": {creature.id: table.screen.card(state, creature) for creature in creatures},
            "sketch": sketch_of(creatures, marks),
            "marks": marks,
            "fight_form": table.screen.fight_form(state),
            "pending": drafts.pending(table),
            "latest": history.recent(table, 1),
            "redoable": history.redoable(table),
            "reads_posts": speech_of(table.ruleset) is not None,
        }
        if state.fight is None:
            return page(visit, "peace.html", table, **context)
        draft, opened = drafts.round_draft(table), state.creatures.get(visit.query("open"))
        declared = {creature.id: declarations.shown(table, draft, creature) for creature in creatures}
        actions = {key: [action.data for action in each.actions] for key, each in declared.items()}
        offers = table.screen.actions(state, opened) if opened else []
        editing = (
            next((a for a in declared[opened.id].actions if a.data["id"] == visit.query("edit")), None)
            if opened
            else None
        )
        return page(
            visit,
            "fight.html",
            table,
            draft=draft,
            declared=declared,
            odds=odds.of_round(table, actions, opened.id if opened else None),
            as_percent=percent,
            missing=rounds.missing(table, draft),
            deadline=deadlines.of_round(table),
            said={who: post_views.seen(table, scenes.post(table, key)) for who, key in draft.sent.items() if key},
            order_notes={pc.id: orders.of(table, pc).note for pc in creatures if pc.pc},
            distances={
                creature.id: _distances(table, context["cards"], creature, creature is opened) for creature in creatures
            },
            opened=opened,
            offers=offers,
            editing=editing,
            editing_form=editing and _form_for(offers, editing.data),
            newcomers=[form for form in table.screen.party_forms(state) if not form.fields],
            order_form=_order_form(table),
            preview=preview_of(table, draft) if draft.previewed else None,
            **context,
        )


def _distances(table: Table, cards: dict[str, Any], creature: Any, to_everyone: bool) -> list[tuple[Any, float]]:
    others = (other for other in table.state.creatures.values() if other is not creature)
    wanted = (other for other in others if to_everyone or (other.side != creature.side and not cards[other.id].down))
    by_distance = sorted(((other, round(dist(creature.at, other.at), 1)) for other in wanted), key=lambda pair: pair[1])
    return by_distance if to_everyone else by_distance[:_NEIGHBOURS]


def _form_for(offers: Any, action: dict[str, Any]) -> Form | None:
    """The form that would have made this action: the most specific one whose required boxes it fills."""
    fitting = (
        form
        for form in offers
        if fits(form.fixed, action)
        and all(action.get(field.key) for field in form.fields if field.required and field.key != "slot")
    )
    return max(fitting, key=lambda form: len(form.fixed), default=None)


def _order_form(table: Table) -> Form:
    standing = [creature for creature in table.state.in_order() if not table.screen.card(table.state, creature).down]
    monsters = [creature for creature in standing if not creature.pc]
    sides = {creature.side for creature in monsters}
    targets = [creature for creature in standing if creature.pc or len(sides) > 1]
    foes = [creature.id for creature in monsters if creature.side != "party"]
    fields = (
        Field(key="who", label=_("Who"), kind="many", options=named(monsters), default=foes),
        Field(key="tactic", label=_("Order"), kind="one", required=True).among(table.screen.tactics),
        Field(key="target", label=_("Against"), kind="one", options=named(targets)),
    )
    return Form(id="order", label=_("One order for a group"), fixed={}, fields=fields)


@post("/campaigns/{campaign:int}/declare", sync_to_thread=True)
def declare(visit: TheVisit, campaign: FromPath[int]) -> Reply:
    def change(table: Table) -> str:
        sent = visit.sent
        drafts.current(table, sent["slot"])
        creature = table.creature(sent["who"])
        if sent["drop"]:
            declarations.drop_action(table, creature, sent["drop"])
        elif sent["forward"]:
            declarations.bring_forward(table, creature, sent["forward"])
        else:
            form = chosen_form(table.screen.actions(table.state, creature), sent["id"])
            declarations.put_action(table, creature, form.fixed | visit.read(form.fields), sent["action"])
        return url(home_of(table), anchor(creature.id), open=creature.id)

    return visit.act(campaign, change)


@post("/campaigns/{campaign:int}/order", sync_to_thread=True)
def give_order(visit: TheVisit, campaign: FromPath[int]) -> Reply:
    def change(table: Table) -> str:
        drafts.current(table, visit.sent["slot"])
        order = visit.read(_order_form(table).fields)
        if not order.get("who"):
            raise InputError(_("this is required."), ("who",))
        if order["tactic"] not in dict(table.screen.tactics):
            raise Conflict(NO_LONGER_OFFERED)
        declarations.give_order(table, map(table.creature, order["who"]), order["tactic"], order.get("target"))
        return home_of(table)

    return visit.act(campaign, change)


@post("/campaigns/{campaign:int}/place", sync_to_thread=True)
def place(visit: TheVisit, campaign: FromPath[int]) -> Reply:
    def change(table: Table) -> None:
        table.apply({"do": "place", "who": visit.sent["who"], "at": visit.sent["at"]})

    return visit.act(campaign, change)


ROUTES = [table_page, declare, give_order, place]
