"""Remembering what follows from one of a sheet's values."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

V = TypeVar("V")
R = TypeVar("R")
_MOST = 4096


def by_identity(work_out: Callable[[V], R]) -> Callable[[V], R]:
    """A cache for a function of a mapping, which cannot be hashed but is replaced rather than changed."""
    known: dict[int, tuple[R, V]] = {}

    @wraps(work_out)
    def remembered(value: V) -> R:
        found = known.get(id(value))
        if found is None:
            if len(known) >= _MOST:
                known.clear()
            # Holding on to the value keeps its id from passing to another.
            found = known[id(value)] = (work_out(value), value)
        return found[0]

    return remembered
