"""Opening the database, and its transactions."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, create_engine, event
from sqlalchemy.exc import DatabaseError

from arbitro.message import ArbitroError, _
from arbitro.store import signals

FILE_NAME = "arbitro.sqlite3"
_WAIT_SECONDS = 30


class Database:
    """SQLite in a data folder, migrated as it is opened."""

    def __init__(self, folder: Path) -> None:
        self.listeners: list[signals.Listener] = []
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            url = URL.create("sqlite", database=str(folder / FILE_NAME))
            self._engine = create_engine(url, connect_args={"timeout": _WAIT_SECONDS})
            event.listen(self._engine, "connect", _configure)
            self._migrate()
        except (OSError, DatabaseError, CommandError) as error:
            detail = str(getattr(error, "orig", None) or error)
            raise ArbitroError(
                _("The data in {folder} cannot be opened ({detail}).", folder=str(folder), detail=detail)
            ) from error

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._engine.begin() as connection:
            connection.exec_driver_sql("BEGIN")
            connection.info["writes"] = False
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """Takes the write lock first, so that what is read within stays true until the commit."""
        with self._engine.begin() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            connection.info["writes"] = True
            try:
                yield connection
            finally:
                sent = signals.take(connection)
        for topic, number in sent.items():
            for listener in self.listeners:
                listener(topic, number)

    def close(self) -> None:
        self._engine.dispose()

    def _migrate(self) -> None:
        config = Config()
        config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
        with self.writing() as connection:
            config.attributes["connection"] = connection
            command.upgrade(config, "head")


def _configure(connection: Any, _record: object) -> None:
    # The driver's own transactions would leave out reads and DDL.
    connection.isolation_level = None
    # The rollback journal, because older SQLite can lose commits in WAL mode.
    for pragma in ("journal_mode = DELETE", "synchronous = FULL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")
