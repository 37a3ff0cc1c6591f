"""All of one campaign's rows, on their way out of a database or into one."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import itemgetter
from typing import IO, Any, TypeAlias

from msgspec import msgpack
from sqlalchemy import Connection, select

from arbitro.store import rows
from arbitro.store.schema import metadata

# Without its `campaign_id`.
Row: TypeAlias = dict[str, Any]


class Spool:
    """Rows waiting in a temporary file, so that no transaction stays open for the slow work on them."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file, self.size = file, 0

    def add(self, table: str, row: Row) -> None:
        packed = msgpack.encode((table, row))
        self.size += self._file.write(len(packed).to_bytes(4) + packed)

    def tables(self) -> Iterator[tuple[str, Iterator[Row]]]:
        for table, pairs in groupby(self._pairs(), itemgetter(0)):
            yield table, map(itemgetter(1), pairs)

    def _pairs(self) -> Iterator[tuple[str, Row]]:
        self._file.seek(0)
        while length := self._file.read(4):
            yield msgpack.decode(self._file.read(int.from_bytes(length)))


def take_out(db: Connection, campaign_id: int, tables: Iterable[str], spool: Spool) -> None:
    for name in tables:
        table = metadata.tables[name]
        query = select(*(column for column in table.c if column.name != "campaign_id"))
        for row in rows.each(db, query.where(table.c.campaign_id == campaign_id).order_by(*table.primary_key)):
            spool.add(name, row)


def put_in(db: Connection, campaign_id: int, spool: Spool) -> None:
    for name, found in spool.tables():
        rows.add_all(db, metadata.tables[name], (row | {"campaign_id": campaign_id} for row in found))
