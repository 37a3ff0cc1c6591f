"""Rolling an expression."""

from msgspec import Struct

from arbitro.dice.expression import DiceError, Expression, Pool, Product, Sum
from arbitro.dice.faces import Faces, random_faces
from arbitro.dice.notation import parse
from arbitro.message import _

_unseeded = random_faces()


class Throw(Struct, frozen=True):
    """Every face of one group of dice, as drawn. `dropped` indexes the faces that don't count."""

    notation: str
    sides: int
    faces: list[int]
    dropped: list[int]


class Rolled(Struct, frozen=True):
    total: int
    throws: list[Throw]


def roll(expression: str, faces: Faces = _unseeded) -> Rolled:
    """Roll dice notation such as `4d6kh3+2`. Raises `DiceError`."""
    throws: list[Throw] = []
    return Rolled(evaluate(parse(expression), faces, throws), throws)


def evaluate(expression: Expression, faces: Faces, throws: list[Throw]) -> int:
    """The expression's value. Its dice are appended to `throws`."""
    if isinstance(expression, Pool):
        return _throw(expression, faces, throws)
    if isinstance(expression, Sum):
        total = 0
        for sign, addend in expression.addends:
            total += sign * evaluate(addend, faces, throws)
        return total
    if isinstance(expression, Product):
        total = evaluate(expression.first, faces, throws)
        for operator, factor in expression.rest:
            value = evaluate(factor, faces, throws)
            if operator == "/" and value == 0:
                raise DiceError(_("The divisor came out as zero."))
            total = total * value if operator == "*" else total // value
        return total
    return expression


def _throw(pool: Pool, faces: Faces, throws: list[Throw]) -> int:
    if pool.rerolls or pool.explodes:
        drawn, dropped = _draw_again(pool, faces)
    else:
        drawn, dropped = list(map(faces, [pool.sides] * pool.count)), []
    if pool.selection:
        dropped = sorted(dropped + _unselected(drawn, set(dropped), *pool.selection))
    throws.append(Throw(pool.notation, pool.sides, drawn, dropped))
    return sum(drawn) - sum(map(drawn.__getitem__, dropped))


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
    standing = [index for index in range(len(drawn)) if index not in rerolled]
    ranked = sorted(standing, key=drawn.__getitem__, reverse=how[1] == "h")
    return ranked[amount:] if how[0] == "k" else ranked[:amount]
