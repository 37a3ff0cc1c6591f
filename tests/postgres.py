"""A PostgreSQL cluster of the tests' own, in a temporary folder, reached only through its socket there."""

import itertools
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import psycopg

from arbitro.store.database import Database


def programs():
    """Debian keeps them off the PATH."""
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return found and Path(found).resolve().parent


class Cluster:
    def __init__(self):
        self.folder, self._numbers = Path(tempfile.mkdtemp(prefix="arbitro-pg-")), itertools.count()
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self.folder, self._user)
        self._run("initdb", "--username=arbitro", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync")
        self.start()
        self._execute("CREATE DATABASE migrated")
        Database(self._url("migrated")).close()

    def start(self):
        options = f"-c listen_addresses= -c unix_socket_directories={self.folder} -c fsync=off"
        self._run("pg_ctl", "start", "--wait", "--log", self.folder / "log", "--options", options)

    def stop(self):
        """Without warning its clients or saving its work, as in a crash."""
        self._run("pg_ctl", "stop", "--mode=immediate")

    def remove(self):
        self.stop()
        shutil.rmtree(self.folder)

    def new_database(self, template="migrated"):
        name = f"test_{next(self._numbers)}"
        self._execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return self._url(name)

    def drop_database(self, url):
        self._execute(f"DROP DATABASE {psycopg.conninfo.conninfo_to_dict(url)['dbname']} WITH (FORCE)")

    def _url(self, name):
        return f"postgresql://arbitro@/{name}?host={self.folder}&port=5432"

    def _execute(self, statement):
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def _run(self, program, *arguments):
        command = [programs() / program, "--pgdata", self.folder / "data", *arguments]
        subprocess.run(command, user=self._user, cwd=self.folder, check=True, stdout=subprocess.DEVNULL)
