"""The tables. A change here needs a migration; a test compares the two."""

from sqlalchemy import Boolean, Column, ForeignKey, Integer, LargeBinary, MetaData, Table, Text

metadata = MetaData()

settings = Table("settings", metadata, Column("key", Text, primary_key=True), Column("value", Text, nullable=False))

users = Table(
    "users",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("login", Text, nullable=False, unique=True),
    Column("password_hash", Text, nullable=False),
    Column("is_owner", Boolean, nullable=False),
)

# Only a hash of each token is kept, so a copy of the database signs nobody in.
sessions = Table(
    "sessions",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("user_id", ForeignKey("users.id"), nullable=False),
    Column("expires_at", Integer, nullable=False),
    Column("flash", LargeBinary),
)

campaigns = Table(
    "campaigns",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("ruleset", Text, nullable=False),
    Column("dice_key", LargeBinary, nullable=False),
    Column("head_id", Integer),
)

seats = Table(
    "seats",
    metadata,
    Column("user_id", ForeignKey("users.id"), primary_key=True),
    Column("campaign_id", ForeignKey("campaigns.id"), primary_key=True),
    Column("role", Text, nullable=False),
)

# A tree: undoing moves the campaign's head to an ancestor, and deletes nothing.
steps = Table(
    "steps",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("campaign_id", ForeignKey("campaigns.id"), nullable=False, index=True),
    Column("parent_id", ForeignKey("steps.id"), index=True),
    Column("number", Integer, nullable=False),
    Column("published_at", Integer, nullable=False),
    Column("draft_slot", Text),
    Column("command", LargeBinary, nullable=False),
    Column("entries", LargeBinary, nullable=False),
    Column("state", LargeBinary, nullable=False),
)

drafts = Table(
    "drafts",
    metadata,
    Column("campaign_id", ForeignKey("campaigns.id"), primary_key=True),
    Column("slot", Text, primary_key=True),
    Column("is_pending", Boolean, nullable=False),
    Column("body", LargeBinary, nullable=False),
)

own_content = Table(
    "own_content",
    metadata,
    Column("campaign_id", ForeignKey("campaigns.id"), primary_key=True),
    Column("shelf", Text, primary_key=True),
    Column("key", Text, primary_key=True),
    Column("body", LargeBinary, nullable=False),
)

# Each form's one-time token, written with what the form did, so that sending it twice has one effect.
submissions = Table(
    "submissions",
    metadata,
    Column("user_id", ForeignKey("users.id"), primary_key=True),
    Column("token", Text, primary_key=True),
    Column("location", Text, nullable=False),
)
