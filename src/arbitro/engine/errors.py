"""The ways in which a command or an input is turned down."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import TypeAlias

from arbitro.message import ArbitroError, Msg, _

Path: TypeAlias = tuple[str | int, ...]


class Refusal(ArbitroError):
    """A command that the rules don't allow. It has changed nothing."""

    def __init__(self, rule: str | None, message: Msg) -> None:
        super().__init__(message)
        self.rule = rule


class Impossible(Refusal):
    """An action that cannot be done as things stand. In a round it is skipped, and the round goes on."""


class InputError(ArbitroError):
    """Input that cannot be read. `path` leads to the faulty key, and `line` is its line in a file."""

    def __init__(self, cause: Msg, path: Path = (), line: int | None = None) -> None:
        place = "".join(f"[{key + 1}]" if isinstance(key, int) else f".{key}" for key in path).lstrip(".")
        located = _(
            "[Line {line}, at {place}: |Line {line}: |At {place}: ]{cause}", line=line, place=place, cause=cause
        )
        super().__init__(located)
        self.cause, self.path, self.line = cause, path, line


def nearest(word: str, known: Iterable[str]) -> Msg | None:
    """A hint for a word that is not among the known ones."""
    known = list(known)
    if close := get_close_matches(word[:80].lower(), known, n=1):
        return _("Did you mean “{word}”?", word=close[0])
    return _("Expected one of: {words}.", words=", ".join(known)) if 0 < len(known) <= 30 else None
