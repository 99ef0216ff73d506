import re

import pytest
from playwright.sync_api import expect

from tests.support.cases import ENGLISH, EXAMPLE_KEY, example_words
from tests.support.phone import (
    button,
    card,
    give,
    go_to_background,
    offline_phone,
    press,
    roles,
    start_tracking,
)
from tests.support.servers import serve
from webapp.game.decks import key_at
from webapp.game.keys import DUET, PICTURES
from webapp.game.links import key_link

pytestmark = pytest.mark.play


def expect_turn(page, pattern):
    expect(page.locator(".headline")).to_contain_text(re.compile(pattern))


def test_the_example_game_offline_with_a_reload_in_the_middle(playwright, tmp_path):
    server, table = serve(tmp_path), example_words()
    with offline_phone(playwright, tmp_path / "profile", server) as page:
        start_tracking(page, key_link(server.url, EXAMPLE_KEY, table))
        expect_turn(page, "Blue gives a clue")
        give(page, "Cooking", 3, "Curry", "Salt")
        expect_turn(page, "Blue: .?Cooking.? 3 · 2 guesses left")
        expect(page.locator(".my-words li")).to_have_count(7)
        expect(page.locator(".my-words")).to_contain_text("Fire")

        page.reload()
        press(page, "Show key")
        card(page, "Cookie").click()
        expect_turn(page, "Red gives a clue")
        give(page, "Character", 3, "Lambda", "Space", "Pipe")
        expect_turn(page, "1 guess left")
        press(page, "End turn", "Menu", "Clue history")
        expect(page.locator(".history li")).to_have_text(
            [re.compile("Blue: .?Cooking.*Curry.*Salt.*Cookie"), re.compile("Red.*Lambda.*Pipe")]
        )
        press(page, "Close")
        expect(page.locator(".counter")).to_have_text(["Red 5 left", "Blue 7 left"])

        give(page, "", 1, "String")
        expect_turn(page, "Red wins!")
        for _ in range(12):
            press(page, "Undo")
        expect(page.locator(".counter")).to_have_text(["Red 8 left", "Blue 9 left"])
        expect(button(page, "Undo")).to_be_disabled()


def test_a_duet_game_reaches_sudden_death_offline(playwright, tmp_path):
    server, key = serve(tmp_path), key_at("sudden", DUET)
    pairs = zip(ENGLISH, key.sides["a"], reversed(key.sides["b"]), strict=True)
    kinds = {}
    for word, a, b in pairs:
        kinds.setdefault((a, b), []).append(word)
    with offline_phone(playwright, tmp_path / "profile", server) as page:
        page.goto(key_link(server.url, key, ENGLISH))
        press(page, "Side B", "Show key", "Menu", "Track turns", "9 turns")
        page.get_by_label("Side A starts").check()
        # An assassin on this phone's side is an agent on the giver's, and only the giver's counts.
        give(page, "", 1, *kinds["agent", "assassin"], kinds["civilian", "agent"][0])
        expect_turn(page, "Side B gives a clue")
        give(page, "", 1, kinds["civilian", "agent"][0])
        press(page, "End turn")
        expect(page.locator(".counter")).to_have_text(["Agents 13 left", "Turns 7 left"])

        page.reload()
        press(page, "Show key")
        for word in kinds["civilian", "civilian"]:
            give(page, "", 1, word)
        expect_turn(page, "Sudden death")
        assert roles(page) == list(key.sides["b"])

        card(page, kinds["civilian", "agent"][1]).click()
        expect_turn(page, "You lose")
        press(page, "Undo")
        for word in kinds["agent", "agent"] + kinds["agent", "civilian"]:
            card(page, word).click()
        for word in kinds["civilian", "agent"][1:] + kinds["assassin", "agent"]:
            card(page, word).click()
        expect_turn(page, "You win")


def test_a_clue_for_zero_has_no_cap_and_wins_pictures(page, server):
    key = key_at("zero", PICTURES)
    start_tracking(page, key_link(server.url, key))
    give(page, "", 0)
    for cell in page.locator(f"[data-role={key.starts}]").all():
        cell.click()
    expect_turn(page, f"{key.starts.title()} wins!")


