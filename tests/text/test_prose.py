from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arbitro.text.prose import ROLL, as_html

PIECES = [*"<>\"'&*`\\\n ()[]!|#\ue0000", "[[1d6]]", "<script>", "javascript:x", "https://a.example", "](", "![", "```"]


class Tags(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.found = []
        self.feed(source)

    def handle_starttag(self, tag, attrs):
        self.found.append((tag, dict(attrs)))


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("*a* <b>b</b>", "<p><em>a</em> &lt;b&gt;b&lt;/b&gt;</p>"),
        ("# Uno\ndos\ntres", "<h3>Uno</h3><p>dos<br>\ntres</p>"),
        ("[[2*3*d6]] y [[2*d4]]", "<p>R0 y R1</p>"),
        ("[x](javascript:alert(1))", "<p>[x](javascript:alert(1))</p>"),
        (
            "![mapa](https://a.example/m.png)",
            '<p><a href="https://a.example/m.png" rel="noopener noreferrer nofollow">mapa</a></p>',
        ),
    ],
)
def test_markdown(text, html):
    assert as_html(text, ["R0", "R1"]).strip() == html


@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_whatever_is_written_makes_only_harmless_tags(text):
    for tag, attributes in Tags(as_html(text, ['<span class="r">1</span>'] * len(ROLL.findall(text)))).found:
        assert tag not in ("script", "img", "style")
        assert set(attributes) <= {"href", "rel", "start"} or attributes == {"class": "r"}
        assert not attributes.get("href", "").startswith("javascript")
