"""deploy/nginx.conf in a real nginx: the site under a sub-path, behind TLS."""

import json
import os
import re
import shutil
import socket
import subprocess
from pathlib import Path

import pytest
import requests
from playwright.sync_api import expect

from tests.browser.board_page import play
from tests.browser.word_page import WordPage
from tests.support.launch import Launch
from tests.support.processes import eventually, free_port

EXAMPLE = Path(__file__).parents[2] / "deploy/nginx.conf"
AROUND_IT = """
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
    access_log off;
    client_body_temp_path .;
    proxy_temp_path .;
    fastcgi_temp_path .;
    uwsgi_temp_path .;
    scgi_temp_path .;
    include parlour.conf;
}
"""


def program(name):
    found = shutil.which(name, path=f"{os.environ['PATH']}:/usr/sbin")
    if not found:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"{name} is not installed")
    return found


def configure(folder, port, site_port):
    """Changes only what a host would: the ports and the certificate."""
    certify = "req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem"
    name = "-subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([program("openssl"), *certify.split(), *name.split()], cwd=folder, check=True)
    example = EXAMPLE.read_text().replace("listen 443", f"listen 127.0.0.1:{port}")
    example = example.replace(":8000", f":{site_port}").replace("/etc/ssl/example.org", str(folder))
    (folder / "parlour.conf").write_text(example)
    (folder / "nginx.conf").write_text(AROUND_IT)


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("nginx")


@pytest.fixture(scope="module")
def public_url(folder):
    port, site_port = free_port(), free_port()
    url = f"https://127.0.0.1:{port}/games"
    configure(folder, port, site_port)
    nginx = [program("nginx"), "-e", "stderr", "-p", folder, "-c", "nginx.conf"]
    settings = {"PARLOUR_PUBLIC_URL": url, "PARLOUR_TRUSTED_PROXIES": 1}
    with subprocess.Popen(nginx) as proxy:
        site = Launch(folder, folder / "data", port=site_port, **settings)
        try:
            site.opened()
            eventually(lambda: is_listening(port), "nginx")
            yield url
        finally:
            proxy.kill()
            site.stop()


@pytest.fixture
def visitor(public_url, folder):
    """Keeps cookies and names its origin, as a browser does."""
    with requests.Session() as session:
        session.trust_env = False
        session.verify = str(folder / "fullchain.pem")
        session.headers["Origin"] = public_url.removesuffix("/games")
        yield session


def test_every_link_and_file_of_the_pages_is_under_the_sub_path_and_works(public_url, visitor):
    origin = public_url.removesuffix("/games")
    paths = set()
    for page in ("", "/wordle", "/tictactoe", "/api/v1/docs"):
        response = visitor.get(public_url + page)
        assert response.status_code == 200
        assert response.url.startswith(public_url)
        paths |= set(re.findall(r'(?:href|src)="(/[^"#]*)', response.text))
    assert len(paths) > 5
    assert [path for path in paths if not path.startswith("/games/")] == []
    assert [path for path in paths if not visitor.get(origin + path).ok] == []


def test_the_cookie_is_secure_and_a_reply_arrives_on_the_stream(public_url, visitor):
    visitor.get(f"{public_url}/tictactoe")
    games = f"{public_url}/api/v1/tictactoe/games"
    game = visitor.post(games, json={"opponent": "boris", "first": "me"}).json()["id"]
    assert {(cookie.secure, cookie.path.rstrip("/")) for cookie in visitor.cookies} == {
        (True, "/games")
    }

    with visitor.get(f"{games}/{game}/events", stream=True, timeout=60) as events:
        lines = events.iter_lines(chunk_size=None)
        states = (json.loads(line[5:]) for line in lines if line.startswith(b"data:"))
        assert next(states)["you"] == "x"
        assert visitor.post(f"{games}/{game}/moves", json={"cell": 4}).status_code == 200
        assert any(len(state["moves"]) == 2 for state in states)


def test_a_shared_link_leads_back_through_the_proxy(public_url, visitor):
    visitor.get(f"{public_url}/wordle")
    link = visitor.post(f"{public_url}/api/v1/wordle/challenges", json={"word": "crane"})
    assert link.json()["url"].startswith(f"{public_url}/")
    assert visitor.get(link.json()["url"]).status_code == 200
    assert visitor.get(f"{public_url}/qr.svg?path=/wordle").status_code == 200


def test_both_games_can_be_played_in_a_browser(public_url, new_page):
    page = new_page(ignore_https_errors=True)
    WordPage(page).visit(f"{public_url}/wordle?mode=practice").guess("thaws")
    options = {"opponent": "boris", "first": "me"}
    game = page.request.post(f"{public_url}/api/v1/tictactoe/games", data=options).json()
    page.goto(f"{public_url}/tictactoe?game={game['id']}")
    play(page, 0)
    expect(page.locator("#log li")).to_have_text(["a1", "b2"])


def test_metrics_are_not_public(public_url, visitor):
    assert visitor.get(f"{public_url}/readyz").status_code == 200
    assert visitor.get(f"{public_url}/metrics").status_code == 404
