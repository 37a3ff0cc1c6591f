"""Who may open what. Every way into a campaign passes through here."""

from sqlalchemy import Connection

from arbitro.store import games
from arbitro.store.people import User
from arbitro.table.errors import NotFound
from arbitro.table.table import Table

GM = "gm"


def tables_of(db: Connection, user: User) -> list[Table]:
    return [Table(db, campaign) for campaign, role in games.seats_of(db, user.id) if role == GM]


def as_gm(db: Connection, user: User, campaign_id: int) -> Table:
    for campaign, role in games.seats_of(db, user.id, campaign_id) if 0 < campaign_id < 2**31 else ():
        if role == GM:
            return Table(db, campaign)
    raise NotFound
