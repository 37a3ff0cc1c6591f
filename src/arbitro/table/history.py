"""The published steps: reading them, undoing and redoing them, and copying them out."""

from typing import Literal

from arbitro.message import _
from arbitro.store import games
from arbitro.store.games import StoredStep
from arbitro.table import drafts, timeline
from arbitro.table.errors import Conflict, NotFound
from arbitro.table.table import Table
from arbitro.text.formats import FORMATS
from arbitro.text.lines import lines_of, status_of
from arbitro.text.views import Viewer
from arbitro.text.voice import Voice


def recent(table: Table, most: int, start: int | None = None) -> list[StoredStep]:
    """Newest first. The empty state that a campaign starts with is no step of anyone's."""
    found = games.lineage(table.db, table.campaign, start or table.campaign.head_id, most)
    return [step for step in found if step.number]


def step(table: Table, step_id: int) -> StoredStep:
    for found in recent(table, 1, step_id):
        return found
    raise NotFound


def undo(table: Table, step_id: int) -> int:
    """Undoes a step and all after it, and says how many that was."""
    first = step(table, step_id)
    head = games.lineage(table.db, table.campaign, table.campaign.head_id, 1)[0]
    undone = recent(table, head.number - first.number + 1)
    if first not in undone or first.parent_id is None:
        raise Conflict(_("That step has already been undone."))
    before = table.state
    games.move_head(table.db, table.campaign, first.parent_id)
    timeline.revise(table, before, undone, is_undone=True)
    for each in undone:
        _set_pending(table, each, True)
    return len(undone)


def redoable(table: Table) -> StoredStep | None:
    return games.latest_child(table.db, table.campaign)


def redo(table: Table) -> None:
    if (again := redoable(table)) is None:
        raise Conflict(_("There is nothing to redo."))
    before = table.state
    games.move_head(table.db, table.campaign, again.id)
    timeline.revise(table, before, [again], is_undone=False)
    _set_pending(table, again, False)


def _set_pending(table: Table, published: StoredStep, is_pending: bool) -> None:
    """Rulings and narration come back with the draft that they were written in."""
    draft = games.draft(table.db, table.campaign, published.draft_slot, drafts.Draft) if published.draft_slot else None
    if draft and draft.has_handiwork:
        drafts.save(table, draft, is_pending)


Part = Literal["all", "narration", "mechanics", "status"]


def copy(table: Table, published: StoredStep, viewer: Viewer, voice: Voice, markup: str, part: Part) -> list[str]:
    """The step and the status after it, as one viewer may read them. Markdown may come in several messages."""
    kinds = {"all": ("heading", "narration", "mechanics"), "mechanics": ("heading", "mechanics")}.get(part, (part,))
    lines = lines_of((entry for entry in viewer.entries(published.entries) if entry.kind in kinds), voice)
    status = [] if part == "narration" else status_of(table.ruleset, table.state_at(published.id), viewer, voice)
    return FORMATS[markup](lines, status, voice)
