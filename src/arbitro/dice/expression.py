"""The tree that a dice expression is parsed into."""

from collections.abc import Iterator
from typing import TypeAlias

from msgspec import Struct

from arbitro.message import ArbitroError


class DiceError(ArbitroError):
    """An expression that cannot be rolled, or a face that a die does not have."""


class Pool(Struct, frozen=True, cache_hash=True):
    """Dice of one size. Rerolls come first, then explosions, and last the keeping or dropping."""

    notation: str
    count: int
    sides: int
    rerolls: range = range(0)
    reroll_once: bool = False
    explodes: range = range(0)
    selection: tuple[str, int] | None = None


class Sum(Struct, frozen=True, cache_hash=True):
    """Addends, each with a sign of 1 or -1."""

    addends: "tuple[tuple[int, Expression], ...]"


class Product(Struct, frozen=True):
    """A first factor, and then others, each after `*` or `/`."""

    first: "Expression"
    rest: "tuple[tuple[str, Expression], ...]"


Expression: TypeAlias = int | Pool | Sum | Product


def pools(expression: Expression) -> Iterator[Pool]:
    match expression:
        case Pool():
            yield expression
        case Sum():
            for _sign, addend in expression.addends:
                yield from pools(addend)
        case Product():
            yield from pools(expression.first)
            for _operator, factor in expression.rest:
                yield from pools(factor)


def rough_mean(expression: Expression) -> float:
    """Near enough to choose between attacks: it ignores rerolls, explosions and dropped dice."""
    match expression:
        case Pool():
            return expression.count * (expression.sides + 1) / 2
        case Sum():
            return sum(sign * rough_mean(addend) for sign, addend in expression.addends)
        case Product():
            mean = rough_mean(expression.first)
            for operator, factor in expression.rest:
                mean = mean * rough_mean(factor) if operator == "*" else mean / (rough_mean(factor) or 1)
            return mean
    return expression


def addends(expression: Expression) -> tuple[tuple[int, Expression], ...]:
    return expression.addends if isinstance(expression, Sum) else ((1, expression),)
