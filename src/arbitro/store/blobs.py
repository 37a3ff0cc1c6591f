"""Typed values as stored: a version byte, and then compressed JSON."""

import zlib
from typing import Any

import msgspec

from arbitro.message import ArbitroError, _

VERSION = 1


def pack(value: object) -> bytes:
    return from_json(msgspec.json.encode(value))


def unpack(blob: bytes, declared: Any) -> Any:
    return msgspec.json.decode(as_json(blob), type=declared)


def from_json(json: bytes) -> bytes:
    return bytes([VERSION]) + zlib.compress(json)


def as_json(blob: bytes) -> bytes:
    if blob[0] > VERSION:
        raise ArbitroError(_("This data was saved by a newer version of Árbitro."))
    return zlib.decompress(blob[1:])
