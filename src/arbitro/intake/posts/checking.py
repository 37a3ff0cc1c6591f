"""Holding a declaration against the rules and the positions."""

from math import dist
from typing import Any

from arbitro.engine.actions import Move
from arbitro.engine.positions import SLACK, advance
from arbitro.engine.reading.convert import convert
from arbitro.engine.speech import Data, Thing
from arbitro.intake.posts.findings import SKIP, Inquiry, Span
from arbitro.intake.posts.scene import Scene
from arbitro.message import ArbitroError, Msg, Value, _


def typed(scene: Scene, action: Data) -> Any:
    return convert(action, scene.ruleset.action_type)


def in_words(scene: Scene, who: str, action: Data) -> Value:
    return scene.ruleset.screen.describe(scene.state, scene.state.creatures[who], typed(scene, action))


def fault_in(scene: Scene, who: str, actions: list[Data]) -> Msg | None:
    try:
        scene.ruleset.screen.vet(scene.state, scene.state.creatures[who], [typed(scene, action) for action in actions])
    except ArbitroError as error:
        return error.message
    return None


def allowed(scene: Scene, inquiry: Inquiry, built: list[tuple[Data, Span]]) -> list[tuple[Data, Span]]:
    """Asks which action to drop, for as long as the rules refuse the declaration."""
    who = inquiry.reading.who
    while fault := fault_in(scene, who, [action for action, _span in built]):
        options = [
            (str(place), _("Leave out “{words}”", words=inquiry.text(span)))
            for place, (action, span) in enumerate(built[:8])
            if action["do"] != "move" or len(built) == 1
        ]
        options += [(SKIP, _("Nothing is declared"))] if len(options) != 1 else []
        answer = inquiry.ask(f"refused {len(built)}", built[0][1].through(built[-1][1]), fault, options)
        built = [] if answer in (None, SKIP) else [one for place, one in enumerate(built) if str(place) != answer]
    return built


def within_reach(scene: Scene, inquiry: Inquiry, built: list[tuple[Data, Span]]) -> list[Data]:
    """Offers the move, or the drawing of a weapon, that an action needs and its player did not write."""
    who, creatures = inquiry.reading.who, scene.state.creatures
    at, actions = creatures[who].at, list[Data]()
    for action, span in built:
        thing = _thing_of(scene, who, action)
        if thing and thing.readying and thing.readying not in actions:
            why = _("{weapon} is not in hand.", weapon=thing.name)
            if not fault_in(scene, who, [*actions, thing.readying, action]):
                remedy = _("Add: {action}", action=in_words(scene, who, thing.readying))
                actions += [dict(thing.readying)] if inquiry.offer("draw", span, why, remedy) else []
        target = action.get("target") or next(iter(action.get("targets", ())), None)
        reach = (
            thing.reach
            if thing
            else None
            if action["do"] in ("attack", "help", "demoralize")
            else scene.speech.adjacent
        )
        steps = [action]
        if target and reach is not None and (metres := dist(at, creatures[target].at)) > reach + SLACK:
            move: Data = {"do": "move", "toward": target}
            move |= {"metres": round(metres - reach + 0.05, 1)} if reach > 2 * scene.speech.adjacent else {}
            why = _("{name} is {metres} m away, out of reach.", name=creatures[target].name, metres=round(metres, 1))
            remedy = _("Add: {action}", action=in_words(scene, who, move))
            steps = [move, action] if inquiry.offer("approach", span, why, remedy) else steps
        for step in (step for step in steps if step["do"] == "move"):
            moving: Move = typed(scene, step)
            direction, length = moving.course(at, creatures, scene.speech.adjacent)
            at = advance(at, direction, min(length, getattr(creatures[who], "speed", 100) if moving.away else length))
        actions += steps
    return actions


def _thing_of(scene: Scene, who: str, action: Data) -> Thing | None:
    held = next(iter(getattr(scene.state.creatures[who], "holding", ())), None)
    full = {"with": held} | action
    return next((t for t in scene.kit(who).things if t.action and t.action.items() <= full.items()), None)
