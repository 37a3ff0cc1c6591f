"""Runs the benchmarks named, or all of them, and prints a table. A missed target makes it exit with 1."""

import sys
from importlib import import_module
from pkgutil import iter_modules

import bench

_VERDICTS = {True: "holds", False: "MISSED", None: ""}


def main(wanted: list[str]) -> int:
    names = wanted or [module.name for module in iter_modules(bench.__path__) if not module.name.startswith("_")]
    missed = False
    print("| what | measured | target | |\n| --- | --- | --- | --- |")
    for module in (import_module(f"bench.{name}") for name in names):
        for figure in module.run() if wanted or hasattr(module, "run") else ():
            print(f"| {figure.what} | {figure.measured} | {figure.target} | {_VERDICTS[figure.holds]} |", flush=True)
            missed |= figure.holds is False
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
