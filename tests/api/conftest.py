import pytest
from litestar.testing import TestClient

from arbitro.web.app import create_app
from tests.api.callers import Caller, new_token


@pytest.fixture
def http(database):
    with TestClient(create_app(database)) as http:
        yield http


@pytest.fixture
def person(database, http):
    return lambda name: Caller(http, new_token(database, name))


@pytest.fixture
def gm(person):
    return person("Directora").start()


@pytest.fixture
def ana(person, gm):
    return person("Alba").join(gm, "ana")


@pytest.fixture
def beto(person, gm):
    return person("Bruno").join(gm, "beto")
