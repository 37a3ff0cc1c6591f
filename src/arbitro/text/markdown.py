"""A post's Markdown as HTML. Every tag is written here, so tags that a user types stay text."""

import re
from collections.abc import Iterator
from html import escape
from itertools import islice
from typing import Any

import nh3
from pyromark import Markdown, Options

_DEEPEST = 24
_TAGS = {
    "Paragraph": "p",
    "Emphasis": "em",
    "Strong": "strong",
    "Strikethrough": "s",
    "BlockQuote": "blockquote",
    "Item": "li",
    "Table": "table",
    "TableHead": "tr",
    "TableRow": "tr",
}
_LONE_TAGS = {"SoftBreak": "<br>\n", "HardBreak": "<br>\n", "Rule": "<hr>"}
# A line that opened with `<` would start a block of HTML, in which no Markdown is read. This character goes first.
_GUARD = "\ue001"
_OPENS_WITH_TAG = re.compile(r"^[ \t>*+\d.)-]*+(?=<)", re.M)

_parser = Markdown(options=Options.ENABLE_TABLES | Options.ENABLE_STRIKETHROUGH)
_links = nh3.Cleaner(
    attributes={"a": {"href"}, "ol": {"start"}},
    url_schemes={"http", "https", "mailto"},
    link_rel="noopener noreferrer nofollow",
)


def to_html(text: str) -> str:
    guarded = _OPENS_WITH_TAG.sub(rf"\g<0>{_GUARD}", text) if "<" in text else text
    # A table's short rows are filled up, so a short text can stand for a great many cells.
    events = list(islice(_parser.events(guarded), most := 4 * len(text) + 20))
    if len(events) == most:
        return f"<pre>{escape(text, False)}</pre>"
    html = "".join(_pieces(events)).replace(_GUARD, "")
    return _links.clean(html) if "<a " in html else html


def _pieces(events: list[Any]) -> Iterator[str]:
    closings: list[str] = []
    cell = "td"
    for event in events:
        if isinstance(event, str):
            yield _LONE_TAGS[event]
            continue
        ((kind, content),) = event.items()
        if kind == "Start":
            cell = "th" if content == "TableHead" else "td" if content == "TableRow" else cell
            opening, closing = _tags(content, cell) if len(closings) < _DEEPEST else ("", "")
            closings.append(closing)
            yield opening
        elif kind == "End":
            yield closings.pop()
        else:
            yield f"<code>{escape(content, False)}</code>" if kind == "Code" else escape(content, False)


def _tags(element: Any, cell: str) -> tuple[str, str]:
    match element:
        case str():
            tag = cell if element == "TableCell" else _TAGS.get(element, "p")
        # A picture on another site would tell that site who is reading, so it becomes a link.
        case {"Link": link} | {"Image": link}:
            address = f"mailto:{link['dest_url']}" if link["link_type"] == "Email" else link["dest_url"]
            return f'<a href="{escape(address)}">{"🖼 " * ("Image" in element)}', "</a>"
        # A post's headings rank below the page's own.
        case {"Heading": {"level": level}}:
            tag = f"h{min(6, int(level[1]) + 2)}"
        case {"List": int(start)}:
            return f'<ol start="{start}">', "</ol>"
        case {"List": None}:
            tag = "ul"
        case {"CodeBlock": _language}:
            return "<pre><code>", "</code></pre>"
        case _:
            tag = _TAGS[next(iter(element))]
    return f"<{tag}>", f"</{tag}>"
