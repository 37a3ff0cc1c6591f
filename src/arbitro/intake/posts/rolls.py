"""Finding the rolls in a post: Comunidad Umbría's blocks, Foroactivo's dice, and rolls written in a line."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from arbitro.intake.posts.findings import Span
from arbitro.intake.posts.passages import blank

_N = r"\d{1,4}(?!\d)"
_DICE = r"(?<![a-z0-9])(?P<count>\d{1,2})?d(?P<sides>\d{1,3})(?P<keep> ?k[hl]?\d?|[hl]\d)?(?![0-9a-z])"
_MODIFIERS = rf"(?P<modifiers>(?: ?\(?[+-] ?{_N}(?!d\d)\)?){{0,5}})"
_LIST = rf"{_N}(?:(?: ?[,;+/] ?| y | and | ){_N}){{0,40}}"
_FACES = rf"[(\[{{] ?{_LIST} ?[)\]}}]"
_IS = (
    r"(?:=>|-{1,2}>|[=:→⇒➜➔➡]|(?:y |and )?(?:h[ae] (?:obten|sal)ido|h[ae] sacado|saco|saque|sale|salio|da"
    r"|obtuvo|obtengo|got|rolled)(?: un| an?)?\b"
    r"|\n?(?:resultado|result|total):?)"
)
_TERM = (
    rf"(?:{_FACES}|\(?[+-] ?{_N}(?!d\d)\)?|{_N}(?!d\d)(?:(?:, ?| y | and ){_N}(?! ?(?:d\d|de |[a-z]{{3}}))){{0,12}})"
)
_EXPRESSION = re.compile(_DICE + _MODIFIERS)
_PLUS = rf"\(?[+-] ?{_N}(?!d\d)\)?"
_INLINE = re.compile(
    rf"{_DICE}{_MODIFIERS}(?P<more>(?: ?\+ ?\d?d\d{{1,3}}(?: ?[+-] ?{_N}(?!d))?){{0,4}})[)\]]?"
    rf"(?: \(?(?:con |with )?(?:des|dis)?(?:ventaja|advantage)\)?| (?:de )?(?:dano|damage))?"
    rf"(?P<result>(?: ?{_FACES}| ?{_IS} ?{_TERM}|(?<=\]){_N})(?: ?{_FACES}| ?{_PLUS}| ?{_IS} ?-?{_TERM}){{0,12}})"
)
_TOTAL_FIRST = re.compile(
    rf"(?<![\w+-])(?P<result>{_N}) (?:[(\[]|en (?:el |un )?|on (?:the |a )?){_DICE}{_MODIFIERS}[)\]]?(?! de dano)"
)
_SUM = re.compile(rf"(?<![\w+#-]){_N}(?: ?\(?[+-] ?{_N}\)?){{1,4}} ?= ?-?{_N}")
_SUM_EXPLAINED = re.compile(rf"(?<![\w+#-])({_N}) \(({_N}(?: ?[+-] ?{_N}){{1,4}})\)(?! ?=)")
_FIELD = re.compile(
    r"\b(motivo|tirada|dificultad|resultados?|reason|roll|difficulty|result|dados|desglose|total"
    r"|modificador|modifier) ?: ?"
)
_BLOCK_LINE = re.compile(r"(?m)^[-+ ]{0,3}(?:tiradas? ocultas?|tiradas? ?\((\d{1,3})\)|tiradas?)\s?$")
_FORUM_DIE = re.compile(rf"(?m)^(?:#\d{{1,2}} ?)?'([^'\n]{{1,40}})' ?:[ \n]{{0,3}}(?:resultados? ?:\s?)?({_LIST})")
_NATURAL = re.compile(
    r"\b(?:(\d\d?) (?:natural|nat\b|en el dado|on the die)|nat(?:ural)? ?(\d\d?)\b"
    r"|(?:el )?dado(?::| sale| salio)? (?:un )?(\d\d?)\b)"
)
_NOT_A_ROLL = r"(?! ?(?:m\b|metros|ft|feet|pies|pg|ph|hp|d\d|[.,]\d|°|ataques|veces|flechas|dagas))"
_BARE = re.compile(
    r"\b(?:saque|saco|sacado|sacando|sale|salio|salido|tire|obtengo|un|rolled|got|rolls?|tirada|total"
    rf"|(?:ataque|attack|to hit|impactar)(?= ?[:=]| de \d| \d\d)|dano|damage|dmg|iniciativa|initiative|init|le hago)"
    rf"(?: ?[:=]| de| es| of| is)? (?:un |an? )?({_N}){_NOT_A_ROLL}"
    rf"|(?<![\w+#-])({_N}) (?:(?:puntos )?de dano|(?:points of )?damage|dmg|to hit"
    r"|en total|in total|(?:al|de|en) ataque|para (?:impactar|dar)"
    r"|(?:de|en) iniciativa)"
)
_UNCLEAR = re.compile(
    rf"{_DICE}{_MODIFIERS}(?![\d+-]| ?[+-])"
    rf"[^\w.,;]{{1,8}}(?:(?:y|me|ha|he|el|and|i|it) ){{0,3}}"
    rf"(?:[a-z]{{1,12}}\W{{1,3}})?(?:(?:un|an?|de|es) )?(?P<figure>{_N}){_NOT_A_ROLL}"
)
_LABEL = re.compile(r"[^.,;!?\n]{0,70}$")
_NAMING = re.compile(
    r"\b(?:(?:primer|segundo|first|second) )?(?:ataque|attack|dano|damage|dmg|iniciativa|initiative|tirada|roll|to hit)"
    r"(?: \d)?[ :=(\[]{0,4}$"
)
_LABEL_AFTER = re.compile(
    r" ?\(?(?:(?:de|al|en|para(?: el| la)?|for|to) )?(?:dano|damage|ataque|impactar|hit|iniciativa|initiative)"
    r"\b(?! ?(?:\d? ?[:=(]|\d{0,2}d?\d))"
)


@dataclass(frozen=True, slots=True)
class Roll:
    """A roll as it was posted. `sides` is 0 where the post doesn't say, and `label` is what it says the roll is for.

    With no `faces`, `total` is all there is. A `bare` number may be a face or a total.
    """

    span: Span
    label: Span
    sides: int = 0
    count: int = 1
    faces: tuple[int, ...] = ()
    modifier: int | None = None
    total: int | None = None
    keep: str = ""
    bare: bool = False
    mixed: bool = False
    in_block: bool = False


def find_rolls(post: int, folded: str) -> tuple[list[Roll], Span | None, str]:
    """A post's rolls, where it announces rolls that the paste lacks, and its text without them."""
    rolls: list[Roll] = []
    announced = list(_BLOCK_LINE.finditer(folded))
    text = blank(folded, [match.span() for match in announced])
    for finder in (_blocks, _forum_dice, _inline, _total_first, _sums, _explained_sums, _naturals, _unclear, _bare):
        found = list(finder(post, text))
        rolls += found
        text = blank(text, [_extent(text, roll) for roll in found], ",")
    blocks = len({roll.span for roll in rolls if roll.in_block})
    counted = [match for match in announced if match[1]]
    is_short = sum(int(match[1]) for match in counted) > blocks
    return sorted(rolls, key=lambda roll: roll.span), Span(post, *counted[0].span()) if is_short else None, text


