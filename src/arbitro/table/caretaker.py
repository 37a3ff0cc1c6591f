"""The threads that meet deadlines and empty the outbox. All that they know is in the database."""

import logging
import threading
import time
from collections.abc import Callable

from arbitro.store import signals
from arbitro.store.database import Database
from arbitro.table import alarms
from arbitro.table.config import Config
from arbitro.table.delivery import outbox

LOOK_SECONDS = 15.0


class Caretaker:
    """Two threads, so that a slow mail server delays no deadline."""

    def __init__(self, database: Database, config: Config) -> None:
        self._database, self._config = database, config
        self._stopping, self._mail_came = threading.Event(), threading.Event()
        jobs = ((self._ring, self._stopping), (self._deliver, self._mail_came))
        self._threads = [threading.Thread(target=self._repeat, args=job, daemon=True) for job in jobs]

    def start(self) -> None:
        self._database.listeners.append(self._hear)
        for thread in self._threads:
            thread.start()

    def stop(self) -> None:
        self._database.listeners.remove(self._hear)
        self._stopping.set()
        self._mail_came.set()
        for thread in self._threads:
            thread.join(LOOK_SECONDS)

    def _hear(self, topic: str, _number: int) -> None:
        if topic in (signals.WORK, signals.ANYTHING):
            self._mail_came.set()

    def _repeat(self, job: Callable[[], float | None], rouser: threading.Event) -> None:
        while not self._stopping.is_set():
            try:
                pause = job()
            except Exception:
                logging.getLogger("arbitro").exception("Background work failed")
                pause = None
            rouser.wait(LOOK_SECONDS if pause is None else min(pause, LOOK_SECONDS))

    def _ring(self) -> None:
        alarms.ring(self._database, int(time.time()))

    def _deliver(self) -> float | None:
        self._mail_came.clear()
        return 0 if self._stopping.is_set() else outbox.send_next(self._database, self._config)
