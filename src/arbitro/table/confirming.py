"""Putting what was read in the posts into the round's draft, without undoing the GM's own work."""

from collections.abc import Collection

from arbitro.engine.commands import RulingKey
from arbitro.engine.errors import Refusal
from arbitro.engine.speech import Data
from arbitro.intake.posts.findings import Reading
from arbitro.message import _
from arbitro.table import declarations, drafts, pastes
from arbitro.table.errors import Conflict
from arbitro.table.one_line import declare, table_form, without_dice
from arbitro.table.pastes import Pastes
from arbitro.table.table import Table


def fingerprint(table: Table, pasted: Pastes) -> str:
    return f"{table.campaign.head_id}-{pasted.version}"


def corrected(table: Table, pasted: Pastes) -> dict[str, list[Data]]:
    """The declarations that were made or changed by hand."""
    declared = drafts.round_draft(table).declared if table.state.fight else {}
    return {who: actions for who, actions in declared.items() if actions != pasted.applied.get(who, [])}


def confirm(table: Table, pasted: Pastes, seen: str) -> None:
    """Out of a fight it starts one, with the initiative that was posted."""
    if seen != fingerprint(table, pasted):
        raise Conflict(
            _("The game has changed since this page was opened. Nothing was applied: check it and send it again.")
        )
    scene = pastes.scene_of(table)
    readings = pastes.read(scene, pasted).readings.values()
    loose = {f"{r.who}.{purpose}": faces for r in readings for purpose, faces in r.loose_dice.items()}
    loose = {key: faces for key, faces in loose.items() if pasted.dealt.get(key) != faces}
    for command in scene.speech.opening(table.state, loose):
        table.apply(command)
    by_hand = corrected(table, pasted)
    for reading in readings:
        if reading.who in by_hand:
            _bring_dice(table, pasted, reading, by_hand[reading.who])
        else:
            pasted.applied[reading.who] = declare(table, table.creature(reading.who), reading.actions)
    _deal_loose(table, loose)
    pasted.dealt |= loose
    pastes.save(table, pasted)


def take_the_post(table: Table, pasted: Pastes, who: str) -> None:
    """The GM gives up a correction for what the post says."""
    reading = pastes.read(pastes.scene_of(table), pasted).readings.get(who)
    pasted.applied[who] = declare(table, table.creature(who), reading.actions if reading else [])
    pastes.save(table, pasted)


def _bring_dice(table: Table, pasted: Pastes, reading: Reading, own: list[Data]) -> None:
    """Rolls that arrive late still reach an action whose target the GM has changed."""
    posted = [table_form(table, action) for action in reading.actions]
    applied = pasted.applied.get(reading.who, [])
    if list(map(without_dice, posted)) != list(map(without_dice, applied)):
        return
    for before, now in zip(applied, posted, strict=True):
        for action in own:
            is_same = all(action.get(key) == before.get(key) for key in ("id", "do", "dice", "spell"))
            if is_same and action.get("with") == before.get("with") and now["dice"] != before["dice"]:
                changed = action | {"dice": now["dice"]}
                declarations.put_action(table, table.creature(reading.who), changed, action["id"])
                before["dice"] = now["dice"]


def _deal_loose(table: Table, loose: dict[str, list[int]]) -> None:
    """A death save or the like belongs to no action, so it goes in as a ruling on the die that the round draws."""
    draft, left = drafts.round_draft(table), {key: list(faces) for key, faces in loose.items()}
    try:
        entries = drafts.preview(table, draft).entries if loose else []
    except Refusal:
        return
    answers: dict[RulingKey, str] = {}
    for choice in (choice for entry in entries for choice in entry.choices if choice.sides and not choice.ruled):
        if faces := left.get(f"{choice.key[0]}.{choice.key[2].partition('.')[0]}"):
            answers[choice.key] = str(faces.pop(0))
    if answers:
        drafts.overrule(table, draft, answers)


def silent(table: Table, declaring: Collection[str]) -> list[str]:
    """The PCs on their feet from whom nothing has come, by post or by hand."""
    declared = drafts.round_draft(table).declared if table.state.fight else {}
    return [
        pc.id
        for pc in table.state.in_order()
        if pc.pc and pc.id not in declaring and not declared.get(pc.id) and not table.screen.card(table.state, pc).down
    ]
