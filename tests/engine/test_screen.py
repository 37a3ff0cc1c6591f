import pytest

from arbitro.engine.screen import in_brief
from arbitro.text.voice import Voice


@pytest.mark.parametrize(
    ("figures", "text", "line"),
    [
        (("1d6", None, "light"), "", "1d6, light"),
        (("1d6", "light"), "It hums.", "1d6, light. It hums."),
        ((None,), "It hums.", "It hums."),
        ((), "", ""),
    ],
)
def test_a_description_follows_the_figures_as_a_sentence_of_its_own(figures, text, line):
    assert Voice("en").say(in_brief(*figures, text=text)) == line
