"""JSON Schemas of declared types, as the reader takes them."""

import re
from collections.abc import Sequence
from math import inf
from typing import Any, TypeAlias

from msgspec.json import schema_components

from arbitro.engine.reading.scalars import LARGEST, LONGEST
from arbitro.engine.ruleset import Ruleset, command_type
from arbitro.web.api.bodies import SCHEMAS

Json: TypeAlias = dict[str, Any]
OF_RULESETS = {
    "Command": "A command of the campaign's ruleset. A player may leave out what the offered form has in `fixed`.",
    "Action": "An action of the campaign's ruleset. A player may leave out what the offered form has in `fixed`.",
    "HouseRules": "The options of the campaign's ruleset.",
    "GameState": "The whole game, as the campaign's ruleset holds it.",
}
_RANGE = {"minimum": -LARGEST, "maximum": LARGEST}
_LIMITS: dict[str, Json] = {"integer": _RANGE, "number": _RANGE, "string": {"maxLength": LONGEST}}


def schemas_of(kinds: Sequence[Any]) -> tuple[Sequence[Json], Json]:
    """Each type's schema, and the named ones that they refer to. What users write forbids unknown keys."""
    found, named = schema_components(kinds, ref_template=SCHEMAS + "{name}")
    for record in named.values():
        del record["title"]
        for key, shape in record["properties"].items() if record.get("additionalProperties") is False else ():
            _limit(shape)
            if key in record["required"] and shape.get("type") == "string":
                shape["minLength"] = 1
    return found, named


def _limit(shape: Json) -> None:
    """The reader has limits of its own, where a type declares none."""
    shape |= _LIMITS.get(shape.get("type", ""), {}) | shape
    # A default below the minimum only stands for "not stated".
    if isinstance(shape.get("default"), int) and shape["default"] < shape.get("minimum", -inf):
        del shape["default"]
    inner = [
        *shape.get("anyOf", ()),
        *shape.get("prefixItems", ()),
        shape.get("items"),
        shape.get("additionalProperties"),
    ]
    for each in filter(None, inner):
        _limit(each)


def ruleset_schemas(ruleset: Ruleset) -> Json:
    """Each name begins with the ruleset's id, since every ruleset has its own `attack`."""
    own = [command_type(ruleset), ruleset.action_type, ruleset.options_type, ruleset.state_type]
    shelves = ruleset.shelves()
    found, schemas = schemas_of([*own, *(shelf.type for shelf in shelves)])
    for shelf, shape in zip(shelves, found[len(own) :], strict=True):
        entry = schemas[shape["$ref"].removeprefix(SCHEMAS)]
        like = {"enum": sorted(shelf.entries), "description": "A ready-made entry, which gives the keys left out."}
        entry |= {"properties": {"like": like} | entry["properties"], "required": []}
    named = {f"{ruleset.id}.{name}": shape for name, shape in zip(OF_RULESETS, found, strict=False)}
    names: dict[str, str] = {}
    for name, shape in schemas.items():
        short = f"{ruleset.id}.{_shortened(name)}"
        names[name] = f"{short}_{len(named)}" if short in named else short
        named[names[name]] = shape
    return {name: _renamed(shape, names) for name, shape in named.items()}


def _shortened(name: str) -> str:
    """msgspec spells out a generic type's arguments, and the whole module of a name that two types share."""
    found = re.match(r"(?:[a-z0-9_]+\.)*?((?:[a-z0-9_]+\.)?[A-Z][A-Za-z0-9]*)", name)
    return found[1] if found else name


def _renamed(part: Any, names: dict[str, str]) -> Any:
    if isinstance(part, dict):
        return {key: _renamed(item, names) for key, item in part.items()}
    if isinstance(part, list):
        return [_renamed(item, names) for item in part]
    is_reference = isinstance(part, str) and part.startswith(SCHEMAS)
    return SCHEMAS + names[part.removeprefix(SCHEMAS)] if is_reference else part
