"""The OpenAPI document, made from the operations' annotations and the installed rulesets' types."""

import re
from functools import cache
from importlib.metadata import version
from inspect import getdoc
from math import inf
from typing import Any, TypeAlias

from msgspec.json import schema, schema_components

from arbitro.engine.ruleset import Ruleset, command_type
from arbitro.web.api.bodies import SCHEMAS
from arbitro.web.api.call import installed
from arbitro.web.api.faults import STATUSES, Error
from arbitro.web.api.operations import JSON, Operation
from arbitro.web.api.resources import OPERATIONS, RESOURCES

Json: TypeAlias = dict[str, Any]
_REF = SCHEMAS + "{name}"
_INTRODUCTION = """\
All that a GM or a player does at the table, as JSON.

Make a personal token on your account's page, and send it as `Authorization: Bearer arb_…`. It acts as you, and sees
what your seat sees. Texts come in the language of `Accept-Language`, `es` or `en`, or else in your account's.

Every write is done wholly or not at all. Send it with an `Idempotency-Key` of your choosing, and sending it again
changes nothing and gives the first answer.
"""
_OF_RULESETS = {
    "Command": "A command of the campaign's ruleset. A player may leave out what the offered form has in `fixed`.",
    "Action": "An action of the campaign's ruleset. A player may leave out what the offered form has in `fixed`.",
    "HouseRules": "The options of the campaign's ruleset.",
    "GameState": "The whole game, as the campaign's ruleset holds it.",
}
_KEY = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "Any text that is new for each request, and the same when a request is sent again.",
    "schema": {"type": "string"},
}


@cache
def document() -> Json:
    declared = [Error, *(kind for each in OPERATIONS if each.media_type == JSON for kind in (each.body, each.answer))]
    kinds = list(dict.fromkeys(filter(None, declared)))
    found, schemas = schema_components(kinds, ref_template=_REF)
    shapes = dict(zip(kinds, found, strict=True))
    for name, description in _OF_RULESETS.items():
        choices = [{"$ref": f"{SCHEMAS}{ruleset.id}.{name}"} for ruleset in installed()]
        schemas[name] = {"title": name, "description": description, "anyOf": choices}
    for ruleset in installed():
        schemas |= _schemas_of(ruleset)
    paths: Json = {}
    for resource in RESOURCES:
        for each in resource.operations:
            paths.setdefault(f"/api{each.path}", {})[each.method.lower()] = _described(each, resource.title, shapes)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Árbitro", "version": version("arbitro"), "description": _INTRODUCTION},
        "tags": [{"name": resource.title} for resource in RESOURCES],
        "security": [{"token": []}],
        "paths": paths,
        "components": {
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
            "responses": _error_responses(shapes[Error]),
            "schemas": schemas,
        },
    }


def _error_responses(error: Json) -> Json:
    meanings: dict[int, list[str]] = {}
    for code, (status, meaning) in STATUSES.items():
        meanings.setdefault(status, []).append(f"`{code}`: {meaning}")
    content = {JSON: {"schema": error}}
    return {str(status): {"description": " ".join(said), "content": content} for status, said in meanings.items()}


def _described(operation: Operation, tag: str, shapes: dict[Any, Json]) -> Json:
    summary, _gap, description = (getdoc(operation.function) or "").partition("\n\n")
    done: Json = {"description": "Done."}
    if operation.answer:
        done["content"] = {operation.media_type: {"schema": shapes.get(operation.answer, {"type": "string"})}}
    faults = [401, 403, 404, 409, 422, *([429] if operation.writes else []), *([400, 413] if operation.body else [])]
    described: Json = {
        "operationId": operation.function.__name__,
        "tags": [tag],
        "summary": summary,
        "description": description,
        "parameters": _parameters(operation),
        "responses": {str(operation.status): done}
        | {str(status): {"$ref": f"#/components/responses/{status}"} for status in sorted(faults)},
    }
    if operation.body:
        described["requestBody"] = {"required": True, "content": {JSON: {"schema": shapes[operation.body]}}}
    return described | ({"x-right": operation.right} if operation.right else {})


def _parameters(operation: Operation) -> list[Json]:
    found = [
        {"name": name, "in": "path", "required": True, "schema": schema(t)} for name, t in operation.places.items()
    ]
    if operation.query:
        (query,) = schema(operation.query)["$defs"].values()
        for name, shape in query["properties"].items():
            found.append({"name": name, "in": "query", "required": name in query["required"], "schema": shape})
    return [*found, _KEY] if operation.writes else found


def _schemas_of(ruleset: Ruleset) -> Json:
    """Each name begins with the ruleset's id, since every ruleset has its own `attack`."""
    own = [command_type(ruleset), ruleset.action_type, ruleset.options_type, ruleset.state_type]
    shelves = ruleset.shelves()
    found, schemas = schema_components([*own, *(shelf.type for shelf in shelves)], ref_template=_REF)
    for shelf, shape in zip(shelves, found[len(own) :], strict=True):
        entry = schemas[shape["$ref"].removeprefix(SCHEMAS)]
        like = {"enum": sorted(shelf.entries), "description": "A ready-made entry, which gives the keys left out."}
        entry |= {"properties": {"like": like} | entry["properties"], "required": []}
    names: dict[str, str] = {}
    taken = set(_OF_RULESETS)
    for name in schemas:
        short = _shortened(name)
        names[name] = f"{ruleset.id}.{short}_{len(taken)}" if short in taken else f"{ruleset.id}.{short}"
        taken.add(names[name].removeprefix(f"{ruleset.id}."))
    tops = {f"{ruleset.id}.{name}": shape for name, shape in zip(_OF_RULESETS, found, strict=False)}
    renamed: Json = _renamed(tops | {names[name]: shape for name, shape in schemas.items()}, names)
    return renamed


def _shortened(name: str) -> str:
    """msgspec spells out a generic type's arguments, and the whole module of a name that two types share."""
    found = re.match(r"(?:[a-z0-9_]+\.)*?((?:[a-z0-9_]+\.)?[A-Z][A-Za-z0-9]*)", name)
    return found[1] if found else name


def _tidied(shape: Json) -> Json:
    """A title would collide with another ruleset's, and a default below the minimum only stands for “not stated”."""
    is_unstated = isinstance(shape.get("default"), int) and shape["default"] < shape.get("minimum", -inf)
    unwanted = {"title": isinstance(shape.get("title"), str), "default": is_unstated}
    return {key: item for key, item in shape.items() if not unwanted.get(key)}


def _renamed(part: Any, names: dict[str, str]) -> Any:
    if isinstance(part, dict):
        return {key: _renamed(item, names) for key, item in _tidied(part).items()}
    if isinstance(part, list):
        return [_renamed(item, names) for item in part]
    is_reference = isinstance(part, str) and part.startswith(SCHEMAS)
    return SCHEMAS + names[part.removeprefix(SCHEMAS)] if is_reference else part
