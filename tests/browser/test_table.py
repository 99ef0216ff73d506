"""The table's screen by itself: playing, dealing, and working it with keys."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser import TV
from tests.support.list_forms import add_list
from tests.support.phone import (
    button,
    cell,
    cells_of,
    confirm,
    deal,
    expect_turn,
    give,
    guess,
    key_on,
    offline_phone,
    on_lan,
    press,
    roles,
    stored,
    words,
)
from tests.support.servers import serve, serve_folder
from webapp.game.codes import format_code
from webapp.game.words import card_name
from webapp.wordlists.builtin import built_in

pytestmark = pytest.mark.play


def next_board(table, *answers):
    before = words(table)
    press(table, "Menu", "Next game")
    for answer in answers:
        confirm(table, answer)
    expect(table.locator(".word")).not_to_have_text(before)
    return words(table)


def test_a_table_plays_alone_from_the_exported_site_offline(playwright, cli, tmp_path):
    cli("export-site", tmp_path / "site")
    host = serve_folder(tmp_path / "site")
    with offline_phone(playwright, tmp_path / "profile", host) as table:
        table.set_viewport_size(TV)
        table.goto(host.url + "#/table")
        press(table, "New game")
        _, key = key_on(table)
        assert format_code(key) not in table.url + table.content()
        first, second = key.starts, "red" if key.starts == "blue" else "blue"
        expect_turn(table, f"{first.title()}'s turn Spymasters, scan")

        cell(table, *cells_of(key, "assassin")).click()
        expect(table.locator("[data-role], .hinted")).to_have_count(0)
        guess(table, cells_of(key, "civilian")[0])
        expect_turn(table, f"{second.title()}'s turn")
        press(table, "Undo")
        expect(table.locator("[data-role]")).to_have_count(0)

        guess(table, cells_of(key, first)[0])
        press(table, "End turn")
        table.reload()
        assert roles(table) == [first]
        give(table, "Zeppelin", 7)
        expect_turn(table, f"Zeppelin.? 7 {second.title()}'s turn")
        guess(table, *cells_of(key, second))
        expect_turn(table, f"{second.title()} wins")
        cards = table.get_by_role("group", name="The table").get_by_role("button")
        said = cards.evaluate_all("cards => cards.map(card => card.ariaLabel.split(', ').pop())")
        assert said == list(key.cells)

        press(table, "Next game")
        expect(table.locator("[data-role], .hinted")).to_have_count(0)
        expect(table.locator(".score")).to_contain_text(f"{second.title()} 1")


def test_an_unfinished_board_is_replaced_only_on_request_and_never_by_back(table, server):
    _, key = deal(table, on_lan(server))
    first = words(table)
    guess(table, cells_of(key, "red")[0])
    press(table, "Menu", "Next game", "Cancel")
    assert (words(table), roles(table)) == (first, ["red"])

    second = next_board(table, "Next game")
    table.go_back()
    button(table, "New key").wait_for()
    table.go_forward()
    assert words(table) == second


def test_a_short_list_is_topped_up_from_the_games_own_list(table, client, tmp_path):
    few = {"Mia", "Noah", "Lena"}
    token, _ = add_list(client, sorted(few))
    with serve(tmp_path / "instance") as server:
        table.goto(f"{on_lan(server)}#/table&list={token}")
        table.get_by_role("radio", name="Family").check()
        press(table, "New game")
        assert set(words(table)) - set(map(card_name, built_in("kids").words)) == few


def test_a_list_that_runs_out_repeats_no_board_and_spares_other_lists(table, client, tmp_path):
    sixty = [f"{first}{last}" for first in "abcdef" for last in "qrstuvwxyz"]
    token, _ = add_list(client, sixty)
    with serve(tmp_path / "instance") as server:
        deal(table, on_lan(server))
        general = words(table)
        table.goto(f"{on_lan(server)}#/table&list={token}")
        press(table, "New game")
        last = words(table)
        for _ in range(4):
            board = next_board(table)
            assert set(board) < set(sixty) - set(last)
            last = board

    # The server has gone, and a list that has been dealt from needs none.
    assert set(next_board(table)) < set(sixty)
    assert set(general) <= set(json.loads(stored(table)["spymaster:deck"])["seen"])


def test_a_remotes_arrows_and_ok_button_play_the_table(table, server):
    def keys(*names):
        for name in names:
            table.keyboard.press(name)

    table.goto(on_lan(server) + "#/table")
    table.get_by_label("Family").check()
    keys("ArrowDown")
    expect(button(table, "New game")).to_be_focused()
    keys("Enter")
    _, key = key_on(table)
    table.reload()
    words(table)
    keys("ArrowDown", "ArrowRight", "ArrowDown", "Enter", "Enter")
    expect(cell(table, 5)).to_have_attribute("data-role", key.cells[5])
    expect(cell(table, 5)).to_be_focused()

    keys(*["ArrowDown"] * 3, *["ArrowRight"] * 5)
    expect(button(table, "Menu")).to_be_focused()
    keys("ArrowLeft", "Enter")
    expect(table.locator("[data-role]")).to_have_count(0)
    # Undo has gone with the only guess, and the arrows must find their way back in.
    keys(*["ArrowDown"] * 5, *["ArrowRight"] * 5, "ArrowLeft", "ArrowLeft")
    expect(button(table, "Clue")).to_be_focused()
    keys("Enter", "ArrowDown", "Enter")
    expect_turn(table, r"Clue for \d")


def test_a_phones_buttons_stay_in_one_row_when_the_server_stops(new_page, tmp_path):
    page = new_page(viewport={"width": 360, "height": 640})
    with serve(tmp_path) as server:
        deal(page, server.url)
        expect(button(page, "Live")).to_be_visible()
    expect(button(page, "Out of touch")).to_be_in_viewport()
    boxes = [each.bounding_box() for each in page.locator(".actions > button:visible").all()]
    assert len(boxes) > 3
    assert max(box["y"] for box in boxes) < min(box["y"] + box["height"] for box in boxes)
