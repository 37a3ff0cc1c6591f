import pytest

from arbitro.cli import app


@pytest.fixture
def arbitro(capsys):
    def run(*arguments):
        status = app(list(map(str, arguments)), result_action="return_value")
        output = capsys.readouterr()
        return status, output.out + output.err

    return run
