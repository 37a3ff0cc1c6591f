"""What needs a real server: the example bot, and the event stream."""

import os
import socket
import subprocess
import sys
import threading
from pathlib import Path

import httpx
import pytest
import uvicorn

from arbitro.web.app import create_app
from tests.api.callers import Caller, new_token

BOT = Path(__file__).parents[2] / "docs" / "example" / "bot.py"


@pytest.fixture
def http(database):
    listener = socket.create_server(("127.0.0.1", 0))
    server = uvicorn.Server(uvicorn.Config(create_app(database), log_level="warning", timeout_graceful_shutdown=1))
    thread = threading.Thread(target=server.run, args=([listener],))
    thread.start()
    with httpx.Client(base_url=f"http://127.0.0.1:{listener.getsockname()[1]}", timeout=30, trust_env=False) as http:
        yield http
    server.should_exit = True
    thread.join()


def test_the_example_bot_plays_a_round(database, http):
    gm, player = new_token(database, "Directora"), new_token(database, "Alba")
    tokens = {"ARBITRO_GM_TOKEN": gm, "ARBITRO_PLAYER_TOKEN": player, "NO_PROXY": "127.0.0.1", "PYTHONUTF8": "1"}
    command = [sys.executable, BOT, str(http.base_url).rstrip("/")]
    done = subprocess.run(command, env=os.environ | tokens, capture_output=True, encoding="utf-8", timeout=60)
    assert done.stderr == ""
    lines = done.stdout.splitlines()
    assert (lines[0], lines[-1]) == ("Round 1", "The river runs on.")
    assert "Ana attacks Orc" in done.stdout
    assert Caller(http, player)("GET", "/campaigns/1")["round"]["number"] == 2


def test_the_stream_tells_of_what_a_seat_can_see_and_ends_with_the_seat(http, gm, ana):
    with http.stream("GET", f"/api{ana.home}/events", headers={"Authorization": f"Bearer {ana.token}"}) as reply:
        assert reply.headers["content-type"].startswith("text/event-stream")
        versions = (int(line.removeprefix("data: ")) for line in reply.iter_lines() if line.startswith("data: "))
        first = next(versions)
        gm("POST", "~/scenes/1/posts", text="Solo para mí", to_gm=True)
        gm("POST", "~/scenes/1/posts", text="Para todos")
        assert next(versions) == first + 1
        gm("DELETE", "~/seats/2")
        assert list(versions) == []
