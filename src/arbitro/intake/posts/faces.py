"""The natural faces behind a posted roll, and what is wrong with its sum."""

from collections.abc import Iterable

from arbitro.engine.speech import Want
from arbitro.intake.posts.findings import SKIP, Inquiry, Remark
from arbitro.intake.posts.rolls import Roll
from arbitro.message import Msg, Value, _


def ask_about(
    inquiry: Inquiry, topic: str, roll: Roll, why: Msg, options: Iterable[tuple[str, Value]] = ()
) -> str | None:
    return inquiry.ask(topic, roll.span, why, [*options, (SKIP, _("Ignore it and roll here"))], "dice")


def faces_of(inquiry: Inquiry, roll: Roll, want: Want) -> tuple[int, ...]:
    """Empty while they are in doubt, or if the GM has set the roll aside."""
    if roll.mixed:
        ask_about(inquiry, "mixed", roll, _("The face of each die cannot be told from this."))
        return ()
    faces = roll.faces or _from_total(inquiry, roll, want)
    if not all(1 <= face <= want.sides for face in faces):
        ask_about(inquiry, "impossible", roll, _("A d{sides} cannot give this.", sides=want.sides))
        return ()
    return faces


def _from_total(inquiry: Inquiry, roll: Roll, want: Want) -> tuple[int, ...]:
    count = roll.count if roll.sides else want.count
    modifier = _added_to_bare(inquiry, roll, want, count) if roll.bare else roll.modifier or 0
    if roll.total is None or modifier is None:
        return ()
    rolled = roll.total - modifier
    if want.sides == 20 and count > 1:
        use = [("use", _("Take it as the die that was kept"))]
        answer = ask_about(inquiry, "kept", roll, _("Only one of the two dice is shown."), use)
        return (rolled, rolled) if answer == "use" else ()
    each, extra = divmod(rolled, count)
    return tuple(each + (place < extra) for place in range(count))


def _added_to_bare(inquiry: Inquiry, roll: Roll, want: Want, count: int) -> int | None:
    added = want.modifier if roll.modifier is None else roll.modifier
    ways = {"face": 0} | ({"total": added} if added else {})
    labels = {"face": _("It is the die's face"), "total": _("It is the total, with {added:signed}", added=added)}
    possible = (way for way, less in ways.items() if count <= (roll.total or 0) - less <= count * want.sides)
    options = [(way, labels[way]) for way in possible]
    return ways.get(ask_about(inquiry, "bare", roll, _("Is this the die's face, or the total?"), options) or "")


def remarks_on(roll: Roll, faces: tuple[int, ...], want: Want, total_only: bool) -> list[Remark]:
    remarks, modifier = [], roll.modifier or 0
    sums = {face + modifier for face in faces} if want.sides == 20 else {sum(faces) + modifier}
    if total_only:
        said = _("Only the total of {count}d{sides} was posted, {total}: it stands, shared evenly among the dice.",
                 count=len(faces), sides=want.sides, total=sum(faces))  # fmt: skip
        remarks.append(Remark("total", said))
    if roll.faces and roll.total is not None and roll.modifier is not None and roll.total not in sums:
        said = _("The post says {claimed}, but its own figures add up to {total}.", claimed=roll.total, total=max(sums))
        remarks.append(Remark("sum", said))
    elif None not in (roll.modifier, want.modifier) and roll.modifier != want.modifier and not roll.bare:
        said = _("The post adds {added:signed} to its d{sides}, and the sheet gives {due:signed}. The sheet's is used.",
                 added=modifier, sides=want.sides, due=want.modifier)  # fmt: skip
        remarks.append(Remark("sum", said))
    return remarks
