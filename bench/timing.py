"""Measuring on a machine that may be doing other things."""

import time
from collections.abc import Callable


def cpu_seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def best_of(times: int, *measures: Callable[[], float]) -> list[float]:
    """The least that each gives. They take turns, so that a slow spell falls on all alike."""
    rounds = [[measure() for measure in measures] for _ in range(times)]
    return [min(taken) for taken in zip(*rounds, strict=True)]
