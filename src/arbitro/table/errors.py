"""Faults that belong to the table rather than to the rules."""

from arbitro.message import ArbitroError, _


class NotFound(ArbitroError):
    """What is not there, and what a user may not know of, look the same."""

    def __init__(self) -> None:
        super().__init__(_("There is nothing here."))


class Conflict(ArbitroError):
    """A form that was filled in before the game changed."""
