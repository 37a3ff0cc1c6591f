from tests.web.conftest import gm, state, stranger  # noqa: F401
