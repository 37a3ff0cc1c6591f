"""The shipped Caddyfile, in Debian's Caddy, on loopback and with a certificate from Caddy's own authority."""

import os
import shutil
import ssl
import subprocess
import time
from pathlib import Path

import httpx
import pytest

from bench.serving import Browser, Server, free_port
from tests.web.client import Client

SHIPPED = Path(__file__).parents[2] / "deploy" / "Caddyfile"
# Nothing is asked of any other host, and nothing is installed.
CLOSED_IN = """{
	admin off
	local_certs
	skip_install_trust
	auto_https disable_redirects
	default_bind 127.0.0.1
	ocsp_stapling off
"""


@pytest.fixture
def site(tmp_path):
    """The server behind it, and a browser that trusts only its authority."""
    if not shutil.which("caddy"):
        pytest.skip("Caddy is not on the PATH")
    address = f"https://127.0.0.1:{free_port()}"
    with Server(tmp_path / "data", "--demo") as server, (tmp_path / "caddy.log").open("w") as log:
        recipe = SHIPPED.read_text().replace("rol.example.org", address).replace(":8000", f":{server.port}")
        recipe = recipe.replace("lb_try_duration 20s", "lb_try_duration 100ms")
        (tmp_path / "Caddyfile").write_text(recipe.replace("{\n", CLOSED_IN, 1))
        home = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(tmp_path))
        caddy = subprocess.Popen(["caddy", "run"], cwd=tmp_path, env=home | {"PATH": os.environ["PATH"]}, stderr=log)
        try:
            yield server.ready(), connected(address, tmp_path / "caddy/pki/authorities/local/root.crt")
        finally:
            caddy.kill()
            caddy.wait()


def connected(address, authority):
    deadline = time.monotonic() + 30
    while True:
        try:
            browser = Browser(address, verify=ssl.create_default_context(cafile=authority), follow_redirects=True)
            browser.get("/health")
            return browser
        except (OSError, httpx.TransportError):
            assert time.monotonic() < deadline
            time.sleep(0.1)


def test_behind_caddy_cookies_are_secure_links_are_right_and_streams_flow(site, tmp_path):
    server, browser = site
    gm, address = Client(browser), str(browser.base_url).rstrip("/")
    setup = gm.get(server.setup_link().removeprefix(server.address)).forms[0]
    gm.send(setup, {"name": "Directora", "password": "un secreto largo"})
    assert "Tus campañas" in gm.page.text
    browser.post("/preferences", data=browser.form(language="en"))
    secure = {cookie.name: cookie.secure for cookie in browser.cookies.jar}
    assert secure == {"arbitro_csrf": True, "arbitro_session": True, "language": True}
    assert browser.get("/").headers["content-encoding"] == "gzip"

    gm.get("/campaigns/1/seats")
    assert f"{address}/join/" in gm.send("invite").source

    with browser.stream("GET", "/campaigns/1/events") as stream:
        versions = (line for line in stream.iter_lines() if line.startswith("data"))
        first = next(versions)
        browser.post("/campaigns/1/scenes/1/posts", data=browser.form(text="Hola"))
        assert next(versions) != first
        # An open stream does not hold up a restart.
        server.process.terminate()
        assert list(versions) == []
        server.process.wait(8)
    assert browser.get("/join/s3cret").status_code == 502
    assert "s3cret" not in (tmp_path / "caddy.log").read_text()
