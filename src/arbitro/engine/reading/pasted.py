"""Text as it comes from a book, a forum or a Markdown file, brought down to plain lines.

Every pattern here is bounded, so that time grows with the length of the text and no faster.
"""

import html
import re
import unicodedata

_SIGNS = str.maketrans(
    dict.fromkeys("−‐‑‒", "-")
    | dict.fromkeys("’‘′´", "'")
    | dict.fromkeys("\xa0\u2002\u2003\u2007\u2009\u202f\u3000", " ")
    | dict.fromkeys("\x0b\x0c\x85\u2028\u2029", "\n")
    | {chr(wide): chr(wide - 0xFEE0) for wide in range(0xFF01, 0xFF5F)}
    | {"ﬁ": "fi", "ﬂ": "fl", "ﬀ": "ff", "ﬃ": "ffi", "ﬄ": "ffl", "½": "1/2", "¼": "1/4", "⅛": "1/8", "⁄": "/"}
)
_UNSEEN = re.compile(
    "(?m)^```[a-z]{0,12}$|\x1b\\[[0-9;]{0,20}m|[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u2060\ufeff\ud800-\udfff]"
)
_BLOCKS = "br|p|div|tr|li|ul|ol|h[1-6]|table|hr|quote|spoiler|list|center|section|dd"
_INLINE = (
    "b|i|u|s|strong|em|span|a|font|color|size|url|img|tbody|thead|td|th|html|body|head|meta|title|small|code|dl|dt"
)
_TAG = r"(?:</?(?:{0})(?:[ /][^<>]{{0,500}})?>|\[/?(?:{0})(?:=[^\[\]]{{0,200}})?\])"
_MARKUP = (
    (re.compile(r"(?:</t[dh]>|\[/t[dh]\])\s{0,40}", re.I), "\t"),
    (re.compile(_TAG.format(_BLOCKS) + r"|\[\*\]", re.I), "\n"),
    (re.compile(_TAG.format(_INLINE), re.I), ""),
    (re.compile(r"\[([^\[\]\n]{1,80})\]\((?:https?:|/|#)[^()\s]{0,300}\)"), r"\1"),
    (re.compile(r"(?<=\d) ?\* ?(?=[a-zñ]{3})(?<!\d\*)"), " × "),
    (re.compile(r"\\?\*|(?<![^\W_])_{1,3}|_{1,3}(?![^\W_])|`"), ""),
    (re.compile(r"–(?= ?\d)"), "-"),
    (re.compile(r" {2,}"), " "),
)
_MARGIN = re.compile(r"(?:[>#•·▪●◦▶►] ?|[-–—] (?!\d{1,2}\)))*")
_RULE = re.compile(r"[-=_~:|+—─\s]*")
_BRACKETS = re.compile(r"\([^()]{0,300}\)")


def tidy(text: str) -> str:
    """One kind of line end, space and minus sign, and nothing invisible."""
    text = unicodedata.normalize("NFC", text).replace("\r\n", "\n").replace("\r", "\n")
    return _UNSEEN.sub("", text.translate(_SIGNS))


def unmarked(text: str) -> str:
    """Without Markdown, BBCode or HTML. The cells of their tables are parted by tabs."""
    for pattern, instead in _MARKUP:
        text = pattern.sub(instead, text)
    text = re.sub(r"&#?\w{1,8};", lambda entity: tidy(html.unescape(entity[0])), text)
    lines = (_bare(line) for line in text.split("\n") if not _is_table_rule(line))
    return "\n".join(lines)


def _is_table_rule(line: str) -> bool:
    return "|" in line and "-" in line and bool(_RULE.fullmatch(line.lstrip("> ")))


def _bare(line: str) -> str:
    line = line.strip(" ")
    margin = _MARGIN.match(line)
    line = line[margin.end() if margin else 0 :]
    if _RULE.fullmatch(line):
        return ""
    if line.startswith("|"):
        line = line[1:].removesuffix("|").replace("|", "\t")
    return "\t".join(cell.strip() for cell in line.split("\t")).rstrip("\t")


class _Folding(dict[int, str]):
    def __missing__(self, code: int) -> str:
        self[code] = letter = unicodedata.normalize("NFD", chr(code).lower())[0]
        return letter


_FOLDING = _Folding()


def fold(text: str) -> str:
    """In lower case and without accents, letter for letter: a place in it is the same place in the text."""
    return text.translate(_FOLDING)


def masked(text: str) -> str:
    """With what stands in parentheses blotted out, letter for letter."""
    for _depth in range(2 if "(" in text else 0):
        text = _BRACKETS.sub(lambda found: "\0" * len(found[0]), text)
    return text


def pieces(text: str, separator: str) -> list[str]:
    """Split where a pattern occurs outside parentheses."""
    cuts = [place for found in re.finditer(separator, masked(fold(text))) for place in found.span()]
    spans = zip([0, *cuts[1::2]], [*cuts[::2], len(text)], strict=True)
    return [piece for start, end in spans if (piece := text[start:end].strip())]


def has_words(text: str) -> bool:
    return any(letter.isalnum() for letter in text)
