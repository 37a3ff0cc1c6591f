import shutil

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import inspect

from arbitro.message import ArbitroError
from arbitro.store import backups, revisions, schema
from arbitro.store.database import Database
from tests.store.played import everything, play

NEXT = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "next", "{latest}"


def upgrade():
    with op.batch_alter_table("campaigns", recreate="auto") as campaigns:
        campaigns.add_column(sa.Column("motto", sa.Text()))
        campaigns.alter_column("webhook", nullable=True)
    {more}
"""


@pytest.fixture
def release(tmp_path, monkeypatch):
    """Installs a later release, whose migration alters a table that others refer to."""

    def install(more=""):
        scripts = shutil.copytree(revisions.SCRIPTS, tmp_path / "scripts")
        (scripts / "versions" / "next.py").write_text(NEXT.format(latest=revisions.latest(), more=more))
        monkeypatch.setattr(revisions, "SCRIPTS", scripts)

    return install


def has_motto(database):
    with database.reading() as db:
        return "motto" in [column["name"] for column in inspect(db).get_columns("campaigns")]


def test_the_migrations_make_the_schema(database):
    with database.reading() as db:
        assert compare_metadata(MigrationContext.configure(db), schema.metadata) == []


def test_a_migration_keeps_the_data_and_the_earlier_release_then_refuses_it(place, database, release, monkeypatch):
    play(database, "kosmos")
    before = everything(database)
    release()
    with pytest.raises(ArbitroError, match="earlier version"):
        Database(place, as_it_is=True)
    with Database(place) as upgraded:
        assert (has_motto(upgraded), everything(upgraded)) == (True, before)
    monkeypatch.undo()
    with pytest.raises(ArbitroError, match="newer version"):
        Database(place)


@pytest.mark.parametrize("failure", ["op.execute('DELETE FROM posts'); 1 / 0", "op.execute('DELETE FROM users')"])
def test_a_failed_migration_leaves_the_data_as_it_was(place, database, release, monkeypatch, failure):
    play(database, "kosmos")
    before = everything(database)
    release(failure)
    with pytest.raises(ArbitroError, match="could not be upgraded"):
        Database(place)
    monkeypatch.undo()
    with Database(place) as old:
        assert (has_motto(old), everything(old)) == (False, before)


def test_the_backup_made_before_migrating_takes_the_earlier_release_back(tmp_path, release, monkeypatch):
    with Database(folder := tmp_path / "data") as database:
        play(database, "kosmos")
        before = everything(database)
    release()
    Database(folder).close()
    (automatic,) = (folder / "backups").iterdir()
    backups.back_up(folder, tmp_path / "newer")
    monkeypatch.undo()
    with pytest.raises(ArbitroError, match="newer version"):
        backups.restore(folder, tmp_path / "newer", folder)
    newer = (folder / "arbitro.sqlite3").read_bytes()
    assert backups.restore(folder, automatic, folder).read_bytes() == newer
    with Database(folder) as old:
        assert (has_motto(old), everything(old)) == (False, before)


def test_an_earlier_backup_is_migrated_as_it_is_restored(tmp_path, release):
    with Database(tmp_path / "old") as database:
        play(database, "kosmos")
        before = everything(database)
    backups.back_up(tmp_path / "old", tmp_path / "backup")
    release()
    backups.restore(tmp_path / "new", tmp_path / "backup", tmp_path / "new")
    with Database(tmp_path / "new") as restored:
        assert (has_motto(restored), everything(restored)) == (True, before)
