"""All that one text or file gave, checked against the ruleset's own types."""

from typing import Any

from msgspec import Struct

from arbitro.engine.errors import InputError, Path
from arbitro.engine.reading.convert import convert
from arbitro.engine.reading.scalars import LONGEST, shown
from arbitro.engine.ruleset import Ruleset, library_of
from arbitro.engine.statblocks import Draft
from arbitro.message import Msg, _

MAX_ENTRIES = 2000
_MOST_REPAIRS = 10
_ESSENTIAL = ("name", "hp", "max_hp", "hit_dice")


class Leftover(Struct):
    """Text that gave no entry, and why, if it looked like one."""

    text: str
    why: Msg | None = None


class Haul(Struct):
    entries: list[Draft] = []
    leftovers: list[Leftover] = []

    def take(self, ruleset: Ruleset, draft: Draft, source: str) -> None:
        """Adds an entry that the ruleset accepts; otherwise its source is left over, with the cause."""
        if len(self.entries) >= MAX_ENTRIES:
            raise InputError(_("At most {most} entries can be read at once.", most=MAX_ENTRIES))
        try:
            _complete(draft)
            _repair(ruleset, draft)
        except InputError as error:
            self.leftovers.append(Leftover(source, error.message))
        else:
            self.entries.append(draft)


def value_of(ruleset: Ruleset, draft: Draft) -> Any:
    """A draft as the ruleset's own type. Raises `InputError`."""
    declared = next(shelf.type for shelf in ruleset.shelves() if shelf.id == draft.shelf)
    return convert(draft.data, declared, library_of(ruleset))


def _complete(draft: Draft) -> None:
    if not draft.data.get("name"):
        raise InputError(_("It has no name: write one before its figures."))
    if draft.shelf == "creatures" and not {"hp", "max_hp", "like"} & set(draft.data):
        raise InputError(_("No hit points could be read for {name}.", name=shown(draft.data["name"])))
    if draft.notes:
        notes = "\n".join(draft.notes)
        draft.data["notes"], draft.notes = notes[:LONGEST], []
        if len(notes) > LONGEST:
            draft.doubts.append(_("Its notes were cut at {most} characters.", most=LONGEST))


def _repair(ruleset: Ruleset, draft: Draft) -> None:
    """A figure out of range costs that figure, or that weapon, and not the whole creature."""
    for _attempt in range(_MOST_REPAIRS):
        try:
            value_of(ruleset, draft)
        except InputError as error:
            if not _drop(draft.data, error.path):
                raise
            draft.doubts.append(_("Left out: {error}", error=error.message))
        else:
            return
    value_of(ruleset, draft)


def _drop(data: dict[str, Any], path: Path) -> bool:
    if not path or path[0] in _ESSENTIAL or path[0] not in data:
        return False
    key = str(path[0])
    if isinstance(data[key], dict) and path[1:] and path[1] in data[key]:
        del data[key][path[1]]
    else:
        del data[key]
    return True
