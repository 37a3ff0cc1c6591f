"""Rolling an expression. Each is turned once into nested functions, so that a roll has nothing left to work out."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeAlias

from msgspec import Struct

from arbitro.dice.expression import DiceError, Expression, Pool, Product, Sum, addends
from arbitro.dice.faces import Faces, random_faces
from arbitro.dice.notation import parse
from arbitro.message import _

_unseeded = random_faces()


class Throw(Struct, frozen=True, gc=False):
    """Every face of one group of dice, as drawn. `dropped` indexes the faces that don't count."""

    notation: str
    sides: int
    faces: list[int]
    dropped: list[int]


class Rolled(Struct, frozen=True, gc=False):
    total: int
    throws: list[Throw]


Roller: TypeAlias = Callable[[Faces, list[Throw]], int]


def roll(expression: str, faces: Faces = _unseeded) -> Rolled:
    """Roll dice notation such as `4d6kh3+2`. Raises `DiceError`."""
    throws: list[Throw] = []
    return Rolled(_cached_roller(expression)(faces, throws), throws)


def evaluate(expression: str | Expression, faces: Faces, throws: list[Throw]) -> int:
    """The expression's value. Its dice are appended to `throws`."""
    return _cached_roller(expression)(faces, throws)


@lru_cache(maxsize=2048)
def as_simple_sum(expression: str | Expression) -> tuple[int, list[int]] | None:
    """Its number and the sides of each of its dice, if it only adds them up."""
    number, dice = 0, []
    for sign, addend in addends(parse(expression) if isinstance(expression, str) else expression):
        match addend:
            case int():
                number += sign * addend
            case Pool(selection=None) if sign > 0 and not (addend.rerolls or addend.explodes):
                dice += [addend.sides] * addend.count
            case _:
                return None
    return number, dice


@lru_cache(maxsize=2048)
def _cached_roller(expression: str | Expression) -> Roller:
    return _roller(parse(expression) if isinstance(expression, str) else expression)


def _roller(expression: Expression) -> Roller:
    match expression:
        case Pool():
            return _pool(expression, 0)
        case Sum(((1, Pool() as pool), (sign, int(number)))):
            return _pool(pool, sign * number)
        case Sum():
            signed = [(sign, _roller(addend)) for sign, addend in expression.addends]
            return lambda faces, throws: sum([sign * addend(faces, throws) for sign, addend in signed])
        case Product():
            return _product(expression)
    return lambda _faces, _throws: expression


def _product(product: Product) -> Roller:
    first, rest = _roller(product.first), [(operator, _roller(factor)) for operator, factor in product.rest]

    def multiply(faces: Faces, throws: list[Throw]) -> int:
        total = first(faces, throws)
        for operator, factor in rest:
            value = factor(faces, throws)
            if operator == "/" and value == 0:
                raise DiceError(_("The divisor came out as zero."))
            total = total * value if operator == "*" else total // value
        return total

    return multiply


def _pool(pool: Pool, plus: int) -> Roller:
    """The commonest kinds of pool have a short function of their own."""
    notation, sides, dice = pool.notation, pool.sides, range(pool.count)
    how, amount = pool.selection or ("kh", pool.count)
    drops = pool.count - amount if how[0] == "k" else amount
    drops_lowest = how in ("kh", "dl")

    def one(faces: Faces, throws: list[Throw]) -> int:
        face = faces(sides)
        throws.append(Throw(notation, sides, [face], []))
        return face + plus

    def several(faces: Faces, throws: list[Throw]) -> int:
        drawn, total = [], plus
        for _die in dice:
            face = faces(sides)
            drawn.append(face)
            total += face
        throws.append(Throw(notation, sides, drawn, []))
        return total

    def all_but_one(faces: Faces, throws: list[Throw]) -> int:
        drawn, total, worst = [], plus, 0
        for index in dice:
            face = faces(sides)
            drawn.append(face)
            total += face
            if face <= drawn[worst] if drops_lowest else face >= drawn[worst]:
                worst = index
        throws.append(Throw(notation, sides, drawn, [worst]))
        return total - drawn[worst]

    def any_pool(faces: Faces, throws: list[Throw]) -> int:
        drawn, dropped = _draw_again(pool, faces)
        if pool.selection:
            dropped = sorted(dropped + _unselected(drawn, set(dropped), how, amount))
        throws.append(Throw(notation, sides, drawn, dropped))
        return sum(drawn) - sum(map(drawn.__getitem__, dropped)) + plus

    if pool.rerolls or pool.explodes or drops > 1 or not dice:
        return any_pool
    return all_but_one if drops == 1 else one if pool.count == 1 else several


def _draw_again(pool: Pool, faces: Faces) -> tuple[list[int], list[int]]:
    """The pool is thrown whole, as at a table; further dice follow in the order of those that call for them."""
    drawn: list[int] = []
    dropped: list[int] = []
    may_reroll = [True] * pool.count
    while len(drawn) < len(may_reroll):
        index, face = len(drawn), faces(pool.sides)
        drawn.append(face)
        if may_reroll[index] and face in pool.rerolls:
            dropped.append(index)
            may_reroll.append(not pool.reroll_once)
        elif face in pool.explodes:
            may_reroll.append(True)
    return drawn, dropped


def _unselected(drawn: list[int], rerolled: set[int], how: str, amount: int) -> list[int]:
    """Among equal faces, the last ones go."""
    standing = [index for index in range(len(drawn)) if index not in rerolled]
    ranked = sorted(standing, key=drawn.__getitem__, reverse=how in ("kh", "dl"))
    return ranked[amount if how[0] == "k" else max(0, len(ranked) - amount) :]
