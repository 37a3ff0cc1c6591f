"""Faults that belong to the table rather than to the rules."""

from arbitro.message import ArbitroError, _

NO_LONGER_OFFERED = _("This is no longer on offer, because the game has changed.")


class NotFound(ArbitroError):
    """What is not there, and what a user may not know of, look the same."""

    def __init__(self) -> None:
        super().__init__(_("There is nothing here."))


class SpentLink(ArbitroError):
    """A one-time link, or an invitation, that no longer serves."""


class Conflict(ArbitroError):
    """A form that was filled in before the game changed."""


class Forbidden(ArbitroError):
    """Something that the user may know of, and may not do."""


class TooMany(ArbitroError):
    """More than a limit allows in a while."""
