"""Typed values as stored: a version byte, and then compressed JSON."""

import zlib
from typing import Any

import msgspec

from arbitro.message import ArbitroError, _

VERSION = 1


def pack(value: object) -> bytes:
    return bytes([VERSION]) + zlib.compress(msgspec.json.encode(value))


def unpack(blob: bytes, declared: Any) -> Any:
    if blob[0] > VERSION:
        raise ArbitroError(_("This data was saved by a newer version of Árbitro."))
    return msgspec.json.decode(zlib.decompress(blob[1:]), type=declared)
