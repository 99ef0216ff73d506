"""For teachers and families: this week's words, a glossary, pictures and missions."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import TV
from tests.support.phone import (
    card,
    cell,
    cells_of,
    deal,
    expect_counts,
    expect_found,
    expect_turn,
    guess,
    key_on,
    offline_phone,
    on_lan,
    press,
    show_key,
    words,
)
from tests.support.servers import serve

pytestmark = pytest.mark.play
PAIRS = """Hund pies, Katze kot, Maus mysz, Pferd koń, Kuh krowa, Schaf owca, Ziege koza,
Ente kaczka, Gans gęś, Huhn kura, Bär miś, Wolf wilk, Fuchs lis, Igel jeż, Löwe lew, Frosch żaba,
Biene pszczoła, Eule sowa"""
GLOSSARY = dict(pair.split() for pair in PAIRS.split(","))


def test_this_weeks_words_are_on_every_board_with_their_meanings(new_page, tmp_path):
    table, spymaster = new_page(viewport=TV), new_page()
    with serve(tmp_path) as server:
        table.goto(on_lan(server) + "lists/new")
        table.get_by_label("Paste your words").fill("\n".join(map(" - ".join, GLOSSARY.items())))
        press(table, "Check the words")
        press(table, "Words in column 1")
        expect(table.locator(".word-grid small")).to_have_count(18)
        table.get_by_label("Title").fill("Tiere")
        table.get_by_role("button", name="Save").click()
        table.get_by_role("link", name="Play on a screen").click()
        press(table, "New game")
        first = words(table)
        assert set(GLOSSARY) < set(first)

        link, key = key_on(table)
        for team, share in (("red", key.cells.count("red")), ("blue", key.cells.count("blue"))):
            held = sum(first[place] in GLOSSARY for place in cells_of(key, team))
            assert abs(held - share * 18 / 25) < 1
        show_key(spymaster, link)
        expect(spymaster.locator(".live")).to_have_text("Spymaster 1")
        card(spymaster, "Bär").click(delay=900)
        expect(spymaster.locator("#toast")).to_contain_text("miś")
        expect_found(spymaster, 0)

    press(table, "Menu", "Next game", "Same spymasters")
    expect(table.locator(".word")).not_to_have_text(first)
    assert set(GLOSSARY) == set(first) & set(words(table))
    press(table, "Glossary")
    shown = (table.locator(tag).all_text_contents() for tag in ("dt", "dd"))
    assert dict(zip(*shown, strict=True)) == GLOSSARY


def test_a_family_plays_with_pictures_on_the_small_grid_offline(playwright, tmp_path):
    server = serve(tmp_path)
    with offline_phone(playwright, tmp_path / "profile", server) as page:
        page.set_viewport_size(TV)
        page.goto(server.url)
        page.get_by_role("link", name="Choose the words").click()
        page.get_by_label("Family").check()
        page.get_by_label("Kids").uncheck()
        page.get_by_role("checkbox", name="Pictures").check()
        press(page, "New game")
        expect(page.locator(".picture svg")).to_have_count(16)
        expect(cell(page, 15)).to_have_accessible_name(f"D4, {words(page)[15]}")

        link, key = key_on(page)
        assert "assassin" not in key.cells
        spymaster = page.context.new_page()
        show_key(spymaster, link)
        expect(spymaster.locator(".picture svg")).to_have_count(16)
        spymaster.close()
        guess(page, *cells_of(key, key.starts))
        expect_turn(page, f"{key.starts.title()} wins")


def test_a_won_mission_is_kept_and_leads_to_the_next(new_page, server):
    table = new_page(viewport=TV)
    table.goto(on_lan(server) + "#/missions")
    table.get_by_role("button", name="The glass house").click()
    press(table, "On this screen")
    _, key = key_on(table)
    guess(table, *cells_of(key, "civilian", "civilian")[:2])
    expect_counts(table, "Agents 15 left", "Turns 8 left", "Mistakes 0 left")
    for others in ("agent", "civilian", "assassin"):
        guess(table, *cells_of(key, "agent", others))
    guess(table, *cells_of(key, "civilian", "agent"), *cells_of(key, "assassin", "agent"))
    expect_turn(table, "Mission complete")

    press(table, "Next game")
    expect(table.get_by_text("Mission: The border at dawn")).to_be_visible()
    expect_counts(table, "Agents 15 left", "Turns 8 left", "Mistakes 3 left")
    table.goto(on_lan(server) + "#/missions")
    table.reload()
    expect(table.locator(".mission:has(.stamp)")).to_contain_text("The glass house")

    deal(table, on_lan(server), "Duet")
    expect_counts(table, "Agents 15 left", "Turns 9 left")
