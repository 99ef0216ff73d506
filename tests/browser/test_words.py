import json

import pytest
from playwright.sync_api import expect

from tests.support.cases import ENGLISH, ODD, RUSSIAN
from tests.support.phone import (
    button,
    camera_showing,
    card,
    paste,
    phone,
    press,
    read_qr,
    roles,
    stored,
    words,
)
from webapp.game.codes import format_code
from webapp.game.decks import key_at
from webapp.game.keys import CLASSIC, DUET
from webapp.game.links import key_link, parse_key

pytestmark = pytest.mark.play
KEY = key_at("words", CLASSIC)


@pytest.mark.parametrize("table", [ENGLISH, RUSSIAN], ids=["English", "Russian"])
def test_a_game_passes_between_phones_by_camera(new_page, playwright, tmp_path, server, table):
    first, base = new_page(device_scale_factor=2), f"http://laptop.test:{server.port}/"
    first.goto(key_link(base, KEY))
    press(first, "Menu", "Add the table's words")
    paste(first, "\n".join(table))
    first.get_by_role("link", name="Done").click()
    press(first, "Share")
    code = first.locator("canvas.qr")
    assert read_qr(code) == key_link(base, KEY, table)

    camera = camera_showing(code.screenshot(), tmp_path / "camera.y4m")
    with phone(playwright, tmp_path / "profile", *camera) as second:
        second.goto(server.url)
        second.get_by_role("link", name="Scan a QR code").click()
        press(second, "Show key")
        assert (roles(second), words(second)) == (list(KEY.cells), table)
        assert second.url == key_link(server.url, KEY)


def test_words_stay_text_and_inside_their_cards(page, server):
    table = [*ODD[:11], "Rindfleischetikettierungsüberwachung", "แมวน้ำลายจุด", *RUSSIAN[-12:]]
    page.goto(key_link(server.url, KEY, table))
    press(page, "Show key", "Menu", "Track turns")
    page.locator(".headline").wait_for()
    assert words(page) == table
    spills = page.locator(".word").evaluate_all(
        """labels => labels.filter(label => {
          const [inner, outer] = [label, label.parentNode].map(e => e.getBoundingClientRect());
          return inner.top < outer.top || inner.bottom > outer.bottom
            || label.scrollWidth > outer.width + 1;
        }).map(label => label.textContent)"""
    )
    assert spills == []
    assert page.locator(".my-words").evaluate("list => list.scrollHeight <= list.clientHeight")


def test_words_are_typed_as_the_player_sees_the_table(page, server):
    key = key_at("words", DUET)
    page.goto(key_link(server.url, key))
    press(page, "Side B", "Show key", "Rotate", "Menu", "Add the table's words")
    page.get_by_label("Word A1").press_sequentially("stack o")
    press(page, "Stack Overflow")
    page.keyboard.type("ice cream\n")
    page.reload()
    assert words(page)[:3] == ["Stack Overflow", "ice cream", ""]
    page.get_by_role("link", name="Done").click()
    press(page, "Show key")
    grid, first = page.locator(".grid").bounding_box(), card(page, "Stack Overflow").bounding_box()
    assert (first["x"], first["y"]) == (grid["x"], grid["y"])


def test_a_refused_paste_is_kept_and_a_deal_can_be_undone(page, server):
    page.goto(server.url + "#/board")
    paste(page, ", ".join([*ENGLISH, "one more"]))
    expect(page.get_by_role("alert")).to_contain_text("26 words")
    page.get_by_label("The 25 words").fill("\n".join(ENGLISH[1:]))
    press(page, "Use these words")
    expect(page.get_by_role("alert")).to_contain_text("24 words")
    page.get_by_label("The 25 words").fill(", ".join(ENGLISH))
    press(page, "Use these words", "Deal", "Deal 25 words")
    expect(page.locator("dialog")).to_have_count(0)
    assert words(page) != ENGLISH
    press(page, "Undo", "Clear", "Clear", "Undo")
    assert words(page) == ENGLISH


def test_a_link_asks_before_it_replaces_saved_words(page, server):
    page.goto(key_link(server.url, KEY, ENGLISH))
    button(page, "Show key").wait_for()
    page.goto(key_link(server.url, KEY, RUSSIAN))
    press(page, "Cancel", "Show key")
    assert words(page) == ENGLISH


def test_the_table_view_gives_words_and_never_learns_the_key(new_page, server):
    tv, spymaster = new_page(viewport={"width": 1920, "height": 1080}), new_page()
    tv.goto(f"http://laptop.test:{server.port}/#/board")
    press(tv, "Deal", "Deal 25 words", "Show on this screen")
    button(tv, "Next game").wait_for()
    dealt = words(tv)
    press(tv, "Spymasters")
    link = read_qr(tv.locator("canvas.qr"))
    press(tv, "Close")

    codes = set()
    for _ in range(2):
        spymaster.goto(link)
        press(spymaster, "Put a key on them", "Draw a new key", "Show key")
        assert words(spymaster) == dealt
        codes.add(format_code(parse_key(spymaster.url)))
    assert len(codes) == 2

    card(tv, dealt[7]).click()
    press(tv, "Blue")
    tv.reload()
    assert roles(tv) == ["blue"]
    assert sorted(stored(tv)) == ["spymaster:board", "spymaster:deck", "spymaster:table"]
    assert set(json.loads(stored(tv)["spymaster:table"])) == {"version", "words", "covers"}

    tv.get_by_role("link", name="Back").click()
    press(tv, "Rotate", "Show on this screen", "Cancel")
    assert (roles(tv), words(tv)) == (["blue"], dealt)

    press(tv, "Next game", "New board")
    expect(tv.locator("[data-role]")).to_have_count(0)
    seen = dealt + words(tv)
    for _ in range(14):
        press(tv, "Next game")
        seen += words(tv)
    assert len(set(seen)) == 400


def test_a_spymaster_sends_words_alone_to_the_big_screen(new_page, server):
    spymaster, tv = new_page(device_scale_factor=2), new_page()
    spymaster.goto(key_link(f"http://laptop.test:{server.port}/", KEY, ENGLISH))
    press(spymaster, "Menu", "Put the words on a big screen")
    tv.goto(read_qr(spymaster.locator("canvas.qr")))
    assert words(tv) == ENGLISH
    assert format_code(KEY) not in tv.url + tv.content() + json.dumps(stored(tv))
