"""The sentences of a post that may declare something: not its quotations, dialogue, thoughts or questions."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

QUOTING = re.compile(
    r"(?:.{1,60} (?:escribio|dijo|wrote|said)(?: ?: ?.{0,40}\d.{0,12}| ?:)|(?:cita|quote)(?: de .{1,60})? ?:?)$"
)
_NOTES = re.compile(
    r"[-*•(\[ ]{0,4}(?:notas? de juego|game notes|fuera de (?:rol|personaje)|off[ -]?(?:rol|topic)|ooc\b"
    r"|(?:off|fdp|notas?|notes?|resumen|mecanicas?|declaracion|acciones|actions|summary|spoiler)\b(?= ?(?::|$))) ?:?"
)
_UNSAID = re.compile(r"[-*• ]{0,3}(?:hablo|digo|pienso|dice|piensa|dialogo|pensamientos?|says|thinks) ?:")
_DEED = re.compile(
    r"[-*• ]{0,3}(?=(?:accion(?: \w{1,12})?|adicional|bonus|movimiento|objetivo|arma|action|bonus action|move(?:ment)?"
    r"|target|weapon) ?:)"
)
_TOLD = re.compile(r"[-*• ]{0,3}(?:actuo|narro|hago) ?:|\d\d?[.)] ")
_SIGNATURE = re.compile(r"_{5,}$|-- ?$|firma:?$")
_INLINE_NOTES = re.compile(r"\(\(|[(\[](?=off\b|ooc\b)|//|(?<=[.!] )(?=(?:off|ooc) ?:)")
_QUOTED = re.compile(r'«[^«»]{0,600}»|“[^“”]{0,600}”|"[^"\n]{0,600}"|(?<!\w)[\'‘][^\'’\n]{0,600}[\'’](?!\w)')
_THOUGHT = re.compile(
    r"(?m)(?:^|(?<=[.!?]))[^.!?\n]{1,200}, (?:piens[oa]|pense|me digo|se dice|(?:i|s?he) thinks?)(?=[.,]|$)"
)
_DASH = re.compile(r"[—–―]|(?<!\w)-|-(?!\w)")
_QUESTION = re.compile(r"¿[^¿?\n]{0,400}\??")
_SENTENCE = re.compile(
    r"(?:[^.!?…\n]|(?<=\d)\.(?=\d|°)|(?<=\bn)\.|(?:(?<=\bn[ov])|(?<=nro|num|nvl))\.(?= ?\d)|(?<=\bvs)\.){1,600}\??"
)


class Passage(NamedTuple):
    start: int
    end: int
    in_notes: bool


def blank(text: str, spans: list[tuple[int, int]], filler: str = " ") -> str:
    """The text with these stretches blanked, and everything else in its place."""
    pieces, at = [], 0
    for start, end in sorted(spans):
        if end > at:
            start = max(start, at)
            pieces += [text[at:start], filler[: end - start].ljust(end - start)]
            at = end
    return "".join([*pieces, text[at:]])


def without_quotations(folded: str) -> str:
    """Where the forum marks no end, a quotation runs to the next empty line, or else is one line."""
    lines = folded.split("\n")
    gaps = [number for number, line in enumerate(lines) if not line]
    skip_until = gap = 0
    for number, line in enumerate(lines):
        gap += gap < len(gaps) and gaps[gap] <= number + 1
        if _SIGNATURE.match(line):
            skip_until = len(lines)
        elif QUOTING.match(line):
            following = [other for other in lines[number + 1 : number + 4] if other][:1]
            is_marked = not following or following[0].startswith(">")
            later = next((at for at in gaps[max(0, gap - 1) : gap + 2] if at > number + 1), number + 2)
            skip_until = max(skip_until, number + 1 if is_marked else later)
        if number < skip_until or line.startswith(">"):
            lines[number] = " " * len(line)
    return "\n".join(lines)


def sentences(folded: str, declares: Callable[[str], bool]) -> tuple[str, list[Passage]]:
    """The text with all the rest blanked, and its sentences. `declares` tells a list's dash from a speaker's."""
    hidden: list[tuple[int, int]] = []
    notes: list[tuple[int, int]] = []
    in_notes, at = False, 0
    for line in folded.split("\n"):
        heading, end = _NOTES.match(line), at + len(line)
        in_notes |= bool(heading)
        if label := heading or _TOLD.match(line) or _DEED.match(line):
            hidden.append((at, at + label.end()))
        elif _UNSAID.match(line):
            hidden.append((at, end))
        elif _DASH.match(line) and not in_notes and not (line.startswith("- ") and declares(line[2:])):
            hidden += ((at + start, at + stop) for start, stop in _spoken(line))
        if in_notes or _DEED.match(line):
            notes.append((at, end))
        elif aside := _INLINE_NOTES.search(line):
            notes.append((at + aside.start(), end))
        at = end + 1
    text = blank(folded, hidden, ".")
    text = blank(text, [match.span() for match in _QUOTED.finditer(text) if not _is_a_name(text, match)], ".")
    text = blank(text, [match.span() for match in _THOUGHT.finditer(text)], ".")
    text = blank(text, [match.span() for match in _QUESTION.finditer(text)], ".")
    # A line that ends in the middle of a sentence was wrapped by the page.
    text = re.sub(r"(?<=\b(?:al|el|la|de|mi|su|to|at|my))\n|(?<=\b(?:con|the|del|los))\n|(?<=\b[ay])\n", " ", text)
    of_notes = blank(" " * len(text), notes, "n" * 600) if notes else ""
    found = [_stated(match) for match in _SENTENCE.finditer(text) if not match[0].isspace()]
    return text, [Passage(start, end, "n" in of_notes[start + 1 : start + 3]) for start, end in found]


def _stated(sentence: re.Match[str]) -> tuple[int, int]:
    """With no opening mark, a question starts at the last comma."""
    if sentence[0].endswith("?"):
        return sentence.start(), sentence.start() + max(0, sentence[0].rfind(","))
    return sentence.span()


def _spoken(line: str) -> Iterator[tuple[int, int]]:
    """Dashes take turns to open speech and narration."""
    dashes = [match.start() for match in _DASH.finditer(line)]
    for start, stop in zip(dashes[::2], [*dashes[1::2], len(line)], strict=False):
        yield start, min(stop + 1, len(line))


def _is_a_name(text: str, quoted: re.Match[str]) -> bool:
    """As in `lanzo "rayo de escarcha"`."""
    before = text[max(0, quoted.start() - 12) : quoted.start()]
    is_bare = len(quoted[0].split()) <= 4 and not re.search(r"[!?.,]", quoted[0])
    return (
        is_bare
        and bool(re.search(r"\w $", before))
        and not re.search(r"(?:grit[oa]|digo|dice|says?|shouts?) $", before)
    )
