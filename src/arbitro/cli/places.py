"""Where the commands that run a server find its data."""

import os
from pathlib import Path
from typing import Annotated, TypeAlias

from cyclopts import Parameter
from platformdirs import user_data_path

from arbitro.store.database import Place

Data: TypeAlias = Annotated[
    Path | None, Parameter(env_var="ARBITRO_DATA", help="The data folder; by default, the platform's usual one.")
]


def folder_of(data: Path | None) -> Path:
    return data.expanduser() if data else user_data_path("arbitro", appauthor=False)


def database_url() -> str:
    return os.environ.get("ARBITRO_DATABASE_URL", "").strip()


def place_of(data: Path | None) -> Place:
    return database_url() or folder_of(data)
