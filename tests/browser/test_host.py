"""The first screen and the host's deck: making keys, and getting them to phones."""

import json

import numpy
import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.support.browser import TV
from tests.support.phone import (
    Held,
    button,
    cell,
    cells_of,
    expect_found,
    on_lan,
    press,
    read_qr,
    roles,
    show_key,
)
from tests.support.servers import free_port, serve
from webapp.game.codes import format_code
from webapp.game.decks import deck, key_at
from webapp.game.keys import CLASSIC, PICTURES
from webapp.game.links import key_link

KEY = key_at("host", CLASSIC)
CODE = format_code(KEY)


def test_a_seeded_deck_goes_by_qr_code_to_a_phone(new_page, server):
    host, spymaster, base = new_page(viewport=TV), new_page(), on_lan(server)
    host.goto(base)
    host.get_by_label("Pictures").check()
    host.get_by_text("Use a seed").click()
    expect(host.get_by_label("Seed")).to_have_attribute("autocapitalize", "none")
    host.get_by_label("Seed").fill("Orbit-mall ")
    press(host, "New key")
    keys = list(deck("orbit-mall", PICTURES, 3))
    for key in keys[:2]:
        expect(host.get_by_text(format_code(key))).to_be_visible()
        link = read_qr(host.locator("canvas.qr"))
        assert link == key_link(base, key)
        show_key(spymaster, link)
        assert roles(spymaster) == list(key.cells)
        press(host, "Next key")
    expect(host.locator("[data-role]")).to_have_count(0)
    assert "orbit" not in (host.url + host.inner_text("body")).lower()

    press(host, "Previous key")
    host.goto(base)
    host.get_by_role("link", name="Your deck").click()
    press(host, "Show QR code")
    expect(host.get_by_text(format_code(keys[1]))).to_be_visible()
    host.get_by_role("link", name="Print key cards").click()
    expect(host.locator("[name=seed]")).to_have_value("Orbit-mall")


def test_a_phone_shows_its_new_key_and_keeps_the_evenings_score(page, server):
    page.goto(server.url)
    page.get_by_text("Use a seed").click()
    page.get_by_label("Seed").fill("0")
    press(page, "New key")
    for won, key in enumerate(deck("0", CLASSIC, 2), 1):
        page.wait_for_url(key_link(server.url, key))
        assert roles(page) == list(key.cells)
        for place in cells_of(key, "red"):
            cell(page, place).click()
        expect(page.locator(".score")).to_have_text(f"Tonight: Red {won}, Blue 0")
        press(page, "Next key")
    expect_found(page, 0)


def test_back_and_next_key_again_stay_in_a_seeded_deck(page, server):
    first, second, third = (key_link(server.url, key) for key in deck("0", CLASSIC, 3))
    page.goto(server.url)
    page.get_by_text("Use a seed").click()
    page.get_by_label("Seed").fill("0")
    press(page, "New key", "Next key")
    expect(page).to_have_url(second)
    page.go_back()
    expect(page).to_have_url(first)
    press(page, "Show key", "Next key")
    expect(page).to_have_url(second)
    expect(page.get_by_role("heading", name="Key")).to_be_focused()
    press(page, "Next key")
    expect(page).to_have_url(third)


def test_a_scanned_keys_next_key_says_that_no_other_phone_has_it(page, server):
    show_key(page, key_link(server.url, KEY))
    press(page, "Next key")
    note = page.get_by_text("Only this phone has the new key")
    expect(note).to_be_in_viewport()
    share = button(page, "Share").bounding_box()
    assert note.bounding_box()["y"] >= share["y"] + share["height"]


def test_a_double_tap_leaves_open_the_sheet_that_it_opened(page, server):
    page.goto(server.url)
    press(page, "New key", "Menu", "Close")
    button(page, "Menu").dblclick(delay=50)
    expect(page.get_by_role("dialog")).to_be_visible()
    page.mouse.click(5, 5)
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_the_code_covers_itself_and_a_reload_keeps_the_key(new_page, server):
    page = new_page(viewport=TV)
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
    press(page, "New key", "Share")
    remedy = page.get_by_text("Phones cannot reach this computer")
    expect(remedy).to_contain_text("--lan")
    expect(remedy).to_be_in_viewport(ratio=1)


