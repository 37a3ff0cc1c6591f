from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arbitro.dice import DiceError, random_faces, roll, scripted_faces


@pytest.mark.parametrize(
    ("expression", "faces", "total"),
    [
        ("2d6+3", [3, 5], 11),
        ("D20", [7], 7),
        (" 2 D 6 + -1 ", [3, 5], 7),
        ("1d8 − 2", [8], 6),
        ("1d8 – –2", [8], 10),
        ("d%", [100], 100),
        ("1d6/2", [5], 2),
        ("-1d6/2", [5], -3),
        ("2+3*1d4", [2], 8),
        ("(1d4+1)×3", [2], 9),
        ("10-2-3", [], 5),
        ("0d6", [], 0),
        ("4d6kh3", [1, 6, 3, 3], 12),
        ("4d6KL2", [1, 6, 3, 3], 4),
        ("4d6dl1", [1, 6, 3, 3], 12),
        ("4d6dh", [1, 6, 3, 3], 7),
        ("2d6kh5", [1, 6], 7),
        ("2d6!", [6, 2, 6, 1], 15),
        ("1d6!>=5", [5, 6, 4], 15),
        ("2d6r1", [1, 4, 1, 3], 7),
        ("2d6ro<3", [1, 4, 2], 6),
        ("3d6r1kh2", [1, 2, 3, 6], 9),
        ("1d20+5 ventaja", [3, 14], 19),
        ("1d20 con DESVENTAJA + 5", [3, 14], 8),
        ("ventaja", [3, 14], 14),
        ("desventaja-1", [3, 14], 2),
        ("1d4+d20 advantage", [2, 3, 14], 16),
        ("1d20 ventaja desventaja", [3], 3),
    ],
)
def test_an_expression_uses_exactly_these_faces(expression, faces, total):
    rolled = roll(expression, scripted_faces(faces))
    assert rolled.total == total
    assert [face for throw in rolled.throws for face in throw.faces] == faces


def test_dropped_and_rerolled_faces_are_kept_and_marked():
    (throw,) = roll("3d6r1kh2", scripted_faces([1, 2, 3, 6])).throws
    assert (throw.faces, throw.dropped) == ([1, 2, 3, 6], [0, 1])


@pytest.mark.parametrize(
    ("expression", "cause"),
    [
        ("10001d6", "Too many dice"),
        ("6000d6+6000d4", "Too many dice"),
        ("1d6+1d0", "character 5: a die has from 1"),
        ("1d1!", "without end"),
        ("1d6r<7", "without end"),
        ("1d6r<6!", "without end"),
        ("9000d1000r<1000", "too many times"),
        ("(" * 500 + "1d6" + ")" * 500, "nested parentheses"),
        ("1d6/0", "division by zero"),
        ("1d6+" + "9" * 5000, "too large"),
        ("1d6" + "*999999" * 9, "too large"),
        ("1+" * 9000, "at most 10000 characters"),
        ("", "a number or dice were expected"),
        ("2d", "sides is missing"),
        ("(1d6", "closing parenthesis"),
        ("1d6 2", "character 5: an operator"),
        ("4d6kh3dl1", "already have a modifier"),
        ("2d6 ventaja", "need a single d20"),
    ],
)
def test_a_bad_expression_is_refused_before_any_die_is_drawn(expression, cause):
    with pytest.raises(DiceError, match=cause):
        roll(expression, lambda sides: pytest.fail("a die was drawn"))


def test_a_face_that_the_die_lacks_is_an_error():
    with pytest.raises(DiceError, match="A d6 has no face 7"):
        roll("2d6", scripted_faces([1, 7]))


@pytest.mark.parametrize("sides", [1, 6, 8, 20, 100])
def test_every_pattern_of_bits_gives_each_face_equally(sides, monkeypatch):
    width = (sides - 1).bit_length()
    patterns = iter([*range(2**width)] * 3)
    monkeypatch.setattr("random.Random.getrandbits", lambda self, bits: next(patterns))
    draw = random_faces()
    assert Counter(draw(sides) for _ in range(sides * 3)) == dict.fromkeys(range(1, sides + 1), 3)


def test_a_seed_repeats_its_faces():
    assert roll("50d20", random_faces(1)) == roll("50d20", random_faces(1)) != roll("50d20", random_faces(2))


@given(st.text("0123d%khlro!<>=+-*/() ventaj", max_size=14))
def test_any_text_is_rolled_or_refused(text):
    try:
        rolled = roll(text, random_faces(0))
    except DiceError as error:
        assert str(error)
    else:
        assert all(1 <= face <= throw.sides for throw in rolled.throws for face in throw.faces)
