"""`arbitro roll`."""

import re

import msgspec

from arbitro.cli.output import fail, print_json
from arbitro.dice import DiceError, Throw, random_faces, roll, scripted_faces
from arbitro.message import _
from arbitro.text.voice import Language, Voice


def print_roll(expression: str, seed: str | None, faces: str | None, as_json: bool, language: Language) -> int:
    voice = Voice(language)
    try:
        given = iter(_read_faces(faces or ""))
        rolled = roll(expression, scripted_faces(given, then=random_faces(seed)))
    except DiceError as error:
        return fail(error.message, voice, as_json)
    unused = list(given)
    if as_json:
        print_json({"expression": expression, **msgspec.to_builtins(rolled), "unused": unused})
        return 0
    throws = "; ".join(map(_shown, rolled.throws))
    print(f"{expression.strip()} = {rolled.total}" + (f"   {throws}" if throws else ""))
    if unused:
        print(voice.say(_("Faces left unused: {faces}.", faces=unused)))
    return 0


def _read_faces(text: str) -> list[int]:
    words = re.findall(r"[^\s,;]+", text)
    for word in words:
        if not re.fullmatch(r"-?[0-9]{1,9}", word):
            raise DiceError(_("--faces takes whole numbers such as 3,5, not “{value}”.", value=word))
    return list(map(int, words))


def _shown(throw: Throw) -> str:
    """Dropped faces go in parentheses."""
    dropped = set(throw.dropped)
    faces = (f"({face})" if index in dropped else str(face) for index, face in enumerate(throw.faces))
    return f"{throw.notation}: {' '.join(faces)}"
