"""What a database's failures mean to the people who use it."""

import errno

from sqlalchemy import exc

from arbitro.message import ArbitroError, Msg, _, english

DISK = _("The server's disk is full or cannot be written to, so nothing was changed. Try again later.")
BUSY = _("The server is too busy just now, so nothing was changed. Try again in a moment.")
# A connection lost while committing leaves the outcome unknown, so this one promises less.
AWAY = _("The server cannot reach its database. Try again in a moment.")
DAMAGED = _("The server's database is damaged. Its owner has to restore a backup.")

# By how the name of SQLite's error, or PostgreSQL's SQLSTATE, begins.
_MEANINGS = (
    (("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_READONLY", "53100", "58030", "25006"), DISK),
    (("SQLITE_BUSY", "SQLITE_LOCKED", "40", "53", "55P03", "57014"), BUSY),
    (("SQLITE_CANTOPEN", "08", "57P"), AWAY),
    (("SQLITE_CORRUPT", "SQLITE_NOTADB", "XX001", "XX002"), DAMAGED),
)


class Unavailable(Exception):
    """No fault of the request's, which may be sent again as it is. So it is not an `ArbitroError`."""

    def __init__(self, message: Msg) -> None:
        super().__init__(english(message))
        self.message = message


class Unstorable(ArbitroError):
    def __init__(self) -> None:
        super().__init__(_("A number is too large, or a text has a character that cannot be stored."))


def code_of(error: BaseException) -> str:
    """The driver's name for an error. Unlike its text, it never quotes the data."""
    cause = getattr(error, "orig", error)
    return getattr(cause, "sqlite_errorname", None) or getattr(cause, "sqlstate", None) or ""


def detail_of(error: BaseException) -> str:
    """For the owner's terminal: the first line of the driver's own words, without the statement."""
    cause = getattr(error, "orig", None) or error
    return str(getattr(cause, "strerror", None) or cause).strip().partition("\n")[0]


def explained(error: BaseException) -> Unavailable | ArbitroError | None:
    """None for anything else, which is a bug."""
    code = code_of(error)
    for beginnings, message in _MEANINGS:
        if code.startswith(beginnings):
            return Unavailable(message)
    match error:
        case OSError(errno=errno.ENOSPC | errno.EDQUOT | errno.EFBIG):
            return Unavailable(DISK)
        case exc.TimeoutError():
            return Unavailable(BUSY)
        case exc.OperationalError() | exc.InterfaceError() if not code:
            return Unavailable(AWAY)
        case exc.DataError():
            return Unstorable()
        case exc.IntegrityError() if "users_login_key" in detail_of(error):
            return ArbitroError(_("Someone has just taken that name. Choose another."))
    return None