def _extent(text: str, roll: Roll) -> tuple[int, int]:
    """A word that only names the roll goes with it, so that "Ataque: 1d20" declares no second attack."""
    naming = None if roll.in_block else _NAMING.search(text, max(0, roll.span.start - 30), roll.span.start)
    return naming.start() if naming else roll.span.start, roll.span.end


def _numbers(text: str) -> list[int]:
    return [int(number.replace(" ", "")) for number in re.findall(r"(?:- ?)?\d{1,4}", text)]


def _labelled(post: int, text: str, match: re.Match[str], after: int = 0) -> Roll:
    """A roll in a line is labelled by the words before it, or by "de daño" and its like after it."""
    before = _LABEL.search(text, max(after, match.start() - 70), match.start())
    start, end = before.start() if before else match.start(), match.end()
    if (named := _LABEL_AFTER.match(text, end)) and not _NAMING.search(text, start, match.start()):
        start, end = match.start(), named.end()
    return Roll(Span(post, match.start(), end), Span(post, start, end))


def _with_dice(roll: Roll, dice: re.Match[str]) -> Roll:
    modifier = sum(_numbers(dice["modifiers"])) if dice["modifiers"] else None
    keep = "" if not dice["keep"] else "low" if "l" in dice["keep"] else "high"
    return replace(roll, sides=int(dice["sides"]), count=int(dice["count"] or 1) or 1, modifier=modifier, keep=keep)


