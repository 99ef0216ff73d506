"""Turns, clues, the referee and the timer, on a key."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.cases import ENGLISH, EXAMPLE_KEY, example_words
from tests.support.phone import (
    Held,
    button,
    card,
    cell,
    cells_of,
    choose_setting,
    confirm,
    expect_counts,
    expect_found,
    expect_turn,
    give,
    go_to_background,
    offline_phone,
    press,
    roles,
    show_key,
    show_turns,
)
from tests.support.servers import serve
from webapp.game.decks import key_at
from webapp.game.keys import DUET, PICTURES
from webapp.game.links import key_link

pytestmark = pytest.mark.play
TABLE, DUET_KEY = example_words(), key_at("sudden", DUET)


@pytest.fixture
def example(server):
    return key_link(server.url, EXAMPLE_KEY, TABLE)


def expect_history(page, *patterns):
    press(page, "Menu", "History")
    expect(page.locator(".history li")).to_have_text([re.compile(each) for each in patterns])
    press(page, "Close")


def duet_words(*kind):
    return [ENGLISH[place] for place in cells_of(DUET_KEY, *kind)]


def test_the_example_game_offline_with_a_reload_in_the_middle(playwright, tmp_path):
    server = serve(tmp_path)
    with offline_phone(playwright, tmp_path / "profile", server) as page:
        show_turns(page, key_link(server.url, EXAMPLE_KEY, TABLE))
        expect_turn(page, "Blue's turn")
        give(page, "Cooking", 3, "Curry", "Salt")
        expect_turn(page, "Cooking.? 3 Blue's turn · 2 guesses left")
        expect(page.locator(".my-words li")).to_have_count(7)
        expect(page.locator(".my-words")).to_contain_text("Fire")

        page.reload()
        press(page, "Show key")
        card(page, "Cookie").click()
        expect_turn(page, "Red's turn")
        give(page, "Character", 3, "Lambda", "Space", "Pipe")
        expect_turn(page, "1 guess left")
        press(page, "End turn")
        expect_history(page, "Blue · .?Cooking.*Curry.*Salt.*Cookie", "Red.*Lambda.*Pipe")
        expect_counts(page, "Red 5 left", "Blue 7 left")

        give(page, "", 1, "String")
        expect_turn(page, "Red wins")
        for _ in range(11):
            press(page, "Undo")
        expect_counts(page, "Red 8 left", "Blue 9 left")
        expect(button(page, "Undo")).to_be_disabled()
        expect_turn(page, "Blue's turn")


def test_a_duet_game_reaches_sudden_death_and_a_reload_changes_nothing(page, server):
    show_key(page, key_link(server.url, DUET_KEY, ENGLISH), "b")
    press(page, "Side A starts")
    ours, theirs = duet_words("civilian", "agent"), duet_words("agent", "civilian")
    # An assassin on this phone's side is an agent on the giver's, and only the giver's counts.
    give(page, "", 1, *duet_words("agent", "assassin"), ours[0])
    expect_turn(page, "Side B's clue")
    expect_counts(page, "Agents 14 left", "Turns 8 left")
    give(page, "", 1, ours[0])
    press(page, "End turn")
    for word in duet_words("civilian", "civilian"):
        card(page, word).click()

    expect_turn(page, "Sudden death Side A guesses")
    press(page, "Side B guesses")
    card(page, theirs[0]).click()
    page.reload()
    press(page, "Show key")
    expect_turn(page, "Sudden death Side B guesses")
    expect_history(page, *["Side"] * 9, f"Sudden death.*{theirs[0]}")
    assert roles(page) == list(DUET_KEY.sides["b"])

    card(page, ours[1]).click()
    expect_turn(page, "Mission failed")
    press(page, "Undo")
    for word in (
        duet_words("agent", "agent") + theirs[1:] + ours[1:] + duet_words("assassin", "agent")
    ):
        card(page, word).click()
    expect_turn(page, "Mission complete")


def test_a_clue_for_zero_has_no_cap_and_wins_pictures(page, server):
    key = key_at("zero", PICTURES)
    show_turns(page, key_link(server.url, key))
    give(page, "", 0)
    for place in cells_of(key, key.starts):
        cell(page, place).click()
    expect_turn(page, f"{key.starts.title()} wins")
    expect_history(page, "Clue for 0")


def test_cards_tapped_before_turns_are_shown_count_as_guesses(page, example):
    show_key(page, example)
    for word in ("Curry", "Cookie"):
        card(page, word).click()
    press(page, "Menu", "Turns and clues")
    expect_turn(page, "Red's turn")
    press(page, "Menu", "Hide turns")
    expect(page.locator(".headline")).to_have_count(0)
    card(page, "String").click()
    expect_turn(page, "Blue wins")
    press(page, "Blue touched it")
    expect_turn(page, "Red wins")


def test_the_referee_rules_as_the_clue_is_typed_and_can_be_overruled(page, example):
    show_turns(page, example)
    clue, verdict = page.get_by_label("Clue (optional)"), page.locator(".verdict")
    press(page, "Clue")
    clue.fill("broken")
    page.get_by_label("4", exact=True).check()
    expect(verdict).to_contain_text("Legal.")
    press(page, "Close")
    choose_setting(page, "Rule for clues", "word-forms")
    press(page, "Clue")
    expect(verdict).to_contain_text(re.compile("Not legal.*Break"))
    press(page, "Penalty", "Lose the turn, and the others cover a word")
    expect_turn(page, "Red's turn First cover")
    card(page, "Pipe").click()

    press(page, "Clue")
    expect(page.get_by_role("radio", checked=True)).to_have_count(0)
    clue.fill("salty")
    page.get_by_label("1", exact=True).check()
    page.reload()
    press(page, "Show key", "Clue")
    button(page, "Allow").wait_for()
    clue.press("Enter")
    confirm(page, "Allow")
    expect_turn(page, "salty.? 1 Red's turn · 2 guesses left")
    card(page, "Salt").click()
    give(page, "salt", 1)
    expect_history(page, "Blue · Penalty", "Red · .?salty.*Salt", "Blue · .?salt")


def test_a_clues_number_stays_with_its_turn(page, example):
    show_turns(page, example)
    press(page, "Clue")
    page.get_by_label("4", exact=True).check()
    press(page, "Close", "End turn", "Clue", "Give")
    expect(page.get_by_role("alert")).to_have_text("Choose the clue's number.")


def test_duets_first_clue_can_be_penalised(page, server):
    show_key(page, key_link(server.url, DUET_KEY, ENGLISH), "b")
    press(page, "Clue")
    page.get_by_label("Clue (optional)").fill(ENGLISH[0])
    press(page, "Penalty", "Discard one turn, and still guess")
    expect_counts(page, "Agents 15 left", "Turns 8 left")
    expect_turn(page, "Side B's clue")


@pytest.mark.parametrize("trouble", ["fails", "hangs"])
def test_without_its_table_the_referee_never_says_legal(new_page, example, trouble):
    page = new_page(service_workers="block")
    page.clock.install()
    table = Held(page, "**/word-forms.json")
    show_turns(page, example)
    press(page, "Clue")
    page.get_by_label("Clue (optional)").fill("broken")
    request = table.wait()
    if trouble == "fails":
        request.abort()
    else:
        page.clock.fast_forward(6000)
    expect(page.locator(".verdict")).to_contain_text("could not load its dictionary")


def test_the_timer_is_right_after_the_phone_has_slept(page, example):
    page.clock.set_fixed_time(1_800_000_000)
    page.add_init_script("window.buzzes = 0; navigator.vibrate = () => ++buzzes")
    show_key(page, example)
    choose_setting(page, "Time for a turn", "120")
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
    card(page, "Cookie").click()
    expect(clock).to_have_text("2:00")
    clock.click()
    page.clock.set_fixed_time(1_800_001_000)
    press(page, "Rotate")
    expect(clock).to_have_text("2:00")


def test_a_phone_that_cannot_buzz_flashes_when_time_is_up(page, example):
    page.clock.install()
    page.add_init_script("delete Navigator.prototype.vibrate")
    show_key(page, example)
    press(page, "Menu", "Settings")
    expect(page.get_by_role("dialog")).not_to_contain_text(re.compile("buzz|vibrat"))
    page.get_by_label("Time for a turn").select_option("30")
    press(page, "Done")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 31)
    expect(page.locator(".flash")).to_be_in_viewport(ratio=1)
    expect(page.get_by_text("Time is up.")).to_be_visible()


def test_starting_again_keeps_turns_and_the_timer_and_can_be_undone(page, example):
    show_turns(page, example)
    choose_setting(page, "Time for a turn", "300")
    card(page, "Curry").click()
    press(page, "Menu", "Start again")
    confirm(page, "Start again")
    expect_found(page, 0)
    press(page, "Undo")
    expect_found(page, 1)
    press(page, "Undo")
    expect(button(page, "Undo")).to_be_disabled()
    expect_turn(page, "Blue's turn")
    expect(page.locator(".clock")).to_be_visible()


def test_a_double_tap_ends_one_turn(page, example):
    show_turns(page, example)
    give(page, "Cooking", 3, "Curry")
    button(page, "End turn").dblclick()
    expect_turn(page, "Red's turn")
    button(page, "Undo").dblclick()
    expect_turn(page, "4 guesses left")
