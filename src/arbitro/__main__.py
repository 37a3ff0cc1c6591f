"""`python -m arbitro`."""

from arbitro.cli import main

main()
