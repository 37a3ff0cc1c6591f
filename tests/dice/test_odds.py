"""Exact odds, against icepool and against the roller itself."""

from fractions import Fraction

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from icepool import d

from arbitro import DiceError, odds, roll


@pytest.mark.parametrize(
    ("expression", "die"),
    [
        ("4d6kh3", lambda: d(6).highest(4, 3)),
        ("100d6", lambda: 100 @ d(6)),
        ("20d10kh5", lambda: d(10).highest(20, 5)),
        ("5d8dh2 - 2d4 + 1", lambda: d(8).lowest(5, 3) - 2 @ d(4) + 1),
        ("1d20+5 ventaja", lambda: d(20).highest(2, 1) + 5),
        ("2d6ro<3", lambda: 2 @ d(6).reroll([1, 2], depth=1)),
        ("3d6r1kl2", lambda: d(6).reroll([1], depth="inf").lowest(3, 2)),
        ("(2d6-7)/2 * d4", lambda: (2 @ d(6) - 7) // 2 * d(4)),
        ("d6*1000000 + d%", lambda: d(6) * 1000000 + d(100)),
        ("7", lambda: icepool.Die([7])),
    ],
)
def test_it_agrees_with_icepool(expression, die):
    theirs, ours = die(), odds(expression)
    assert ours.distribution == {value: Fraction(ways, theirs.denominator()) for value, ways in theirs.items()}
    assert (ours.mean, ours.left_out) == (theirs.mean(), 0)


def by_rolling(expression, most_dice):
    """Every sequence of up to so many faces, put through the roller; and the chance of the longer ones."""
    found, longer, pending = {}, 0, [((), Fraction(1))]
    while pending:
        script, chance = pending.pop()
        faces = list(script)

        def draw(sides, faces=faces):
            if not faces:
                raise LookupError(sides)
            return faces.pop(0)

        try:
            total = roll(expression, draw).total
            found[total] = found.get(total, 0) + chance
        except LookupError as short:
            sides = short.args[0]
            if len(script) == most_dice:
                longer += chance
            else:
                pending += [((*script, face), chance / sides) for face in range(1, sides + 1)]
    return found, longer


@settings(max_examples=120)
@given(
    st.integers(0, 3),
    st.sampled_from(["", "ro1", "ro>1", "r2"]),
    st.sampled_from(["", "", "!", "!1"]),
    st.sampled_from(["", "kh", "kl2", "dh", "dl", "dl2", "kh0", "kh9", "dl9"]),
    st.sampled_from(["", "+2", "-d2", "*2", "/2"]),
)
def test_it_agrees_with_the_roller(count, reroll, explode, select, rest):
    expression = f"{count}d3{reroll}{explode}{select}{rest}"
    exact, (rolled, longer) = odds(expression), by_rolling(expression, 7)
    listed = exact.distribution
    assert 0 <= exact.left_out <= Fraction(1, 10**12)
    for value in {*listed, *rolled}:
        assert -exact.left_out <= listed.get(value, 0) - rolled.get(value, 0) <= longer


@pytest.mark.parametrize(
    ("expression", "value", "chance"),
    [
        ("d6!", 13, Fraction(1, 216)),
        ("2d6!", 8, Fraction(1, 12) + Fraction(1, 108)),
        ("d6!kh1", 5, Fraction(1, 6)),
        ("d4!2", 3, Fraction(1, 4) + Fraction(1, 16)),
    ],
)
def test_exploding_dice_have_exact_chances(expression, value, chance):
    assert odds(expression).distribution[value] == chance


def test_the_mean_counts_endless_explosions():
    assert odds("2 * d6! - 1").mean == Fraction(37, 5)


def test_comparing():
    assert odds("d6").beats(odds("d6")) == Fraction(5, 12)
    assert odds("2d6").at_least(10) == Fraction(1, 6)


@pytest.mark.parametrize(
    "expression",
    ["10000d1000000", "10000d6", "d1000000", "1000d100kh500", "d9999*d9999", "5000d6!", "d1000!>1", "9000d2!kh3"],
)
def test_too_large_is_refused(expression):
    with pytest.raises(DiceError, match="too large"):
        odds(expression)


def test_a_divisor_that_can_be_zero_is_refused():
    with pytest.raises(DiceError, match="can come out as zero"):
        odds("6/(d3-1)")
