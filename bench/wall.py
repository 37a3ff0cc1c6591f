"""What is measured in wall time, and so needs an idle machine: two cores, and a whole process."""

import os
import subprocess
import sysconfig
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from arbitro import read_scenario, simulate
from arbitro.forecast.workers import cores
from bench.fights import GOBLINS
from bench.figures import Figure
from bench.peers import python_with_d20
from bench.timing import best_of

# Starting the workers takes a fixed time, which weighs on the shorter run.
_SHORT, _LONG = 10_000, 50_000


def _timed(work: Callable[..., object], *args: object, **options: object) -> Callable[[], float]:
    def measure() -> float:
        start = time.perf_counter()
        work(*args, **options)
        return time.perf_counter() - start

    return measure


def run() -> Iterator[Figure]:
    what, goblins = "simulating on two cores, beside one", read_scenario(GOBLINS.read_bytes())
    if cores() < 2:
        yield Figure(what, "not measured: this machine has one core", "1.8× or more")
    else:
        for fights in (_LONG, _SHORT):
            one, two = best_of(2, *(_timed(simulate, goblins, fights, seed=1, workers=count) for count in (1, 2)))
            measured = f"{two:.2f} s against {one:.2f} s for {fights:,} fights: {one / two:.2f}× as fast"
            yield (
                Figure(what, measured, "1.8× or more", one / two >= 1.8) if fights == _LONG else Figure(what, measured)
            )

    # Both get to keep their bytecode, as installed packages do.
    usual = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    process = partial(subprocess.run, check=True, capture_output=True, env=usual)
    ours, theirs = best_of(
        20,
        _timed(process, [Path(sysconfig.get_path("scripts"), "arbitro"), "roll", "1d20"]),
        _timed(process, [python_with_d20(), "-c", "import d20"]),
    )
    measured = f"{ours * 1e3:.0f} ms against {theirs * 1e3:.0f} ms"
    yield Figure("`arbitro roll 1d20`, beside importing `d20`", measured, "faster", ours < theirs)