def _with_result(roll: Roll, result: str) -> Roll:
    """Tells faces from modifiers and totals, in `12(+3)=15`, `[5, 2] + 3 = 10`, `6, 17` and the like."""
    shown = [number for group in re.findall(_FACES, result) for number in _numbers(group)]
    sides = [side for side in re.split(_IS, re.sub(_FACES, "F", result)) if re.search(r"[\dF]", side)]
    if not sides:
        return roll
    first, total = _numbers(sides[0]), _numbers(sides[-1])[-1] if len(sides) > 1 and _numbers(sides[-1]) else None
    signed = [number for piece in re.findall(r"[+-] ?\d{1,4}", sides[0]) for number in _numbers(piece)]
    if shown:
        working = next(side for side in sides if "F" in side)
        added = [n for piece in re.findall(r"[+-] ?\d{1,4}", working) for n in _numbers(piece)] or signed
        modifier = sum(added) if added else roll.modifier
        total = first[0] if total is None and len(first) == 1 and not signed else total
        if total is None and not added and roll.modifier and len(shown) == 1:
            return replace(roll, total=shown[0], bare=True)
        if len(shown) == 1 < roll.count:
            return replace(roll, modifier=modifier, total=shown[0] + (modifier or 0))
        return replace(roll, faces=tuple(shown), modifier=modifier, total=total)
    if len(first) == 1 and total is None:
        return replace(roll, total=first[0])
    if roll.modifier and len(first) > roll.count == 1 and not signed and total is None:
        # After "1d20+5", "14 y 7" may be two faces or two totals.
        return replace(roll, total=first[0], mixed=True)
    ends_in_modifier = "(" in sides[0] or (roll.modifier is not None and first[-1] == roll.modifier)
    if len(first) - (ends_in_modifier and bool(signed)) < roll.count:
        modifier = sum(first[1:]) if first[1:] else roll.modifier
        return replace(roll, modifier=modifier, total=first[0] + (modifier or 0))
    count = max(roll.count, len(first) - len(signed)) if roll.sides == 20 or roll.in_block else roll.count
    modifier = sum(first[count:]) if first[count:] else roll.modifier
    return replace(roll, faces=tuple(first[:count]), modifier=modifier, total=total)


def _blocks(post: int, text: str) -> Iterator[Roll]:
    for block in _fields(text):
        dice = _EXPRESSION.search(text, *block["dice"][1:]) if "dice" in block else None
        if "result" not in block or not (dice or "label" in block):
            continue
        start, end = min(field[0] for field in block.values()), max(field[2] for field in block.values())
        label = Span(post, *block["label"][1:]) if "label" in block else Span(post, start, start)
        roll = Roll(Span(post, start, end), label, in_block=True)
        roll = _with_dice(roll, dice) if dice else roll
        roll = replace(roll, mixed=bool(dice and _EXPRESSION.search(text, dice.end(), block["dice"][2])))
        if "modifier" in block and roll.modifier is None:
            roll = replace(roll, modifier=sum(_numbers(text[block["modifier"][1] : block["modifier"][2]])) or None)
        result = re.sub(r"\([a-z ,!]{1,40}\)", "", text[block["result"][1] : block["result"][2]])[:300]
        if "faces" in block:
            result += f" [{text[block['faces'][1] : block['faces'][2]].strip('[]() ')[:200]}]"
        sums = [match[0] for match in _SUM.finditer(result)]
        if len(sums) > 1:
            each = [_with_result(replace(roll, count=1), written) for written in sums]
            yield replace(each[0], count=len(each), faces=tuple(one.faces[0] for one in each), total=None)
        elif re.search(r"\d", result):
            yield _with_result(roll, result)


