"""The manual's deployment, for real: nginx with HTTPS and a sub-path, gunicorn, PostgreSQL."""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.cases import ENGLISH
from tests.support.pdf import read_pdf
from tests.support.phone import cell, phone, press, roles, scan, show_key, words
from tests.support.postgres import running_cluster
from tests.support.servers import Server, free_port
from webapp.game.links import parse_key

pytestmark = pytest.mark.postgres
ROOT = Path(__file__).parents[1]
MANUAL = (ROOT / "docs/deploying.md").read_text(encoding="utf-8")
TOOLS = Path(sys.executable).parent


def gunicorn(database_url, log):
    _, *options = shlex.split(re.search(r"^\.venv/bin/gunicorn .*", MANUAL, re.M)[0])
    command = [TOOLS / "gunicorn", *(option.replace("8000", "{port}") for option in options)]
    env = {"SPYMASTER_DATABASE_URL": database_url, "SPYMASTER_PROXIES": 1}
    return Server(command, env, cwd=ROOT, stderr=log)


def nginx(folder, upstream, log):
    certificate = "req -x509 -newkey rsa:2048 -nodes -subj /CN=games.test -keyout privkey.pem"
    command = ["openssl", *certificate.split(), "-out", "fullchain.pem"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    port, block = free_port(), re.search(r"```nginx\n(.*?)```", MANUAL, re.S)[1]
    block = block.replace("443", f"127.0.0.1:{port}").replace(":8000/", f":{upstream}/")
    block = block.replace("/etc/letsencrypt/live/games.example.org", str(folder))
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}} http {{{scratch}{block}}}"
    )
    program = shutil.which("nginx") or TOOLS / "nginx"
    return Server([program, "-e", "stderr", "-c", folder / "nginx.conf"], port=port, stderr=log)


def test_the_manuals_public_server(playwright, tmp_path):
    with (
        (tmp_path / "log").open("w") as log,
        running_cluster() as cluster,
        gunicorn(cluster.new_database(), log) as workers,
        nginx(tmp_path, workers.port, log) as proxy,
        phone(playwright, tmp_path / "profile", "--ignore-certificate-errors") as page,
        phone(playwright, tmp_path / "other", "--ignore-certificate-errors") as spymaster,
    ):
        base = f"https://games.test:{proxy.port}/spymaster/"
        strays = []
        page.on("request", lambda request: request.url.startswith(base) or strays.append(request))
        page.goto(base)
        expect(page.get_by_text("Ready offline")).to_be_visible(timeout=90_000)

        page.goto(base + "lists/new")
        page.get_by_label("Paste your words").fill("\n".join(ENGLISH))
        press(page, "Check the words")
        page.get_by_label("Title").fill("Club")
        page.get_by_role("button", name="Save").click()
        page.get_by_role("link", name="Play on a screen").wait_for()
        edit_token = re.search(r"/spymaster/lists/edit/(\w+)", page.url)[1]
        page.get_by_role("link", name="Play on a screen").click()
        press(page, "New game")
        assert sorted(words(page)) == sorted(ENGLISH)
        assert {cookie["secure"] for cookie in page.context.cookies()} == {True}

        link = scan(page, "Spymasters")
        assert link.startswith(base + "#")
        show_key(spymaster, link)
        cells = parse_key(link).cells
        assert roles(spymaster) == list(cells)
        cell(spymaster, place := cells.index("civilian")).click()
        expect(cell(page, place)).to_have_attribute("data-role", "civilian", timeout=30_000)

        with page.expect_download() as download:
            page.evaluate("location = 'print/keys.pdf?count=1&seed=hush&link=server'")
        [sheet] = read_pdf(download.value.path().read_bytes())
        key = page.evaluate("fetch('api/keys?seed=hush').then(answer => answer.json())")
        assert sheet.qr_codes() == [key["url"]] == [f"{base}#{key['code']}"]
        assert strays == []

    logged = (tmp_path / "log").read_text()
    assert "POST /lists 303" in logged
    assert "POST /api/rooms/<room>/events 200" in logged
    assert edit_token not in logged
    assert "hush" not in logged
