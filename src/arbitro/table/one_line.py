"""A declaration written in one line."""

from collections.abc import Mapping, Sequence
from typing import Any

from arbitro.engine.errors import InputError
from arbitro.engine.reading.convert import convert
from arbitro.engine.reading.shapes import plain
from arbitro.engine.speech import Data
from arbitro.engine.state import State
from arbitro.intake.posts.findings import Reading
from arbitro.intake.posts.reader import read_declaration
from arbitro.intake.posts.scene import Scene
from arbitro.message import _
from arbitro.table import declarations, drafts, nicknames
from arbitro.table.table import Table

LONGEST = 500


def read_line(table: Table, state: State[Any, Any], who: str, text: str, answers: Mapping[str, str] = {}) -> Reading:
    """The `actions` and `doubts` of one line. Nothing is stored, and nobody outside `state` is named.

    To settle a doubt, read again with one of its options under its key in `answers`.
    """
    if not text.strip():
        raise InputError(_("Write what the creature does."))
    if len(text) > LONGEST:
        raise InputError(_("One line holds {most} characters at the most.", most=LONGEST))
    return read_declaration(Scene(table.ruleset, state, nicknames.known(table)), who, {0: text}, answers)


def declare(table: Table, creature: Any, actions: Sequence[Data]) -> list[Data]:
    """Replaces a declaration, and gives it as stored. Where only dice change, ids stay, and so do their rulings."""
    old, suggested = drafts.declaration_of(table, drafts.round_draft(table), creature)
    wanted = [table_form(table, action) for action in actions]
    keeps_ids = not suggested and list(map(without_dice, old)) == list(map(without_dice, wanted))
    for action in () if keeps_ids or (suggested and actions) else reversed(old):
        declarations.drop_action(table, creature, action["id"])
    for place, action in enumerate(actions):
        declarations.put_action(table, creature, dict(action), old[place]["id"] if keeps_ids else "")
    return drafts.declaration_of(table, drafts.round_draft(table), creature)[0]


def table_form(table: Table, action: Data) -> Data:
    """An action with all its keys, as a draft holds it."""
    full: Data = plain(convert(action, table.ruleset.action_type))
    return full


def without_dice(action: Data) -> Data:
    return {key: value for key, value in action.items() if key not in ("id", "dice")}