_FIELDS = {"motivo": "label", "reason": "label", "tirada": "dice", "roll": "dice", "dificultad": "difficulty",
           "difficulty": "difficulty", "dados": "faces", "desglose": "faces", "total": "total",
           "modificador": "modifier", "modifier": "modifier"}  # fmt: skip


def _fields(text: str) -> Iterator[dict[str, tuple[int, int, int]]]:
    """Each block's fields: where the name starts, and where the value starts and ends."""
    block: dict[str, tuple[int, int, int]] = {}
    matches, end = list(_FIELD.finditer(text)), 0
    for match, following in zip(matches, [*matches[1:], None], strict=False):
        name = _FIELDS.get(match[1], "result")
        name = "dice" if name == "faces" and _EXPRESSION.match(text, match.end()) else name
        opens = name in ("label", "dice") and "result" in block
        if name in block or opens or text[end : match.start()].strip():
            yield block
            block = {}
        limit = min(following.start() if following else len(text), match.end() + 300)
        line_end = text.find("\n", match.end() + 1, limit)
        end = limit if line_end < 0 else line_end
        block[name] = (match.start(), match.end(), end)
    yield block


def _forum_dice(post: int, text: str) -> Iterator[Roll]:
    for match in _FORUM_DIE.finditer(text):
        sides = re.search(r"(?:d|dados? (?:de )?) ?(\d{1,3})\b", match[1])
        faces = tuple(_numbers(match[2]))
        span, label = Span(post, *match.span()), Span(post, *match.span(1))
        yield Roll(span, label, int(sides[1]) if sides else 0, len(faces), faces)


def _inline(post: int, text: str) -> Iterator[Roll]:
    end = 0
    for match in _INLINE.finditer(text):
        roll = _with_result(_with_dice(_labelled(post, text, match, end), match), match["result"])
        # In "1d8 (4) + 1d6 (3) + 3 = 10", the total is that of both.
        yield replace(
            roll,
            mixed=roll.mixed or bool(match["more"]),
            total=None if roll.faces and "+" in text[end : match.start()][-3:] else roll.total,
        )
        end = roll.span.end


def _total_first(post: int, text: str) -> Iterator[Roll]:
    for match in _TOTAL_FIRST.finditer(text):
        yield _with_result(_with_dice(_labelled(post, text, match), match), match["result"])


def _sums(post: int, text: str) -> Iterator[Roll]:
    for match in _SUM.finditer(text):
        yield _with_result(_labelled(post, text, match), match[0])


def _explained_sums(post: int, text: str) -> Iterator[Roll]:
    """As in "17 (12+5)". Where the sum fails, the first figure is something else, such as the 1 of "trasgo 1"."""
    for match in _SUM_EXPLAINED.finditer(text):
        if abs(sum(_numbers(match[2])) - int(match[1])) < 2:
            yield _with_result(_labelled(post, text, match), f"{match[2]}={match[1]}")


def _naturals(post: int, text: str) -> Iterator[Roll]:
    for match in _NATURAL.finditer(text):
        yield replace(_labelled(post, text, match), faces=(int(match[1] or match[2] or match[3]),))


def _unclear(post: int, text: str) -> Iterator[Roll]:
    """Dice and, soon after, a figure, in a layout that none of the others knows."""
    for match in _UNCLEAR.finditer(text):
        yield replace(_with_dice(_labelled(post, text, match), match), total=int(match["figure"]), bare=True)


def _bare(post: int, text: str) -> Iterator[Roll]:
    for match in _BARE.finditer(text):
        # The last figure of "Trasgo 1 daño 1d6" belongs to the name.
        if not (match[2] and re.match(r" ?[:,]", text[match.end() : match.end() + 2]) and len(match[2]) == 1):
            after = _LABEL_AFTER.match(text, match.end())
            span = Span(post, match.start(), after.end() if after and not match[2] else match.end())
            yield Roll(span, span, total=int(match[1] or match[2]), bare=True)
