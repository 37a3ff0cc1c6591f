from tests.web.conftest import database, gm, state, stranger  # noqa: F401
