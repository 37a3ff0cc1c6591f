"""What a benchmark reports."""

from typing import NamedTuple


class Figure(NamedTuple):
    """`holds` is None for a figure that has no target."""

    what: str
    measured: str
    target: str = ""
    holds: bool | None = None
