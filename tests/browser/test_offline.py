"""The app with its server gone, its updates, and plain HTTP."""

import json

import pytest
from playwright.sync_api import Error, expect

from tests.support.phone import (
    button,
    offline_phone,
    on_lan,
    phone,
    press,
    roles,
)
from tests.support.servers import serve, serve_folder
from webapp.game.decks import key_at
from webapp.game.keys import CLASSIC
from webapp.game.links import key_link

KEY = key_at("offline", CLASSIC)


@pytest.fixture
def exported(cli, tmp_path):
    assert cli("export-site", tmp_path / "www/games/spy").status == 0
    return tmp_path / "www"


@pytest.mark.parametrize("host", ["server", "static"])
def test_with_the_server_gone_an_unseen_code_opens(playwright, tmp_path, exported, cli, host):
    server, path = (
        (serve(tmp_path), "") if host == "server" else (serve_folder(exported), "games/spy/")
    )
    with offline_phone(playwright, tmp_path / "profile", server, path) as page:
        unseen = json.loads(cli("key", "--json").out)
        page.goto(f"{server.url}{path}#{unseen['code']}")
        press(page, "Show key")
        assert roles(page) == json.loads(cli("key", unseen["code"], "--json").out)["cells"]

        page.goto(f"{server.url}{path}index.html?from=qr")
        expect(page.get_by_text("Ready offline")).to_be_visible()
        expect(page.locator(".recent")).to_have_count(1)
        expect(page.get_by_role("link", name="Word lists")).to_have_count(0)
        page.get_by_text("Use a seed").click()
        page.get_by_label("Seed").fill("offline")
        press(page, "New key")
        assert roles(page) == list(KEY.cells)

        press(page, "Menu", "Rules")
        expect(page.get_by_role("heading", name="Duet")).to_be_visible()
        page.goto(f"{server.url}{path}#")
        page.get_by_label("Key code").fill(unseen["code"].lower().replace("-", " "))
        press(page, "Open", "Show key")
        assert roles(page) == unseen["cells"]


def test_the_app_is_installable_and_keeps_at_most_25_files(playwright, tmp_path, server):
    with phone(playwright, tmp_path / "profile") as page:
        page.goto(server.url)
        expect(page.get_by_text("Ready offline")).to_be_visible()
        answer = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
        assert answer["installabilityErrors"] == []
        kept = "caches.keys().then(([name]) => caches.open(name)).then(c => c.keys())"
        assert 10 < page.evaluate(kept + ".then(files => files.length)") <= 25


def test_ready_offline_is_not_said_when_a_file_is_missing(page, exported):
    next(exported.rglob("scanner-*.js")).unlink()
    with serve_folder(exported) as server:
        page.goto(server.url + "games/spy/")
        expect(page.get_by_text("Not saved for offline use")).to_be_visible()


def test_ready_offline_is_not_said_once_the_cache_has_lost_a_file(page, exported):
    with serve_folder(exported) as server:
        page.goto(server.url + "games/spy/")
        expect(page.get_by_text("Ready offline")).to_be_visible()
    page.evaluate(
        "caches.keys().then(([name]) => caches.open(name)).then(c => c.delete('icons/icon.svg'))"
    )
    page.reload()
    expect(page.get_by_text("Not saved for offline use")).to_be_visible()


def test_an_update_waits_until_it_is_asked_in(page, exported, cli, monkeypatch):
    with serve_folder(exported) as server:
        base = server.url + "games/spy/"
        page.goto(key_link(base, KEY))
        expect(page.get_by_text("Ready offline")).to_be_visible()
        page.evaluate("caches.open('another site').then(() => { window.isSamePage = true; })")
        press(page, "Show key")
        page.locator(".cell").first.click()

        monkeypatch.setenv("SPYMASTER_PUBLIC_URL", "https://new.test/")
        assert cli("export-site", exported / "games/spy").status == 0
        page.evaluate(
            """async () => {
              const registration = await navigator.serviceWorker.ready;
              while (!registration.waiting) await registration.update();
            }"""
        )
        assert roles(page) == list(KEY.cells)
        assert page.evaluate("isSamePage")

        page.get_by_role("link", name="Back").click()
        with page.expect_navigation():
            press(page, "Update the app")
        assert "new.test" in page.locator("#site").text_content()
        expect(page.get_by_text("Ready offline")).to_be_visible()
        assert len(names := page.evaluate("caches.keys()")) == 2
        assert "another site" in names
        page.goto(key_link(base, KEY))
        press(page, "Show key")
        expect(page.locator(".cell[aria-pressed=true]")).to_have_count(1)


def test_plain_http_does_what_it_can_and_says_what_it_cannot(page, tmp_path):
    with serve(tmp_path) as server:
        base = on_lan(server)
        page.goto(key_link(base, KEY))
        assert not page.evaluate("isSecureContext")
        expect(page.get_by_text("plain HTTP")).to_contain_text("cannot work offline")
        press(page, "Share")
        page.locator("canvas.qr").screenshot(path=tmp_path / "qr.png")

        page.goto(base + "#/scan")
        expect(page.get_by_role("alert")).to_contain_text("no live camera")
        page.get_by_label("Use a photo of the code").set_input_files(tmp_path / "qr.png")
        press(page, "Show key")
        assert roles(page) == list(KEY.cells)
        page.goto(base)
        press(page, "New key", "Hide")
        expect(page.get_by_text("Ready offline")).to_have_count(0)
        page.wait_for_load_state("networkidle")
    expect(button(page, "Save as image")).to_be_in_viewport(ratio=1)
    with page.expect_download():
        press(page, "Save as image")
    press(page, "Show key")
    assert len(roles(page)) == 25
    with pytest.raises(Error, match="ERR_CONNECTION_REFUSED"):
        page.reload()
