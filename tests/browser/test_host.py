import json

from playwright.sync_api import expect

from tests.support.phone import button, press, read_qr, roles, stored
from tests.support.servers import free_port, serve
from webapp.game.codes import format_code, parse_code
from webapp.game.decks import deck
from webapp.game.keys import PICTURES


def test_a_seeded_deck_goes_by_qr_code_to_a_phone(new_page, server):
    host, spymaster = new_page(viewport={"width": 1280, "height": 720}), new_page()
    base = f"http://laptop.test:{server.port}/"
    host.goto(base)
    host.get_by_label("Pictures").check()
    host.get_by_text("Use a seed").click()
    expect(host.get_by_label("Seed")).to_have_attribute("autocapitalize", "none")
    host.get_by_label("Seed").fill("Orbit-mall ")
    press(host, "New key")
    for key in deck("orbit-mall", PICTURES, 2):
        expect(host.get_by_text(format_code(key))).to_be_visible()
        link = read_qr(host.locator("canvas.qr"))
        assert link == f"{base}#{format_code(key)}"
        spymaster.goto(link)
        press(spymaster, "Show key")
        assert roles(spymaster) == list(key.cells)
        press(host, "Next key")
    expect(host.get_by_role("heading", name="Spymasters only")).to_be_visible()
    expect(host.locator("[data-role]")).to_have_count(0)
    assert "orbit" not in (host.url + host.inner_text("body") + json.dumps(stored(host))).lower()
    host.get_by_role("link", name="Print key cards").click()
    expect(host.locator("[name=seed]")).to_have_value("Orbit-mall")


def test_the_code_covers_itself_and_a_reload_keeps_the_key(page, server):
    page.clock.install()
    page.goto(server.url)
    press(page, "New key")
    code = page.locator(".caption.code").inner_text()
    for cover in (lambda: page.clock.fast_forward(31_000), page.reload):
        cover()
        button(page, "Show QR code").wait_for()
        assert code not in page.content()
        press(page, "Show QR code")
        expect(page.get_by_text(code)).to_be_visible()


def test_with_no_address_for_phones_the_remedy_is_given(page, server):
    page.goto(server.url)
    press(page, "New key")
    expect(page.get_by_text("Phones cannot reach this computer")).to_contain_text("--lan")
    assert parse_code(read_qr(page.locator("canvas.qr"))).variant.name == "classic"


def test_the_present_public_address_is_used_from_localhost(page, tmp_path):
    port = free_port()
    for address in ("https://pages.test/spy", "https://moved.test"):
        with serve(tmp_path, port, public_url=address) as server:
            page.goto(server.url)
            expect(page.get_by_text("Ready offline")).to_be_visible()
            press(page, "New key")
            assert read_qr(page.locator("canvas.qr")).startswith(f"{address}/#")


def test_a_mistyped_code_is_explained_and_kept(page, server):
    page.goto(server.url)
    page.get_by_label("Key code").fill("ZZZ-ZZZ-ZZZ")
    press(page, "Open")
    expect(page.get_by_role("alert")).to_contain_text("typo")
    expect(page.get_by_label("Key code")).to_have_value("ZZZ-ZZZ-ZZZ")
