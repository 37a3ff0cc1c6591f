"""Short messages that a transaction sends to whoever is listening, if and when it commits."""

from collections.abc import Callable
from typing import TypeAlias

from sqlalchemy import Connection

# A topic and a number. Listeners are called from any thread, and must not block.
Listener: TypeAlias = Callable[[str, int], None]
# There is something in the outbox.
WORK = "work"
# Signals may have been missed, so every listener has to look for itself.
ANYTHING = "anything"


def gather(db: Connection) -> dict[str, int]:
    """Where the transaction that is beginning will leave its signals."""
    sent: dict[str, int] = {}
    db.info["signals"] = sent
    return sent


def send(db: Connection, topic: str, number: int = 0) -> None:
    db.info["signals"][topic] = number


def seat_topic(campaign_id: int, seat: int) -> str:
    return f"seat.{campaign_id}.{seat}"
