"""Remembering what follows from one of a sheet's values."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar, TypeVarTuple

V = TypeVar("V")
Vs = TypeVarTuple("Vs")
R = TypeVar("R")
_MOST = 4096


def by_identity(work_out: Callable[[V], R]) -> Callable[[V], R]:
    """A cache for a function of a value that cannot be hashed cheaply, but is replaced rather than changed."""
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


def by_identities(work_out: Callable[[*Vs], R]) -> Callable[[*Vs], R]:
    """The same for a function of several, at a little more cost."""
    known: dict[tuple[int, ...], tuple[R, object]] = {}

    @wraps(work_out)
    def remembered(*values: *Vs) -> R:
        found = known.get(key := tuple(map(id, values)))
        if found is None:
            if len(known) >= _MOST:
                known.clear()
            found = known[key] = (work_out(*values), values)
        return found[0]

    return remembered
