"""The first tables."""

from alembic import op
from sqlalchemy import Boolean, Column, ForeignKey, Integer, LargeBinary, Text

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table("settings", Column("key", Text, primary_key=True), Column("value", Text, nullable=False))
    op.create_table(
        "users",
        Column("id", Integer, primary_key=True),
        Column("name", Text, nullable=False),
        Column("login", Text, nullable=False, unique=True),
        Column("password_hash", Text, nullable=False),
        Column("is_owner", Boolean, nullable=False),
    )
    op.create_table(
        "sessions",
        Column("token_hash", Text, primary_key=True),
        Column("user_id", Integer, ForeignKey("users.id"), nullable=False),
        Column("expires_at", Integer, nullable=False),
        Column("flash", LargeBinary),
    )
    op.create_table(
        "campaigns",
        Column("id", Integer, primary_key=True),
        Column("name", Text, nullable=False),
        Column("ruleset", Text, nullable=False),
        Column("dice_key", LargeBinary, nullable=False),
        Column("head_id", Integer),
    )
    op.create_table(
        "seats",
        Column("user_id", Integer, ForeignKey("users.id"), primary_key=True),
        Column("campaign_id", Integer, ForeignKey("campaigns.id"), primary_key=True),
        Column("role", Text, nullable=False),
    )
    op.create_table(
        "steps",
        Column("id", Integer, primary_key=True),
        Column("campaign_id", Integer, ForeignKey("campaigns.id"), nullable=False, index=True),
        Column("parent_id", Integer, ForeignKey("steps.id"), index=True),
        Column("number", Integer, nullable=False),
        Column("published_at", Integer, nullable=False),
        Column("draft_slot", Text),
        Column("command", LargeBinary, nullable=False),
        Column("entries", LargeBinary, nullable=False),
        Column("state", LargeBinary, nullable=False),
    )
    op.create_table(
        "drafts",
        Column("campaign_id", Integer, ForeignKey("campaigns.id"), primary_key=True),
        Column("slot", Text, primary_key=True),
        Column("is_pending", Boolean, nullable=False),
        Column("body", LargeBinary, nullable=False),
    )
    op.create_table(
        "own_content",
        Column("campaign_id", Integer, ForeignKey("campaigns.id"), primary_key=True),
        Column("shelf", Text, primary_key=True),
        Column("key", Text, primary_key=True),
        Column("body", LargeBinary, nullable=False),
    )
    op.create_table(
        "submissions",
        Column("user_id", Integer, ForeignKey("users.id"), primary_key=True),
        Column("token", Text, primary_key=True),
        Column("location", Text, nullable=False),
    )
