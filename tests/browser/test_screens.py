"""Every screen, at three sizes: accessible, inside the window, and asking nothing of others."""

import pytest

from tests.support.browser import axe_violations
from tests.support.cases import EXAMPLE_KEY, example_words
from tests.support.phone import button, card, fill_advisor, give, press
from webapp.game.decks import key_at
from webapp.game.keys import DUET, PICTURES
from webapp.game.links import key_link

TABLE = example_words()
# These screens are played from, so nothing on them may need scrolling to.
OUT_OF_SIGHT = """[...document.querySelectorAll(":is(.game, .table) :is(button, .counter)")]
  .filter(element => {
    const { top, left, bottom, right } = element.getBoundingClientRect();
    return top < 0 || left < 0 || bottom > innerHeight || right > innerWidth;
  }).map(element => element.textContent)"""


def keys(page, base):
    page.goto(base)
    yield page.get_by_text("Use a seed")
    press(page, "New key")
    yield page.locator("canvas.qr")
    press(page, "Open the key here")
    yield button(page, "Show key")
    press(page, "Show key")
    page.locator(".cell").first.click()
    yield page.locator(".found")
    press(page, "Menu")
    yield button(page, "Rules")
    press(page, "Share by QR code")
    yield page.locator("canvas.qr")
    page.goto(key_link(base, key_at("screens", PICTURES)))
    press(page, "Show key", "Rotate")
    yield page.locator(".key")
    for screen, landmark in (("/rules", "Fair clues"), ("/scan", "not available"), ("X", "A code")):
        page.goto(f"{base}#{screen}")
        yield page.get_by_text(landmark)


def play(page, base):
    page.goto(key_link(base, EXAMPLE_KEY, TABLE))
    press(page, "Show key")
    yield page.locator(".my-words")
    press(page, "Menu", "Track turns")
    page.get_by_label("Clue (optional)").fill("flow")
    yield page.locator(".verdict")
    give(page, "Cooking", 3, "Curry")
    press(page, "Menu", "Timer and referee")
    page.get_by_label("Time for a turn").select_option("60")
    yield button(page, "Done")
    press(page, "Done")
    yield button(page, "End turn")
    card(page, "String").click()
    yield page.get_by_role("link", name="New game")
    press(page, "Menu", "Clue history")
    yield page.locator(".history")
    press(page, "Close", "Menu", "Review the clues")
    yield page.locator(".picks")
    page.goto(key_link(base, key_at("screens", DUET), TABLE))
    press(page, "Side A")
    yield button(page, "Show key")
    press(page, "Show key", "Menu", "Track turns", "9 turns")
    yield page.get_by_text("Side B starts")


def boards(page, base):
    page.goto(base + "#/board")
    press(page, "Deal")
    yield button(page, "Deal 25 words")
    press(page, "Deal 25 words")
    yield button(page, "Send to a phone")
    press(page, "Show on this screen")
    page.locator(".table .cell").first.click()
    yield button(page, "Assassin")
    press(page, "Assassin")
    yield page.locator("[data-role]")
    fill_advisor(page, base, [*TABLE[:-1], "Xqzzy"], EXAMPLE_KEY)
    page.get_by_text("More settings").click()
    yield page.get_by_label("Strategy")
    page.get_by_label("Colours").check()
    yield button(page, "Find clues")


@pytest.mark.parametrize("tour", [keys, play, boards])
@pytest.mark.parametrize(
    ("width", "height", "scheme"), [(320, 568, "light"), (568, 320, "dark"), (1920, 1080, "light")]
)
def test_screens(new_page, server, tour, width, height, scheme):
    page = new_page(viewport={"width": width, "height": height}, color_scheme=scheme)
    requested = []
    page.context.on("request", lambda request: requested.append(request.url))
    for landmark in tour(page, server.url):
        landmark.wait_for()
        assert axe_violations(page) == [], landmark
        assert page.evaluate("document.documentElement.scrollWidth") <= width, landmark
        assert page.evaluate(OUT_OF_SIGHT) == [], landmark
    assert [url for url in requested if not url.startswith(server.url)] == []
