"""Declaring the API's operations. A function's annotations say how its request is read and what the schema shows."""

import re
from collections.abc import Callable
from typing import Any, TypeVar, get_type_hints

from msgspec import Struct

from arbitro.table.access import Right

F = TypeVar("F", bound=Callable[..., Any])
CAMPAIGN = "/campaigns/{campaign}"
JSON = "application/json"
_PLACE = re.compile(r"\{(\w+)\}")
_PATTERNS = {int: "[0-9]{1,9}", str: "[^/]{1,200}"}


class Operation(Struct, frozen=True, kw_only=True):
    """`right` is what the caller's seat needs, within a campaign. `places` has the type of each part of the path."""

    method: str
    path: str
    function: Callable[..., Any]
    right: Right | None
    status: int
    media_type: str
    places: dict[str, type]
    pattern: re.Pattern[str]
    body: Any
    query: Any
    answer: Any

    @property
    def writes(self) -> bool:
        return self.method != "GET"

    def match(self, path: str) -> dict[str, Any] | None:
        found = self.pattern.fullmatch(path) if path.isprintable() else None
        return {name: kind(found[name]) for name, kind in self.places.items()} if found else None


class Resource:
    """Operations that belong together. Each function takes the `Call`, its path's parts, and a `body` or a `query`."""

    def __init__(self, title: str) -> None:
        self.title = title
        self.operations: list[Operation] = []

    def on(
        self, method: str, path: str, right: Right | None = None, status: int = 200, media_type: str = JSON
    ) -> Callable[[F], F]:
        assert (right is not None) == path.startswith(CAMPAIGN)

        def declare(function: F) -> F:
            hints = {"campaign": int} | get_type_hints(function, include_extras=True)
            places = {name: hints[name] for name in _PLACE.findall(path)}
            answer = None if hints["return"] is type(None) else hints["return"]
            operation = Operation(
                method=method,
                path=path,
                function=function,
                right=right,
                status=status if answer else 204,
                media_type=media_type,
                places=places,
                pattern=re.compile(_PLACE.sub(lambda name: f"(?P<{name[1]}>{_PATTERNS[places[name[1]]]})", path)),
                body=hints.get("body"),
                query=hints.get("query"),
                answer=answer,
            )
            self.operations.append(operation)
            return function

        return declare
