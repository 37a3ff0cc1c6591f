"""What people write in posts: Markdown, with rolls between double brackets."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import nh3
from markdown_it import MarkdownIt
from markdown_it.common.utils import escapeHtml

ROLL = re.compile(r"\[\[([^\[\]\n]{1,200})\]\]")
# A private-use character holds each roll's place while the Markdown is read, so that `2*3*d6` is no emphasis.
_PLACE = "\ue000"
_INLINE = {"a", "br", "code", "em", "s", "strong"}
_BLOCKS = {"blockquote", "h3", "h4", "h5", "h6", "hr", "li", "ol", "p", "pre", "ul"}
_TABLES = {"table", "tbody", "td", "th", "thead", "tr"}


def _image(_renderer: Any, tokens: Any, index: int, *_rest: Any) -> str:
    """A picture on another site would tell that site who is reading, so it becomes a link."""
    address = str(tokens[index].attrGet("src"))
    return f'<a href="{escapeHtml(address)}">{escapeHtml(tokens[index].content or address)}</a>'


def _heading(_renderer: Any, tokens: Any, index: int, *_rest: Any) -> str:
    """A post's headings rank below the page's own."""
    token = tokens[index]
    return f"<{'/' if token.nesting < 0 else ''}h{min(6, int(token.tag[1]) + 2)}>"


_markdown = MarkdownIt("js-default", {"breaks": True, "html": False, "maxNesting": 12})
_markdown.add_render_rule("image", _image)
_markdown.add_render_rule("heading_open", _heading)
_markdown.add_render_rule("heading_close", _heading)
_cleaner = nh3.Cleaner(
    tags=_INLINE | _BLOCKS | _TABLES,
    attributes={"a": {"href"}, "ol": {"start"}},
    url_schemes={"http", "https", "mailto"},
    link_rel="noopener noreferrer nofollow",
)
_HELD = re.compile(f"(<[^>]*>)|{_PLACE}([0-9]+){_PLACE}")


@lru_cache(maxsize=2000)
def _rendered(text: str) -> str:
    numbers = iter(range(len(text)))
    held = ROLL.sub(lambda _roll: f"{_PLACE}{next(numbers)}{_PLACE}", text.replace(_PLACE, ""))
    return _cleaner.clean(_markdown.render(held))


def as_html(text: str, rolls: Sequence[str]) -> str:
    """Safe HTML. `rolls` has the HTML that stands for each pair of double brackets, in order."""

    def put(found: re.Match[str]) -> str:
        number = int(found[2] or 0)
        return found[1] or (rolls[number] if number < len(rolls) else "")

    return _HELD.sub(put, _rendered(text))


def folded(text: str) -> str:
    """As a search compares it: in lower case and with no accents."""
    letters = (c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))
    return " ".join("".join(letters).replace("\0", "").split())
