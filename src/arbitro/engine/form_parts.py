"""Small helpers with which rulesets describe their forms."""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from arbitro.dice.expression import pools
from arbitro.dice.notation import parse
from arbitro.engine.commands import Tagged
from arbitro.engine.forms import MORE, Field, Form, Options, folded
from arbitro.engine.keys import title
from arbitro.engine.screen import Facts
from arbitro.message import Value, _


def form(
    kind: type[Tagged], label: Value, *fields: Field, key: str = "", fixed: Mapping[str, Any] = {}, **rest: Any
) -> Form:
    """The form for one command or action. `key` tells it from others of its kind on the same page."""
    tag = str(kind.__struct_config__.tag)
    return Form(id=f"{tag}-{key}" if key else tag, label=label, fixed={"do": tag, **fixed}, fields=fields, **rest)


def in_sections(*sections: tuple[Value, Iterable[Form]]) -> tuple[Form, ...]:
    return tuple(replace(offer, section=heading) for heading, offered in sections for offer in offered)


def keeping(keys: Container[str], offer: Form) -> Form:
    """The form with only these fields, at any depth. A field that a form gains later stays out until it is listed."""

    def kept(fields: Sequence[Field], are_variants: bool = False) -> tuple[Field, ...]:
        listed = (field for field in fields if are_variants or field.key in keys)
        return tuple(field.but(fields=kept(field.fields, field.kind == "variant")) for field in listed)

    return replace(offer, fields=kept(offer.fields))


def pick(fields: Mapping[str, Field], *keys: str) -> tuple[Field, ...]:
    return tuple(fields[key] for key in keys)


def more(fields: Mapping[str, Field], *keys: str) -> tuple[Field, ...]:
    return folded(MORE, *pick(fields, *keys))


def titled(things: Mapping[str, Any]) -> Options:
    """Weapons, items or the like as options."""
    return tuple((key, title(key, thing.name)) for key, thing in things.items())


def listing(heading: Value, things: Mapping[str, Any], summary: Callable[[Any], Value]) -> list[Facts]:
    """Weapons, items or the like as a table, unless there are none."""
    rows = tuple((title(key, thing.name), summary(thing)) for key, thing in things.items())
    return [Facts(heading, rows)] if rows else []


def faces(key: str, label: Value, dice: str) -> Field:
    """A box for the faces of dice rolled elsewhere."""
    sides = max((pool.sides for pool in pools(parse(dice))), default=0)
    return Field(key=key, label=_("{what} ({dice})", what=label, dice=dice), kind="numbers", low=1, high=sides)


def rolled(*boxes: Field) -> tuple[Field, ...]:
    boxes = tuple(box for box in boxes if box.high)
    hint = _("The faces alone, apart by spaces and with no modifiers. What is missing is rolled here.")
    return (
        (Field(key="dice", label=_("Dice rolled elsewhere"), kind="group", fields=boxes, hint=hint),) if boxes else ()
    )
