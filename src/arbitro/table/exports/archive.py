"""A ZIP that anyone may have made, read within bounds."""

import codecs
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from arbitro.message import ArbitroError, Value, _
from arbitro.table.exports.layout import MANIFEST

MOST_UNPACKED, LONGEST_PIECE = 4 * 2**30, 16 * 2**20
NOT_AN_EXPORT = _("This is not a campaign exported from Árbitro.")
_ENCRYPTED = 0x1
_ZIP_FAULTS = (BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OverflowError, OSError)


class Damaged(ArbitroError):
    def __init__(self, place: str, cause: Value, line: int | None = None) -> None:
        super().__init__(
            _(
                "The file is damaged, so nothing was imported. {place}[, line {line}]: {cause}",
                place=place,
                line=line,
                cause=cause,
            )
        )


class _Bounded:
    """`ZipFile` reads its whole index at once, however long that claims to be."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file

    def read(self, size: int = -1) -> bytes:
        return self._file.read(min(size, LONGEST_PIECE + 1))

    def __getattr__(self, name: str) -> Any:
        return getattr(self._file, name)


class Archive:
    """Its names are relative to the manifest, since whoever unpacks and packs it again may add a folder."""

    def __init__(self, file: IO[bytes]) -> None:
        file.seek(0)
        if file.read(2) != b"PK":
            raise ArbitroError(NOT_AN_EXPORT)
        with _reading("ZIP"):
            self._zip = ZipFile(_Bounded(file))
        members = self._zip.infolist()
        manifests = [member.filename for member in members if member.filename.rpartition("/")[2] == MANIFEST]
        if len(manifests) != 1:
            raise ArbitroError(NOT_AN_EXPORT)
        if sum(member.file_size for member in members) > MOST_UNPACKED:
            raise ArbitroError(_("Unpacked, the file is larger than {most} MB.", most=MOST_UNPACKED // 2**20))
        # The other methods cannot be unpacked a little at a time.
        if any(each.compress_type not in (ZIP_STORED, ZIP_DEFLATED) or each.flag_bits & _ENCRYPTED for each in members):
            raise Damaged("ZIP", _("it is encrypted, or packed in an unusual way."))
        folder = manifests[0].removesuffix(MANIFEST)
        self.names = {each.filename.removeprefix(folder): each for each in members if each.filename.startswith(folder)}

    def whole(self, name: str) -> bytes:
        with _reading(name), self._zip.open(self.names[name]) as member:
            return _piece(member.read(LONGEST_PIECE + 1), name, None)

    def lines(self, name: str) -> Iterator[tuple[int, bytes]]:
        if name not in self.names:
            return
        with _reading(name), self._zip.open(self.names[name]) as member:
            for number, line in enumerate(iter(lambda: member.readline(LONGEST_PIECE + 1), b""), 1):
                yield number, _piece(line, name, number)


def _piece(data: bytes, name: str, line: int | None) -> bytes:
    if len(data) > LONGEST_PIECE:
        raise Damaged(name, _("it is larger than {most} MB.", most=LONGEST_PIECE // 2**20), line)
    return data.removeprefix(codecs.BOM_UTF8)


@contextmanager
def _reading(name: str) -> Iterator[None]:
    try:
        yield
    except _ZIP_FAULTS:
        raise Damaged(name, _("it is cut short, or does not match its checksum.")) from None
