"""The table's words: typed, pasted, photographed and passed on, and never lost."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import TV
from tests.support.cases import ENGLISH, ODD, RUSSIAN
from tests.support.phone import (
    Held,
    button,
    camera_showing,
    card,
    cell,
    cells_of,
    confirm,
    expect_found,
    on_lan,
    paste,
    phone,
    press,
    read_qr,
    roles,
    scan,
    settle,
    show_key,
    show_turns,
    stored,
    words,
)
from webapp.game.codes import format_code
from webapp.game.decks import key_at
from webapp.game.keys import CLASSIC, DUET
from webapp.game.links import key_link
from webapp.game.words import card_name, card_picture

pytestmark = pytest.mark.play
KEY = key_at("words", CLASSIC)


@pytest.mark.parametrize("table", [ENGLISH, RUSSIAN], ids=["English", "Russian"])
def test_a_game_passes_between_phones_by_camera(new_page, playwright, tmp_path, server, table):
    first, base = new_page(device_scale_factor=2), on_lan(server)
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
    show_turns(page, key_link(server.url, KEY, table))
    settle(page)
    assert words(page) == [
        card_name(word) if card_name(word) != card_picture(word) else "" for word in table
    ]
    spills = page.locator(".word").evaluate_all(
        """labels => labels.filter(label => {
          const [inner, outer] = [label, label.closest(".cell")]
            .map(element => element.getBoundingClientRect());
          return inner.top < outer.top || inner.bottom > outer.bottom
            || label.scrollWidth > outer.width + 1;
        }).map(label => label.textContent)"""
    )
    assert spills == []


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
    settle(page)
    grid, first = page.locator(".grid").bounding_box(), card(page, "Stack Overflow").bounding_box()
    assert (first["x"], first["y"]) == (grid["x"], grid["y"])


def test_a_refused_paste_is_kept_and_every_edit_can_be_undone(page, server):
    page.goto(server.url + "#/board")
    paste(page, ", ".join([*ENGLISH, "one more"]))
    expect(page.get_by_role("alert")).to_contain_text("Words found: 26")
    box = page.get_by_label("The 25 words")
    expect(box).to_have_value(re.compile("one more$"))
    box.fill(", ".join(ENGLISH[1:]) + ",")
    press(page, "Use these words")
    expect(page.get_by_role("alert")).to_contain_text("Words found: 24")
    box.fill(", ".join(ENGLISH))
    press(page, "Use these words")

    page.get_by_label("Word A1").fill("Edited")
    press(page, "Undo")
    assert words(page) == ENGLISH
    press(page, "Deal")
    confirm(page, "Deal")
    assert words(page) != ENGLISH
    press(page, "Undo", "Clear", "Cancel")
    assert words(page) == ENGLISH
    press(page, "Clear")
    confirm(page, "Clear")
    assert not any(words(page))
    press(page, "Undo")
    assert words(page) == ENGLISH


def photo_of(table):
    return {"cells": [{"word": word, "doubtful": not word} for word in table]}


def test_a_photo_keeps_covered_words_and_never_wipes_later_typing(new_page, server):
    page = new_page(service_workers="block")
    page.route("**/api/host", lambda route: route.fulfill(json={"photo": True}))
    reader = Held(page, "**/api/photos")
    page.goto(key_link(server.url, KEY, ENGLISH))
    press(page, "Menu", "Edit the words")
    reading = page.get_by_text("Reading the photo")

    def take_photo():
        file = {"name": "table.jpg", "mimeType": "image/jpeg", "buffer": b"a photo"}
        page.get_by_label("Photo").set_input_files(file)
        expect(reading).to_be_in_viewport()

    for _ in range(2):
        take_photo()
        reader.answer(json=photo_of(["", "", *ENGLISH[2:]][::-1]))
        expect(reading).to_have_count(0)
        assert words(page) == ENGLISH

    take_photo()
    page.get_by_label("Word A1").fill("Typed")
    reader.answer(json=photo_of(RUSSIAN))
    assert words(page) == ["Typed", *ENGLISH[1:]]


def test_a_correction_keeps_the_game_and_a_new_board_starts_one(page, server):
    show_key(page, key_link(server.url, KEY, ENGLISH))
    cell(page, *cells_of(KEY, "assassin")).click()
    for table, found in ((["Typo", *ENGLISH[1:]], 1), (RUSSIAN, 0)):
        press(page, "Menu", "Edit the words")
        paste(page, "\n".join(table))
        page.get_by_role("link", name="Done").click()
        press(page, "Show key")
        assert words(page) == table
        expect_found(page, found)
    expect(page.get_by_text("wins")).to_have_count(0)


def test_a_link_asks_before_it_replaces_saved_words(page, server):
    page.goto(key_link(server.url, KEY, ENGLISH))
    button(page, "Show key").wait_for()
    page.goto(key_link(server.url, KEY, RUSSIAN))
    press(page, "Cancel", "Show key")
    assert words(page) == ENGLISH


def test_words_alone_go_to_a_big_screen_that_is_covered_by_hand(new_page, server):
    spymaster, tv = new_page(device_scale_factor=2), new_page(viewport=TV)
    spymaster.goto(key_link(on_lan(server), KEY, ENGLISH))
    link = scan(spymaster, "Menu", "Show the guessers")
    tv.goto(link)
    assert words(tv) == ENGLISH
    assert format_code(KEY) not in link + tv.content() + json.dumps(stored(tv))
    cell(tv, 7).click()
    press(tv, "blue")
    tv.goto(link)
    tv.reload()
    assert roles(tv) == ["blue"]
