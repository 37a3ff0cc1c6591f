"""Where faces come from: a function from a die's number of sides to the face that it shows."""

from collections.abc import Callable, Iterable
from random import Random
from typing import TypeAlias

from arbitro.dice.expression import DiceError
from arbitro.message import _

Faces: TypeAlias = Callable[[int], int]


def random_faces(seed: int | str | None = None) -> Faces:
    """Unbiased faces, which repeat for a given seed."""
    bits = Random(seed).getrandbits

    def draw(sides: int) -> int:
        width = (sides - 1).bit_length()
        while (face := bits(width)) >= sides:
            pass
        return face + 1

    return draw


def scripted_faces(faces: Iterable[int], then: Faces | None = None) -> Faces:
    """The given faces in order. When they run out `then` takes over, and without it that is an error."""
    script = iter(faces)

    def draw(sides: int) -> int:
        face = next(script, None)
        if face is None:
            if then is None:
                raise DiceError(_("The faces ran out: a d{sides} is still to be rolled.", sides=sides))
            return then(sides)
        if not 1 <= face <= sides:
            raise DiceError(_("A d{sides} has no face {face}.", sides=sides, face=face))
        return face

    return draw
