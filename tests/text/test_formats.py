import html
import re

from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from arbitro.message import Items, Name, _
from arbitro.text.formats import as_bbcode, as_html, as_markdown, as_text
from arbitro.text.lines import Line, StatusRow
from arbitro.text.voice import Span, Voice

VOICE = Voice("es")
MARKUP = st.lists(
    st.sampled_from([*"*_`~|[]()<>#&\\!-+=1.@ \nab", "[b]", "[/url]", "<b>", "@everyone", "&amp;", "1. "]), min_size=1
).map("".join)


def log(text):
    lines = [
        Line("narration", [Span(f"{text}x")], []),
        Line("mechanics", [Span(f"x{text}x", "name"), Span(" cae.")], []),
    ]
    return lines, [StatusRow(f"x{text}x", "Pg 1/2", "")], VOICE


def squeezed(text):
    return re.sub(r"[\s\u200b]", "", text)


@given(MARKUP)
def test_users_text_stays_text_in_html(text):
    (source,) = as_html(*log(text))
    assert set(re.findall(r"<(\w+)", source)) <= {"p", "em", "strong", "br", "table", "tr", "th", "td"}
    assert squeezed(html.unescape(re.sub(r"<[^>]*>", "", source))).count(squeezed(text) + "x") >= 3


@given(MARKUP)
def test_users_text_opens_no_bbcode_tag(text):
    (source,) = as_bbcode(*log(text))
    assert re.findall(r"\[(?!\u200b)([^\]]*)\]", source) == [
        "i",
        "/i",
        "b",
        "/b",
        "b",
        "/b",
        "list",
        "*",
        "b",
        "/b",
        "/list",
    ]


@given(MARKUP)
def test_users_text_stays_text_in_markdown_and_mentions_nobody(text):
    (source,) = as_markdown(*log(text))
    rendered = MarkdownIt().enable("strikethrough").render(source)
    assert set(re.findall(r"<(\w+)", rendered)) <= {"p", "strong", "br"}
    assert squeezed(html.unescape(re.sub(r"<[^>]*>", "", rendered))).startswith(
        f"{squeezed(text)}xx{squeezed(text)}xcae."
    )
    assert "@everyone" not in source


def test_markdown_comes_in_parts_that_fit_discord_and_lose_nothing():
    texts = ["Una línea corta."] * 200 + ["🐉*" * 1500, "palabra " * 600]
    parts = as_markdown([Line("narration", [Span(text)], []) for text in texts], [], VOICE)
    assert max(len(part.encode("utf-16-le")) // 2 for part in parts) <= 2000
    assert parts[0].endswith("corta.")
    assert squeezed("".join(parts)) == squeezed("".join(texts)).replace("*", "\\*")


def test_plain_text_carries_no_terminal_codes():
    assert "\x1b" not in as_text(*log("\x1b[2J"))[0]


def test_braces_and_brackets_in_a_name_are_not_a_template():
    assert VOICE.say(_("{a}[ y {b}]", a=Name("x", "{b}[|]"), b=None)) == "{b}[|]"


def test_spanish_lists_and_numbers():
    assert VOICE.say(Items(("Ana", 2.5, "Íñigo"))) == "Ana, 2,5 e Íñigo"
    assert VOICE.say(Items(("Ana", "Orco"), "or")) == "Ana u Orco"
