import datetime
import re

import pytest
from playwright.sync_api import expect

from tests.support.advising import KEEP, keep_advisor
from tests.support.browser import axe_violations
from tests.support.phone import (
    button,
    cell,
    expect_turn,
    guess,
    offline_phone,
    press,
    stored,
    words,
)
from tests.support.servers import serve
from webapp.game.decks import key_at
from webapp.game.keys import CLASSIC

DAY = datetime.datetime(2027, 3, 14, 20)


def todays_board(page, url, mode):
    page.clock.set_fixed_time(DAY)
    page.goto(url + "#/practice")
    page.get_by_role("region", name=mode).get_by_role("button", name="Today's board").click()


def plain_http(server):
    """Where nothing can be kept, so practice starts at once."""
    return server.url.replace("127.0.0.1", "host.test")


def give_clue(page, clue, number):
    page.get_by_role("textbox", name="Clue").fill(clue)
    page.get_by_role("radio", name=str(number), exact=True).check()
    page.get_by_role("textbox", name="Clue").press("Enter")


def test_the_daily_board_is_guessed_offline_and_scored_against_par(playwright, tmp_path):
    server = serve(tmp_path)
    key = key_at("practice/guess/english/2027-03-14", CLASSIC)
    own = [place for place, role in enumerate(key.cells) if role == key.starts]
    with offline_phone(playwright, tmp_path / "profile", server, prepare=keep_advisor) as page:
        todays_board(page, server.url, "You guess")
        expect_turn(page, "guesses left")
        expect(page.locator("[data-role], .hinted")).to_have_count(0)
        assert axe_violations(page) == []
        table = words(page)
        for turn, places in enumerate([own[:2], own[2:4], own[4:6], own[6:8], own[8:]], 1):
            expect(page.locator(".score")).to_contain_text(f"Clue {turn}")
            expect_turn(page, "guesses left")
            guess(page, places[0])
            if turn == 2:
                page.reload()
            is_last_guess = "1 guess left" in page.locator(".headline").inner_text()
            guess(page, *places[1:])
            if places[1:] and not is_last_guess:
                press(page, "End turn")

        expect_turn(page, "Done in 5 clues.*par")
        par = int(re.search(r"\d+", page.locator(".score").inner_text())[0])
        expect_turn(
            page, "On par" if par == 5 else f"{abs(5 - par)} {'over' if par < 5 else 'under'}"
        )
        press(page, "Share")
        text = page.get_by_label("Result").input_value()
        assert "2027-03-14" in text
        assert text.count("🟥" if key.starts == "red" else "🟦") == 9
        assert not set(table) & set(text.split())
        press(page, "Close", "What it meant")
        expect(page.locator(".clue")).to_contain_text("the advisor's best")
        page.get_by_role("link", name="Back").click()
        page.get_by_role("link", name="Back").click()
        expect(page.get_by_text("Today: Done in 5 clues")).to_be_visible()
        page.get_by_role("link", name="Back").click()
        expect(page.get_by_text("Carry on")).to_have_count(0)


def test_everyone_has_the_same_board_and_giving_clues_does_not_spoil_it(new_page, server):
    boards = []
    for mode in ("You guess", "You guess", "You give the clues"):
        page = new_page()
        todays_board(page, plain_http(server), mode)
        boards.append(words(page))
    assert boards[0] == boards[1] != boards[2]
    assert len(set(boards[0])) == 25


def test_the_modelled_team_takes_only_legal_clues_that_it_knows(page, server, client):
    todays_board(page, plain_http(server), "You give the clues")
    table = words(page)
    key = key_at("practice/give/english/2027-03-14", CLASSIC)
    own = [word for word, role in zip(table, key.cells, strict=True) if role == key.starts]
    expect(page.locator(f".hinted.tint-{key.starts}")).to_have_count(9)
    before = stored(page)
    cell(page, 0).dblclick()
    assert stored(page) == before

    press(page, "Give a clue")
    give_clue(page, own[0], 1)
    expect(page.locator(".verdict")).to_contain_text("Not legal")
    expect(page.get_by_role("button", name=re.compile("Allow|Penalty|^Give$"))).to_have_count(0)
    page.get_by_role("textbox", name="Clue").fill("xqzzy")
    press(page, "Give")
    expect(page.get_by_role("alert")).to_contain_text("does not know “xqzzy”")

    others = [word for word in table if word not in own]
    question = {"own": own, "civilian": others, "targets": own[:1]}
    give_clue(page, client.post("/api/advice", json=question).json["best"]["word"], 1)
    expect_turn(page, "Your team is guessing")
    page.reload()
    button(page, "Give a clue").wait_for()
    assert page.locator("[data-role] .word").all_text_contents() == own[:1]


@pytest.mark.parametrize("address", ["&mode=guess&board=abc", "&mode=give&board=abc"])
def test_a_shared_round_asks_for_the_advisor_and_then_starts(page, server, address):
    page.goto(f"{server.url}#/practice{address}")
    page.get_by_role("button", name=KEEP).click()
    expect(page.locator(".score")).to_contain_text(re.compile(r"Clue 1 · Par \d"))
