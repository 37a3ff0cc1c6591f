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


def send(db: Connection, topic: str, number: int = 0) -> None:
    db.info.setdefault("signals", {})[topic] = number


def take(db: Connection) -> dict[str, int]:
    sent: dict[str, int] = db.info.pop("signals", {})
    return sent


def seat_topic(campaign_id: int, seat: int) -> str:
    return f"seat.{campaign_id}.{seat}"
