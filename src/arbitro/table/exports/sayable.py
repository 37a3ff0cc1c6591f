"""A stored message is a template, so a short one from a file could be written to grow without end when it is said."""

from collections.abc import Iterable

from arbitro.engine.errors import InputError
from arbitro.message import Items, Label, Msg, Name, Roll, Secret, Value, _, template_of

_LONGEST, _LONGEST_TEMPLATE, _DEEPEST, _LARGEST_NUMBER = 1_000_000, 2000, 30, 1e100


def require_sayable(*values: Value) -> None:
    if _total(values, 0) > _LONGEST:
        raise InputError(_("a message in it is too long to be shown."))


def _total(values: Iterable[Value], depth: int) -> int:
    return sum(_length(value, depth + 1) for value in values)


def _length(value: Value, depth: int) -> int:
    """Roughly how many characters it comes to."""
    match value:
        case _ if depth > _DEEPEST:
            return _LONGEST + 1
        case str():
            return len(value) + 1
        case Msg():
            if len(template := template_of(value.key)) > _LONGEST_TEMPLATE:
                return _LONGEST + 1
            uses = ((max(1, template.count(f"{{{name}")), arg) for name, arg in value.args.items())
            return len(template) + 1 + sum(times * _length(arg, depth + 1) for times, arg in uses)
        case Name(text=inner) | Secret(value=inner):
            return _length(inner, depth + 1)
        case Label():
            return max(len(value.es), len(value.en)) + 1
        case Items():
            return 1 + _total(value.values, depth)
        case Roll():
            terms = (part for term in value.terms for part in (term.value, term.source, *(d.face for d in term.dice)))
            return 1 + _total(terms, depth) + _total((reason.source for reason in value.reasons), depth)
        case int() | float() if abs(value) > _LARGEST_NUMBER:
            return _LONGEST + 1
    return 1
