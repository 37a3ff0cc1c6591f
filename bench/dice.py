"""Rolling beside `d20`, and exact odds beside `icepool`. Each measure is CPU time in a process of its own."""

import json
import subprocess
import sys
from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from bench.figures import Figure
from bench.peers import python_with_d20
from bench.timing import best_of

ROLLS = ("1d20+5", "2d20kh1+7", "4d6kh3", "8d6")
IN_ICEPOOL = {"4d6kh3": "d(6).highest(4, 3)", "100d6": "100 @ d(6)", "20d10kh5": "d(10).highest(20, 5)"}

_ROLLING = """
import time, timeit
from {package} import roll
timer = timeit.Timer("roll({dice!r}).total", "import gc; gc.enable()", time.process_time, globals())
timer.timeit(100)
print(min(timer.repeat(5, {times})) / {times})
"""
_COLD = """
import json, time
{imports}
start = time.process_time()
ways = {ways}
print(json.dumps([time.process_time() - start, list(ways.items())]))
"""


def _output(python: str, script: str):
    return json.loads(subprocess.run([python, "-c", script], check=True, capture_output=True).stdout)


def _exact(imports: str, ways: str) -> tuple[float, dict[int, Fraction]]:
    runs = [_output(sys.executable, _COLD.format(imports=imports, ways=ways)) for _ in range(5)]
    seconds, counts = min(runs)
    total = sum(count for _value, count in counts)
    return seconds, {value: Fraction(count, total) for value, count in counts}


def run() -> Iterator[Figure]:
    for dice in ROLLS:
        ours, theirs = best_of(
            3,
            partial(_output, sys.executable, _ROLLING.format(package="arbitro", dice=dice, times=20_000)),
            partial(_output, python_with_d20(), _ROLLING.format(package="d20", dice=dice, times=2000)),
        )
        measured = f"{ours * 1e6:.2f} µs against {theirs * 1e6:.1f} µs: {theirs / ours:.1f}× as fast"
        yield Figure(f"rolling `{dice}`, beside `d20`", measured, "8× or more", theirs / ours >= 8)
    for dice, die in IN_ICEPOOL.items():
        ours, our_odds = _exact("from arbitro import odds", f"odds({dice!r}).ways")
        theirs, their_odds = _exact("from icepool import d", die)
        equal = our_odds == their_odds
        measured = f"{ours * 1e3:.2f} ms against {theirs * 1e3:.2f} ms: {theirs / ours:.1f}× as fast"
        yield Figure(
            f"exact `{dice}`, beside `icepool`",
            f"{measured}, {'equal' if equal else 'DIFFERENT'} results",
            "3× or more, equal",
            equal and theirs / ours >= 3,
        )
