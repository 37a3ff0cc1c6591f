"""JSON: another tool's export, or what `arbitro read creatures --json` printed."""

import json
import re
from collections.abc import Iterator
from typing import Any

from arbitro.engine.errors import InputError
from arbitro.engine.reading.documents import read_json
from arbitro.engine.ruleset import Ruleset
from arbitro.engine.statblocks import Draft, Scale, Statblocks
from arbitro.intake.creatures.haul import MAX_ENTRIES, Haul, Leftover
from arbitro.message import _

_OPENING = re.compile(r'(```\w{0,9}\s+)?(//.*+\s*+)*+(\{\s*["}]|\[\s*[\[\]{"])')


def is_json(text: str) -> bool:
    return bool(_OPENING.match(text.lstrip()))


def read(text: str, ruleset: Ruleset, formats: Statblocks, scale: Scale, haul: Haul) -> None:
    data = read_json(text)
    own = data.get("creatures") if isinstance(data, dict) else None
    if isinstance(own, dict) and all(isinstance(sheet, dict) for sheet in own.values()):
        for key, sheet in own.items():
            haul.take(ruleset, Draft({"name": key} | sheet), _source(sheet))
        return
    records = list(_records(data))
    if len(records) > MAX_ENTRIES:
        raise InputError(_("At most {most} entries can be read at once.", most=MAX_ENTRIES))
    for record in records:
        draft = formats.exported(record, scale) if isinstance(record, dict) else None
        if draft is None:
            haul.leftovers.append(Leftover(_source(record), _("This ruleset does not know this kind of JSON.")))
        else:
            haul.take(ruleset, draft, _source(record))


def _records(data: Any) -> Iterator[Any]:
    """A record has a name. What has none may wrap them, as `{"results": […]}` does."""
    if isinstance(data, list):
        for item in data:
            yield from _records(item)
    elif isinstance(data, dict) and "name" not in map(str.lower, data) and (inner := _wrapped(data)):
        yield from _records(inner)
    else:
        yield data


def _wrapped(data: dict[str, Any]) -> list[Any]:
    inner = [value for value in data.values() if isinstance(value, list | dict) and value]
    return inner if len(data) - len(inner) <= 4 else []


def _source(record: Any) -> str:
    return json.dumps(record, ensure_ascii=False).encode(errors="replace").decode()
