"""Arithmetic on weights: mappings from a value to the number of ways in which it comes up.

Weights are the coefficients of a polynomial, and adding dice multiplies polynomials. Laid side by side in one big
integer, they are multiplied by a single `*`, which is far quicker than a loop.
"""

from collections.abc import Callable, Mapping
from math import comb
from typing import TypeAlias

from arbitro.dice.expression import DiceError
from arbitro.message import _

Weights: TypeAlias = dict[int, int]

MOST_VALUES = 100_000
# Python will not print a whole number of more than 4,300 digits.
MOST_BITS = 12_000
# In rough operations on a machine word, which makes it about a second.
MOST_WORK = 300_000_000
_LOOP = 40


class TooLarge(DiceError):
    def __init__(self) -> None:
        super().__init__(_("This is too large to work out exactly. Try fewer or smaller dice."))


class Budget:
    """Work is paid for before it is done, so that a refusal is quick."""

    def __init__(self, share: float = 1.0) -> None:
        self.left = MOST_WORK * share

    def spend(self, work: float, values: int = 0, bits: int = 0) -> None:
        work += values * (_LOOP + (bits / 30) ** 2)
        if work > self.left or values > MOST_VALUES or bits > MOST_BITS:
            raise TooLarge
        self.left -= work


def _packed(weights: Weights, low: int, width: int) -> int:
    places = range(low, max(weights) + 1)
    return int.from_bytes(b"".join([weights.get(value, 0).to_bytes(width, "little") for value in places]), "little")


def _unpacked(number: int, low: int, width: int) -> Weights:
    data = number.to_bytes(number.bit_length() // 8 + 1, "little")
    ways = [int.from_bytes(data[start : start + width], "little") for start in range(0, len(data), width)]
    return {value: count for value, count in enumerate(ways, low) if count}


def _bits(weights: Weights) -> int:
    return sum(weights.values()).bit_length()


def _multiplying(values: int, bits: int) -> float:
    return float((values * bits / 30) ** 1.585)


def paired(first: Weights, second: Weights, combine: Callable[[int, int], int], budget: Budget) -> Weights:
    bits = _bits(first) + _bits(second)
    budget.spend(len(first) * len(second) * (2 * _LOOP + (bits / 60) ** 2))
    result: Weights = {}
    for a, ways in first.items():
        for b, more in second.items():
            value = combine(a, b)
            result[value] = result.get(value, 0) + ways * more
    budget.spend(0, len(result), bits)
    return result


def added(first: Weights, second: Weights, budget: Budget) -> Weights:
    low, other_low = min(first), min(second)
    values = max(first) - low + max(second) - other_low + 1
    if len(first) * len(second) <= 4 * values:
        return paired(first, second, int.__add__, budget)
    bits = _bits(first) + _bits(second)
    budget.spend(_multiplying(values, bits), values, bits)
    width = bits // 8 + 1
    return _unpacked(_packed(first, low, width) * _packed(second, other_low, width), low + other_low, width)


def summed(die: Weights, count: int, budget: Budget) -> Weights:
    low, bits = min(die), (sum(die.values()) ** count).bit_length()
    values = (max(die) - low) * count + 1
    budget.spend(_multiplying(values, bits) if count > 1 else 0, values, bits)
    width = bits // 8 + 1
    return _unpacked(_packed(die, low, width) ** count, low * count, width)


def kept(groups: tuple[tuple[Weights, int], ...], keep: int, highest: bool, budget: Budget) -> Weights:
    """The sum of the `keep` highest or lowest dice. Each group is a die and a count, and no two share a face.

    It goes through the faces from the best, choosing how many dice show each. Once enough are kept, the others
    may show any face still to come, so only the states short of `keep` are carried along.
    """
    ahead = [sum(die.values()) for die, _count in groups]
    counts = tuple(count for _die, count in groups)
    faces = sorted(((face, index) for index, (die, _n) in enumerate(groups) for face in die), reverse=highest)
    values = max(faces)[0] * keep + 1
    bits = sum((ways**count).bit_length() for ways, count in zip(ahead, counts, strict=True))
    moves = len(faces) * (keep + 1) ** 2 / 2 * (min(keep, *counts) + 1 if len(groups) > 1 else 1)
    budget.spend(moves * (4 * _LOOP + values * bits / 60 * (1 + bits / 120)), values, bits)
    width, done = bits // 8 + 1, 0
    unplaced: Mapping[tuple[int, ...], int] = {counts: 1}
    for face, index in faces:
        ways, shift = groups[index][0][face], face * width * 8
        following: dict[tuple[int, ...], int] = {}
        ahead[index] -= ways
        for left, sums in unplaced.items():
            wanted, mine = keep - sum(counts) + sum(left), left[index]
            enough = (ahead[index] + ways) ** mine
            for showing in range(min(wanted, mine + 1)):
                chosen = comb(mine, showing) * ways**showing
                enough -= chosen * ahead[index] ** (mine - showing)
                after = (*left[:index], mine - showing, *left[index + 1 :])
                following[after] = following.get(after, 0) + (sums * chosen << shift * showing)
            if len(groups) > 1:
                enough *= ahead[1 - index] ** left[1 - index]
            done += sums * enough << shift * wanted
        unplaced = following
    return _unpacked(done, 0, width)