def test_the_referee_rules_as_the_clue_is_typed_and_can_be_overruled(page, server):
    start_tracking(page, key_link(server.url, EXAMPLE_KEY, example_words()))
    clue, verdict = page.get_by_label("Clue (optional)"), page.locator(".verdict")
    clue.fill("broken")
    expect(verdict).to_contain_text("Legal.")
    press(page, "Menu", "Timer and referee")
    page.get_by_label("Rule for clues").select_option("word-forms")
    press(page, "Done")
    expect(verdict).to_contain_text(re.compile("Not legal.*Break"))
    press(page, "Lose turn")
    expect_turn(page, "Red gives a clue")
    clue.fill("salty")
    page.reload()
    press(page, "Show key")
    button(page, "Allow").wait_for()
    clue.press("Enter")
    press(page, "Allow")
    card(page, "Salt").click()
    clue.fill("salt")
    expect(verdict).to_contain_text("Legal.")
    press(page, "Menu", "Timer and referee", "Lose this turn", "Menu", "Clue history")
    expect(page.locator(".history li")).to_have_text(
        ["Blue lost the turn.", re.compile("Red: .?salty.*Salt"), "Blue lost the turn."]
    )


def test_the_timer_is_right_after_the_phone_has_slept(page, server):
    page.clock.set_fixed_time(1_800_000_000)
    page.add_init_script("window.buzzes = 0; navigator.vibrate = () => ++buzzes")
    start_tracking(page, key_link(server.url, EXAMPLE_KEY, example_words()))
    press(page, "Menu", "Timer and referee")
    page.get_by_label("Time for a turn").select_option("120")
    press(page, "Done")
    clock = page.locator(".clock")
    expect(clock).to_have_text("2:00")

    page.clock.set_fixed_time(1_800_000_045)
    page.reload()
    expect(clock).to_have_text("1:15")
    go_to_background(page)
    page.clock.set_fixed_time(1_800_000_900)
    go_to_background(page, hidden=False)
    expect(clock).to_have_text("0:00")
    assert page.evaluate("buzzes") == 1

    press(page, "Show key")
    give(page, "", 1, "Cookie")
    expect(clock).to_have_text("2:00")
    clock.click()
    page.clock.set_fixed_time(1_800_001_000)
    press(page, "Rotate")
    expect(clock).to_have_text("2:00")


def test_marks_carry_into_tracked_turns_and_back(page, server):
    page.goto(key_link(server.url, EXAMPLE_KEY, example_words()))
    press(page, "Show key")
    card(page, "Curry").click()
    press(page, "Menu", "Track turns")
    page.get_by_label("Red starts").check()
    give(page, "", 1, "Pipe")
    press(page, "Menu", "Timer and referee", "Stop tracking turns", "Stop")
    expect(page.locator(".headline")).to_have_count(0)
    expect(page.locator(".counter")).to_have_text(["Red 7 left", "Blue 8 left"])


def test_a_double_tap_ends_one_turn_and_gives_no_clue(new_page, server):
    page = new_page(has_touch=True)
    start_tracking(page, key_link(server.url, EXAMPLE_KEY, example_words()))
    give(page, "Cooking", 3, "Curry")
    button(page, "End turn").dblclick(position={"x": 290, "y": 20})
    expect_turn(page, "Red gives a clue")
    button(page, "Undo").dblclick()
    expect_turn(page, "4 guesses left")


def test_nothing_in_duet_tells_of_the_other_side(new_page, server):
    key = key_at("sudden", DUET)
    kinds = list(zip(key.sides["a"], reversed(key.sides["b"]), strict=True))
    for partners in ("agent", "civilian"):
        page = new_page()
        page.goto(key_link(server.url, key))
        press(page, "Side A", "Show key")
        page.locator(".cell").nth(kinds.index(("civilian", partners))).click()
        press(page, "Menu", "Track turns", "9 turns")
        expect(page.locator(".counter").first).to_have_text("Agents 14 left")
    press(page, "Hide", "Side B", "Cancel", "Show key")
    assert roles(page) == list(key.sides["a"])


def test_pictures_offers_no_advice(page, server):
    start_tracking(page, key_link(server.url, key_at("zero", PICTURES), ENGLISH[:20]))
    give(page, "", 1)
    page.locator(".cell[data-role=assassin]").click()
    button(page, "Clue history").wait_for()
    press(page, "Menu")
    button(page, "Rules").wait_for()
    expect(page.get_by_text(re.compile("Review|Ask for"))).to_have_count(0)