def test_the_present_public_address_is_used_from_localhost(page, tmp_path):
    port = free_port()
    for address in ("https://pages.test/spy", "https://moved.test"):
        with serve(tmp_path, port, public_url=address) as server:
            page.goto(server.url)
            expect(page.get_by_text("Ready offline")).to_be_visible()
            press(page, "New key", "Share")
            assert read_qr(page.locator("canvas.qr")).startswith(f"{address}/#")


def test_the_host_chooses_among_addresses_and_a_lost_answer_is_asked_again(new_page, server):
    page = new_page(viewport=TV, service_workers="block")
    addresses = ["http://bridge.test:8000/", "http://wifi.test:8000/"]
    host, answer = Held(page, "**/api/host"), {"public_url": None, "addresses": addresses}
    page.goto(server.url)
    press(page, "New key")
    host.wait().abort()
    expect(page.get_by_text("The server did not answer")).to_be_visible()
    expect(page.get_by_text("Phones cannot reach")).to_have_count(0)

    press(page, "Try again")
    host.answer(json=answer)
    assert read_qr(page.locator("canvas.qr")).startswith(addresses[0])
    page.get_by_label("try another address").select_option(addresses[1])
    press(page, "Next key")
    host.answer(json=answer)
    assert read_qr(page.locator("canvas.qr")).startswith(addresses[1])


def test_a_late_answer_leaves_the_next_screen_alone(new_page, server):
    page = new_page(viewport=TV, service_workers="block")
    host, lists = Held(page, "**/api/host"), Held(page, "**/data/lists-*.json")
    page.goto(server.url)
    for start, held in (("New key", host), ("New game", lists)):
        press(page, start)
        page.goto(server.url + "#/rules")
        held.answer()
        expect(page.get_by_role("heading", name="An example game")).to_be_visible()
        expect(page.locator("canvas.qr")).to_have_count(0)
        page.get_by_role("link", name="Back").click()
    button(page, "New game").wait_for()
    expect(page.get_by_role("link", name="The table")).to_have_count(0)


def test_a_code_opens_however_a_keyboard_wrote_it(page, server, cli):
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in CODE)
    for typed in (CODE.replace("-", "\N{EN DASH}"), CODE.lower().replace("-", "\xa0"), wide):
        page.goto(server.url + "#")
        page.get_by_label("Key code").fill(typed)
        press(page, "Open", "Show key")
        assert roles(page) == list(KEY.cells)

        page.goto("about:blank")
        show_key(page, f"{server.url}#{typed}")
        assert roles(page) == list(KEY.cells)
        escaped = page.evaluate("link => new URL(link).href", f"{server.url}#{typed}")
        assert json.loads(cli("key", escaped, "--json").out)["code"] == CODE


def test_a_mistyped_code_is_explained_and_kept(page, server):
    page.goto(server.url)
    page.get_by_label("Key code").fill("ZZZ-ZZZ-ZZZ")
    press(page, "Open")
    expect(page.get_by_role("alert")).to_contain_text("typo")
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=0.9)
    expect(page.get_by_label("Key code")).to_have_value("ZZZ-ZZZ-ZZZ")


@pytest.mark.parametrize(
    "text", ["WIFI:S:Home;T:WPA;P:secret;;", "https://menu.test/#lunch", "123456789"]
)
def test_somebody_elses_qr_code_is_called_that(page, server, tmp_path, text):
    barcode = zxingcpp.create_barcode(text, zxingcpp.BarcodeFormat.QRCode)
    Image.fromarray(numpy.array(barcode.to_image(scale=8))).save(tmp_path / "qr.png")
    page.goto(server.url + "#/scan")
    expect(page.get_by_role("alert")).to_contain_text("camera is not available")
    page.get_by_label("Use a photo of the code").set_input_files(tmp_path / "qr.png")
    expect(page.get_by_role("alert")).to_have_text("That QR code is not one of Spymaster's.")


def test_overlong_words_and_a_refused_clipboard_are_each_named(page, server):
    page.add_init_script("Clipboard.prototype.writeText = () => Promise.reject(new Error())")
    page.goto(key_link(server.url, KEY, [chr(0x4E00 + n) * 40 for n in range(25)]))
    press(page, "Share")
    expect(page.get_by_role("alert")).to_contain_text("too long for a QR code")
    press(page, "Copy link")
    expect(page.get_by_text("did not allow copying")).to_be_in_viewport()
