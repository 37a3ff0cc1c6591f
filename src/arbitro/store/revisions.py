"""Which version of the schema a database has, and bringing it to the latest."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from arbitro.message import ArbitroError, _

SCRIPTS = Path(__file__).with_name("migrations")


def latest() -> str | None:
    return ScriptDirectory(SCRIPTS).get_current_head()


def of(db: Connection) -> str | None:
    """None for a database that Árbitro has not used. One of a version unknown here is refused."""
    revision = MigrationContext.configure(db).get_current_revision()
    if revision and revision not in {script.revision for script in ScriptDirectory(SCRIPTS).walk_revisions()}:
        raise ArbitroError(_("This data was saved by a newer version of Árbitro. Upgrade Árbitro to open it."))
    return revision


def upgrade(db: Connection) -> None:
    config = Config(attributes={"connection": db})
    config.set_main_option("script_location", str(SCRIPTS).replace("%", "%%"))
    command.upgrade(config, "head")
