"""A book's distances as the table's: 5 ft, 1.5 m and one square are all 2 m."""

import re

from arbitro.engine.statblocks import Draft, Scale
from arbitro.message import _

NUMBER = r"\d{1,4}(?:[.,]\d{1,2})?(?![.,]?\d)"
UNIT = r"""(?:ft\b|feet\b|foot\b|pies\b|pie\b|'|m\b|mts?\b|metros?\b|met(?:er|re)s?\b|casillas?\b|squares?\b)"""
DISTANCE = re.compile(rf"({NUMBER})[ -]?({UNIT})?\.?")
_PER_FOOT, _SQUARE, _BOOK_SQUARE = 0.4, 2.0, 1.5
_SLOWEST_IN_FEET = 20


def metres(draft: Draft, number: str, unit: str | None, scale: Scale) -> float:
    amount, text = float(number.replace(",", ".")), f"{number} {unit or ''}".strip()
    in_feet = unit[0] in "fp'" if unit else scale == "book" and amount >= _SLOWEST_IN_FEET and amount % 5 == 0
    off_grid = scale == "book" and not in_feet and amount % _BOOK_SQUARE != 0
    if unit and unit[0] in "cs":
        return amount * _SQUARE
    if in_feet:
        result = round(amount * _PER_FOOT, 1)
    else:
        result = amount if scale == "house" or off_grid else amount / _BOOK_SQUARE * _SQUARE
    if amount and not unit and scale == "book":
        draft.doubts.append(_("“{text}” has no unit, and was taken as {metres} m.", text=text, metres=result))
    elif off_grid:
        draft.doubts.append(_("“{text}” is no book's measure, so it was not converted.", text=text))
    return result
