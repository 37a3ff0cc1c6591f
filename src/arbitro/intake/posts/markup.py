"""A browser's clipboard, or BBCode, as plain text.

Tags are matched one by one and no tree is built, because tree builders take quadratic time on unclosed tags.
"""

import html
import re
import unicodedata

_IS_HTML = re.compile(r"<(?:/(?:p|div|span|td|b|i|a|strong|em|li|blockquote|h\d)|br ?/?|html|meta [^<>]*)>", re.I)
_TAG = re.compile(r"<(?:(/?)([a-z][a-z0-9]{0,20})(?![a-z0-9])([^<>]*)|![^<>]*)>", re.I)
_CODE = re.compile(
    r"\[(/?)(b|i|u|s|strike|color|size|font|center|left|right|justify|url|quote|spoiler|hide|ooc|off|list|\*)"
    r"(?:[= ][^\[\]\n]{0,200})?\]",
    re.I,
)
_BLOCKS = {"p", "div", "br", "tr", "td", "th", "li", "dt", "dd", "hr", "table", "ul", "ol", "article", "section",
           "header", "footer", "h1", "h2", "h3", "h4", "h5", "h6", "summary", "details", "pre", "cite"}  # fmt: skip
_UNSEEN = {"script", "style", "title", "template", "textarea", "select", "button", "svg", "s", "strike", "del"}
_ASIDE = re.compile(r"""class=["'][^"'<>]{0,80}(?:(signature|firma)|quote|\bcita\b)""", re.I)
_STRUCK = re.compile(r"display: ?none|line-through", re.I)
_VOID = {"br", "hr", "img", "input", "meta", "link", "wbr"}
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f\u200b-\u200f\u2060\ufeff\xad\ud800-\udfff]")


def plain_text(pasted: str) -> str:
    """Quotations become lines that start with `>`, and what is struck through is left out."""
    text = _from_html(pasted) if _IS_HTML.search(pasted) else pasted
    text = _INVISIBLE.sub("", _from_bbcode(text))
    text = re.sub(r"~~[^~\n]{1,500}~~|\*\*|(?<!_)__(?!_)|`", "", text)
    # A run of combining marks is cut short, because putting it in order takes quadratic time.
    text = unicodedata.normalize("NFC", re.sub(r"([\u0300-\u036f]{3})[\u0300-\u036f]+", r"\1", text))
    return "\n".join(" ".join(line.split()) for line in text.splitlines())


class _Page:
    """Text in the making. `open` is the element whose content is quoted or left out, and `depth` counts its like."""

    def __init__(self) -> None:
        self.pieces: list[str] = []
        self.open, self.depth, self.is_quote = "", 0, False

    def write(self, text: str) -> None:
        if not self.open:
            self.pieces.append(text)
        elif self.is_quote:
            self.pieces.append(text.replace("\n", "\n> "))

    def tag(self, name: str, closes: bool, quotes: bool, hides: bool) -> None:
        if name == self.open:
            self.depth += -1 if closes else 1
            if not self.depth:
                self.open = ""
                self.write("\n" * self.is_quote)
        elif not self.open and not closes and (quotes or hides):
            self.open, self.depth, self.is_quote = name, 1, not hides
            self.write("\n")


def _from_html(source: str) -> str:
    page, end, at_line_start = _Page(), 0, True
    for tag in _TAG.finditer(source):
        text = _unescaped(re.sub(r"\s+", " ", source[end : tag.start()]))
        page.write(text)
        at_line_start &= not text.strip()
        end, name, attributes = tag.end(), (tag[2] or "").lower(), tag[3] or ""
        if name and name not in _VOID:
            aside = _ASIDE.search(attributes)
            hides = name in _UNSEEN or bool(_STRUCK.search(attributes) or (aside and aside[1]))
            page.tag(name, bool(tag[1]), name == "blockquote" or bool(aside), hides)
        if name == "br" or (name in _BLOCKS and not at_line_start):
            page.write("\n")
            at_line_start = True
        if name == "p" and tag[1]:
            page.write("\n")
    page.write(_unescaped(source[end:]))
    return "".join(page.pieces)


def _unescaped(text: str) -> str:
    return html.unescape(re.sub(r"(?<=&#)\d{8,}", "0", text))


def _from_bbcode(source: str) -> str:
    page, end = _Page(), 0
    closed = {name for name in ("quote", "s", "strike") if f"[/{name}]" in source.lower()}
    for tag in _CODE.finditer(source):
        page.write(source[end : tag.start()])
        end, name = tag.end(), tag[2].lower()
        if name in closed:
            page.tag(name, bool(tag[1]), name == "quote", name != "quote")
        elif name in ("ooc", "off", "spoiler", "*"):
            page.write("\nOff: " if name in ("ooc", "off") and not tag[1] else "\n")
    page.write(source[end:])
    return "".join(page.pieces)
