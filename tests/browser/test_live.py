"""A table, its spymasters and its guessers in one room."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.phone import (
    button,
    cell,
    cells_of,
    choose_setting,
    confirm,
    deal,
    expect_counts,
    expect_found,
    expect_turn,
    give,
    guess,
    key_on,
    on_lan,
    press,
    roles,
    scan,
    show_key,
    stored,
    words,
)
from tests.support.servers import free_port, serve
from webapp.game.codes import format_code
from webapp.game.decks import key_at
from webapp.game.keys import CLASSIC
from webapp.game.links import key_link

pytestmark = pytest.mark.play


def cut_off(page):
    page.context.set_offline(True)
    expect(page.locator(".live")).to_have_text("Out of touch")


def reconnect(page):
    page.context.set_offline(False)
    expect(page.locator(".live")).to_contain_text("Spymaster")


def spymaster(page, link, seat, side=None):
    show_key(page, link, side)
    expect(page.locator(".live")).to_have_text(f"Spymaster {seat}")
    return page


def expect_everywhere(pages, pattern):
    for page in pages:
        expect_turn(page, pattern)


def test_a_classic_game_with_a_phone_cut_off_and_then_the_next(new_page, table, server):
    link, key = deal(table, on_lan(server))
    first, second = key.starts, "red" if key.starts == "blue" else "blue"
    ann, ben = (spymaster(new_page(), link, seat) for seat in (1, 2))
    everyone, ours, theirs = (table, ann, ben), cells_of(key, first), cells_of(key, second)
    assert (words(ann), roles(ben)) == (words(table), list(key.cells))
    press(table, "Spymasters")
    expect(table.get_by_role("dialog")).to_contain_text("2 spymasters have joined")
    press(table, "Close")

    choose_setting(ann, "Time for a turn", "300")
    expect(table.locator(".clock")).to_contain_text("4:")
    give(ann, "Zeppelin", 2)
    expect_everywhere(everyone, "Zeppelin.? 2")
    guess(table, ours[0], *cells_of(key, "assassin"))
    expect_everywhere(everyone, f"{second.title()} wins")
    press(ann, "Undo")
    expect_everywhere(everyone, "2 guesses left")

    # Out of touch, Ben marks a card that the table guesses too, and one that it does not.
    cut_off(ben)
    guess(table, ours[1])
    for place in ours[1:3]:
        cell(ben, place).click()
    expect_found(ann, 2)
    reconnect(ben)
    expect_everywhere(everyone, f"^{second.title()}'s turn")
    assert roles(table) == [first] * 3

    guess(table, theirs[0], cells_of(key, "civilian")[0])
    ben.reload()
    press(ben, "Show key")
    guess(table, *ours[3:])
    expect_everywhere(everyone, f"{first.title()} wins")
    for page in everyone:
        expect(page.locator(".score")).to_contain_text(f"{first.title()} 1")

    press(table, "Next game", "Only Spymaster 1")
    expect(ben.get_by_text("Tap a word to point")).to_be_visible()
    _, next_key = key_on(table)
    ann.wait_for_url(f"**/#{format_code(next_key)}")
    press(ann, "Show key")
    assert (words(ann), roles(ann)) == (words(table), list(next_key.cells))
    expect(ben.locator(".word")).to_have_text(words(table))
    assert format_code(next_key) not in ben.url + ben.content() + json.dumps(stored(ben))


def test_a_duet_game_with_a_phone_cut_off_and_then_the_next(new_page, table, server):
    link, key = deal(table, on_lan(server), "Duet")
    ann, ben = spymaster(new_page(), link, 1, "a"), spymaster(new_page(), link, 2, "b")
    everyone = (table, ann, ben)
    # Both face one screen, so side B's A1 is the table's A1.
    assert (words(ben), roles(ben)) == (words(table), list(key.sides["b"][::-1]))
    for_a, for_b = cells_of(key, "agent", "civilian"), cells_of(key, "civilian", "agent")

    give(ben, "Zeppelin", 2)
    expect_everywhere(everyone, "Zeppelin.? 2 Side B's clue")
    cut_off(ann)
    guess(table, *for_b, for_a[0])
    expect_turn(ben, "^Side A's clue")
    expect(cell(table, for_a[0])).to_have_accessible_name(re.compile("not B$"))
    reconnect(ann)
    expect_counts(ann, "Agents 10 left", "Turns 8 left")

    guess(table, *for_a, *cells_of(key, "agent", "agent"), *cells_of(key, "agent", "assassin"))
    expect_everywhere(everyone, "^Side B's clue")
    guess(table, *cells_of(key, "assassin", "agent"))
    expect_everywhere(everyone, "Mission complete")

    press(table, "Next game", "Same spymasters")
    expect(button(ben, "Side B")).to_have_attribute("aria-pressed", "true")
    press(ben, "Show key")
    assert roles(ben) == list(key_on(table)[1].sides["b"][::-1])


def values_in(data):
    if isinstance(data, dict | list):
        for each in data.values() if isinstance(data, dict) else data:
            yield from values_in(each)
    else:
        yield data


def test_nothing_sent_to_a_guesser_holds_an_unguessed_role(new_page, table, server):
    guesser, bodies = new_page(), []

    def keep(route):
        response = route.fetch(url=route.request.url.replace("laptop.test", "127.0.0.1"))
        bodies.append(
            (route.request.url, str(response.headers) + response.body().decode("latin-1"))
        )
        route.fulfill(response=response)

    guesser.route("**/*", keep)
    link, key = deal(table, on_lan(server))
    harmless = scan(table, "Guessers")
    guesser.goto(harmless)
    expect(guesser.locator(".word")).to_have_text(words(table))
    guessed = [cells_of(key, "blue")[0], cells_of(key, "civilian")[0]]
    cell(guesser, guessed[0]).dblclick()
    cell(guesser, guessed[1]).click()
    expect(cell(table, guessed[1])).to_have_accessible_name(re.compile("☝ 1"))
    expect(table.locator("[data-role]")).to_have_count(0)
    guess(table, *guessed)
    expect(guesser.locator("[data-role]")).to_have_count(2)
    expect(guesser.locator(".counter")).to_have_text(table.locator(".counter").all_text_contents())

    press(table, "Menu", "Next game")
    confirm(table, "Next game")
    next_link, next_key = key_on(table)
    expect(guesser.locator(".word")).to_have_text(words(table))
    guesser.unroute_all(behavior="wait")

    everything = harmless + "".join(text for _, text in bodies) + json.dumps(stored(guesser))
    passes = [re.search(r"join=\w+\.\d+\.(\w+)", each)[1] for each in (link, next_link)]
    for secret in (*passes, *map(format_code, (key, next_key)), str(key.number)):
        assert secret not in everything
    told = set()
    for url, text in bodies:
        if "/api/" in url:
            news = json.loads(text[text.index("}") + 1 :])
            for event in news.get("events", []):
                if event["type"] == "guess":
                    told.add((event["cell"], event.pop("role")))
                event.pop("giver", None)
            news.pop("starts", None)
            assert not {"red", "blue", "civilian", "assassin"} & set(values_in(news))
    assert told == {(place, key.cells[place]) for place in guessed}


def test_real_cards_go_live_and_outlast_the_server(new_page, tmp_path):
    key, port, ann = key_at("live", CLASSIC), free_port(), new_page(device_scale_factor=2)
    ours = cells_of(key, key.starts)
    with serve(tmp_path, port) as server:
        show_key(ann, key_link(on_lan(server), key))
        cell(ann, ours[0]).click()
        ben = spymaster(new_page(), scan(ann, "Menu", "Play live with other phones"), 1)
        press(ann, "Show key")
        expect_found(ben, 1)

    for page, place in ((ann, ours[1]), (ben, ours[2])):
        expect(page.locator(".live")).to_have_text("Out of touch")
        cell(page, place).click()
        expect_found(page, 2)
    with serve(tmp_path, port):
        for page in (ann, ben):
            expect_found(page, 3)


def test_a_stray_tap_on_the_assassin_does_not_show_the_room_the_key(page, table, server):
    link, key = deal(table, on_lan(server))
    [assassin], ours = cells_of(key, "assassin"), cells_of(key, key.starts)
    cell(spymaster(page, link, 1), assassin).click()
    press(page, "Cancel")
    cell(page, ours[0]).click()
    expect(table.locator("[data-role]")).to_have_attribute("data-role", key.starts)
    cell(page, assassin).click()
    press(page, "Yes")
    expect_turn(table, "That was the assassin")
