"""Where a step's dice come from: those that players gave, and then dice drawn by address."""

from collections import deque
from collections.abc import Callable
from hashlib import blake2b
from itertools import count
from typing import NamedTuple, TypeAlias

import msgspec

from arbitro.engine.commands import GivenDice


class Address(NamedTuple):
    """What makes a die itself, however the rest of the round goes."""

    beat: int
    roller: str
    cause: str
    purpose: str
    sides: int
    ordinal: int


DiceSource: TypeAlias = Callable[[Address], int]


def keyed_dice(secret: bytes) -> DiceSource:
    """Dice that always show the same face at the same address, and that nobody can foresee without the secret."""
    key = blake2b(secret, digest_size=32).digest()

    def face(address: Address) -> int:
        fair = 2**64 - 2**64 % address.sides
        digests = (blake2b(msgspec.json.encode([address, n]), key=key, digest_size=8).digest() for n in count())
        return next(number for number in map(int.from_bytes, digests) if number < fair) % address.sides + 1

    return face


class Hand:
    """Faces given in advance, by `roller.purpose`. A bare purpose belongs to the owner."""

    def __init__(self, owner: str, given: GivenDice) -> None:
        self.left: dict[str, deque[int]] = {}
        for key, faces in given.items():
            self.left.setdefault(key if "." in key else f"{owner}.{key}", deque()).extend(faces)

    def take(self, key: str) -> int | None:
        faces = self.left.get(key)
        return faces.popleft() if faces else None
