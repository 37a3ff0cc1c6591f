"""The OpenAPI document, made from the operations' annotations and the installed rulesets' types."""

from functools import cache
from importlib.metadata import version
from inspect import getdoc
from typing import Any

from msgspec.json import schema

from arbitro.engine.ruleset import installed
from arbitro.web.api.bodies import SCHEMAS
from arbitro.web.api.faults import STATUSES, Error
from arbitro.web.api.operations import JSON, Operation
from arbitro.web.api.resources import OPERATIONS, RESOURCES
from arbitro.web.api.schemas import OF_RULESETS, Json, ruleset_schemas, schemas_of

_INTRODUCTION = """\
All that a GM or a player does at the table, as JSON.

Make a personal token on your account's page, and send it as `Authorization: Bearer arb_…`. It acts as you, and sees
what your seat sees. Texts come in the language of `Accept-Language`, `es` or `en`, or else in your account's.

Every write is done wholly or not at all. Send it with an `Idempotency-Key` of your choosing, and sending it again
changes nothing and gives the first answer.
"""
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
    found, schemas = schemas_of(kinds)
    shapes = dict(zip(kinds, found, strict=True))
    for name, description in OF_RULESETS.items():
        choices = [{"$ref": f"{SCHEMAS}{ruleset.id}.{name}"} for ruleset in installed()]
        schemas[name] = {"description": description, "anyOf": choices}
    for ruleset in installed():
        schemas |= ruleset_schemas(ruleset)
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
        (query,) = schemas_of([operation.query])[1].values()
        for name, shape in query["properties"].items():
            found.append({"name": name, "in": "query", "required": name in query["required"], "schema": shape})
    return [*found, _KEY] if operation.writes else found
