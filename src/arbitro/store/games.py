"""Queries about campaigns: their seats, steps, drafts and own content."""

from typing import Any

from msgspec import Struct
from sqlalchemy import Connection, delete, insert, select, update

from arbitro.engine.log import Entry
from arbitro.store.blobs import pack, unpack
from arbitro.store.schema import campaigns, drafts, own_content, seats, steps


class Campaign(Struct):
    id: int
    name: str
    ruleset: str
    dice_key: bytes
    head_id: int


class StoredStep(Struct, frozen=True):
    id: int
    parent_id: int | None
    number: int
    draft_slot: str | None
    entries: list[Entry]


_STEP = (steps.c.id, steps.c.parent_id, steps.c.number, steps.c.draft_slot, steps.c.entries)


def add_campaign(db: Connection, name: str, ruleset: str, dice_key: bytes) -> Campaign:
    values = {"name": name, "ruleset": ruleset, "dice_key": dice_key, "head_id": 0}
    return Campaign(**db.execute(insert(campaigns).values(values).returning(campaigns)).one()._asdict())


def add_seat(db: Connection, user_id: int, campaign_id: int, role: str) -> None:
    db.execute(insert(seats).values(user_id=user_id, campaign_id=campaign_id, role=role))


def seats_of(db: Connection, user_id: int, campaign_id: int | None = None) -> list[tuple[Campaign, str]]:
    query = (
        select(seats.c.role, campaigns)
        .join(campaigns)
        .where(seats.c.user_id == user_id)
        .order_by(campaigns.c.id.desc())
    )
    if campaign_id is not None:
        query = query.where(campaigns.c.id == campaign_id)
    return [(Campaign(*row[1:]), row[0]) for row in db.execute(query)]


def add_step(
    db: Connection,
    campaign: Campaign,
    now: int,
    draft_slot: str | None,
    command: object,
    entries: list[Entry],
    state: object,
) -> None:
    """Adds a child of the head, and makes it the head."""
    parent_number = db.scalar(select(steps.c.number).where(steps.c.id == campaign.head_id))
    added = insert(steps).values(
        campaign_id=campaign.id,
        parent_id=campaign.head_id or None,
        number=0 if parent_number is None else parent_number + 1,
        published_at=now,
        draft_slot=draft_slot,
        command=pack(command),
        entries=pack(entries),
        state=pack(state),
    )
    move_head(db, campaign, db.execute(added.returning(steps.c.id)).scalar_one())


def move_head(db: Connection, campaign: Campaign, step_id: int) -> None:
    campaign.head_id = step_id
    db.execute(update(campaigns).where(campaigns.c.id == campaign.id).values(head_id=step_id))


def state_at(db: Connection, campaign: Campaign, step_id: int, declared: Any) -> Any:
    blob = db.scalar(select(steps.c.state).where(steps.c.id == step_id, steps.c.campaign_id == campaign.id))
    return unpack(blob, declared) if blob else None


def lineage(db: Connection, campaign: Campaign, step_id: int, most: int) -> list[StoredStep]:
    """A step and its ancestors, newest first."""
    chain = (
        select(steps.c.id, steps.c.parent_id, steps.c.number.label("top"))
        .where(steps.c.id == step_id, steps.c.campaign_id == campaign.id)
        .cte(recursive=True)
    )
    older = select(steps.c.id, steps.c.parent_id, chain.c.top).join(chain, steps.c.id == chain.c.parent_id)
    chain = chain.union_all(older.where(steps.c.number > chain.c.top - most))
    query = select(*_STEP).join(chain, steps.c.id == chain.c.id).order_by(steps.c.number.desc())
    return [_step(row) for row in db.execute(query)]


def latest_child(db: Connection, step_id: int) -> StoredStep | None:
    row = db.execute(select(*_STEP).where(steps.c.parent_id == step_id).order_by(steps.c.id.desc()).limit(1)).first()
    return _step(row) if row else None


def _step(row: Any) -> StoredStep:
    return StoredStep(row.id, row.parent_id, row.number, row.draft_slot, unpack(row.entries, list[Entry]))


def draft(db: Connection, campaign: Campaign, slot: str, declared: Any) -> Any:
    blob = db.scalar(select(drafts.c.body).where(drafts.c.campaign_id == campaign.id, drafts.c.slot == slot))
    return unpack(blob, declared) if blob else None


def pending_drafts(db: Connection, campaign: Campaign, declared: Any) -> dict[str, Any]:
    query = select(drafts.c.slot, drafts.c.body).where(drafts.c.campaign_id == campaign.id, drafts.c.is_pending)
    return {slot: unpack(body, declared) for slot, body in db.execute(query)}


def put_draft(db: Connection, campaign: Campaign, slot: str, body: object, is_pending: bool) -> None:
    drop_draft(db, campaign, slot)
    db.execute(insert(drafts).values(campaign_id=campaign.id, slot=slot, is_pending=is_pending, body=pack(body)))


def drop_draft(db: Connection, campaign: Campaign, slot: str) -> None:
    db.execute(delete(drafts).where(drafts.c.campaign_id == campaign.id, drafts.c.slot == slot))


def content(db: Connection, campaign: Campaign, shelf: str) -> dict[str, dict[str, Any]]:
    query = select(own_content.c.key, own_content.c.body).where(
        own_content.c.campaign_id == campaign.id, own_content.c.shelf == shelf
    )
    return {key: unpack(body, dict[str, Any]) for key, body in db.execute(query.order_by(own_content.c.key))}


def put_content(db: Connection, campaign: Campaign, shelf: str, key: str, body: dict[str, Any] | None) -> None:
    place = {"campaign_id": campaign.id, "shelf": shelf, "key": key}
    db.execute(delete(own_content).filter_by(**place))
    if body is not None:
        db.execute(insert(own_content).values(**place, body=pack(body)))
