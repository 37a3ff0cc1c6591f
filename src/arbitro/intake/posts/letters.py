"""Comparing words as people type them."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import TypeAlias

Words: TypeAlias = tuple[str, ...]
LINKS = frozenset({"de", "del", "la", "el", "los", "las", "of", "the", "con", "sin", "a", "y", "en"})
WORD = re.compile(r"[^\W\d_]+|[0-9]+")
_SOUNDS = (("ch", "x"), ("h", ""), ("v", "b"), ("ll", "y"), ("qu", "k"), ("ce", "se"), ("ci", "si"), ("c", "k"),
           ("z", "s"), ("ge", "je"), ("gi", "ji"))  # fmt: skip
_DOUBLED = re.compile(r"(.)\1+")


class _Plain(dict[int, str]):
    def __missing__(self, code: int) -> str:
        letter = unicodedata.normalize("NFD", chr(code).lower())[0]
        self[code] = "0" if letter.isdigit() and not letter.isascii() and letter.isdecimal() else letter
        return self[code]


_PLAIN = _Plain({ord("’"): "'", ord("‘"): "'", ord("−"): "-", ord("º"): "°", ord("ª"): "°"})


def fold(text: str) -> str:
    """Lower case and no accents, letter for letter, so that a place in the result is a place in the text."""
    return text.translate(_PLAIN)


def words_of(text: str) -> Words:
    return tuple(WORD.findall(fold(text)))


def parts_of(name: Words, written: str) -> Iterable[Words]:
    """Each run of a name's words. Alone, what follows "del" names nobody unless it has a capital."""
    capitals = {words_of(word) for word in written.split() if word.lstrip('«"“(')[:1].isupper()}
    for start in range(min(len(name), 8)):
        if start and name[start - 1] in ("de", "del", "of") and name[start : start + 1] not in capitals:
            continue
        for end in range(start + 1, min(len(name), 8) + 1):
            part = name[start:end]
            is_word = len(part) > 1 or (len(part[0]) > 2 and not part[0].isdigit())
            if is_word and part[0] not in LINKS and (part[-1] not in LINKS or (part[-1] == "a" and end == len(name))):
                yield part


def listed(words: str) -> list[str]:
    return [word.strip() for word in words.split(",") if word.strip()]


@lru_cache(maxsize=20_000)
def sound(word: str) -> str:
    """Spellings that sound alike in Spanish, or differ by a held key, give the same result."""
    for written, heard in _SOUNDS:
        word = word.replace(written, heard)
    return _DOUBLED.sub(r"\1", word)
