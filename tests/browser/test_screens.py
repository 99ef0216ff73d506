"""Every screen, at three sizes: accessible, inside the window, and asking nothing of others."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, TV, axe_violations
from tests.support.cases import EXAMPLE_KEY, example_words
from tests.support.phone import (
    button,
    card,
    cells_of,
    deal,
    give,
    guess,
    key_on,
    on_lan,
    paste,
    press,
    scan,
    show_key,
    show_turns,
)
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
SPILLS_FROM_SHEET = """[...document.querySelectorAll(".dialog :is(p, button, canvas)")]
  .filter(element => {
    const sheet = element.closest(".dialog").getBoundingClientRect();
    const { bottom, right } = element.getBoundingClientRect();
    return bottom > sheet.bottom || right > sheet.right;
  }).map(element => element.outerHTML)"""
# Plays an element's animation again, and gives the most pixels by which it outgrows its place.
SWELLING = """element => {
  element.style.animation = "none";
  const place = element.getBoundingClientRect();
  element.style.animation = "";
  const [animation] = element.getAnimations();
  return Math.max(...Array.from({ length: 30 }, (_, frame) => {
    animation.currentTime = animation.effect.getTiming().duration * frame / 30;
    const { top, left, bottom, right } = element.getBoundingClientRect();
    return Math.max(place.top - top, place.left - left, bottom - place.bottom, right - place.right);
  }));
}"""


def keys(page, base):
    page.goto(base)
    yield page.get_by_text("Use a seed")
    page.goto(base + "#/host")
    press(page, "Show QR code")
    yield page.locator("canvas.qr")
    press(page, "Open the key here")
    yield button(page, "Show key")
    press(page, "Show key")
    page.locator("[data-role=red]").first.click()
    yield page.locator(".found")
    press(page, "Share")
    yield page.locator("canvas.qr")
    show_key(page, key_link(base, key_at("screens", PICTURES)))
    press(page, "Rotate")
    yield page.locator(".key")
    landmarks = {"/rules": "Common", "/scan": "camera", "/missions": "The mole", "X": "A code"}
    for screen, landmark in landmarks.items():
        page.goto(f"{base}#{screen}")
        yield page.get_by_text(landmark).first


def play(page, base):
    show_turns(page, key_link(base, EXAMPLE_KEY, TABLE))
    press(page, "Clue")
    page.get_by_label("Clue (optional)").fill("flow")
    yield page.locator(".verdict")
    press(page, "Close")
    give(page, "Cooking", 3, "Curry")
    press(page, "Menu")
    yield button(page, "Settings")
    press(page, "Settings")
    page.get_by_label("Time for a turn").select_option("300")
    yield button(page, "Done")
    press(page, "Done")
    yield button(page, "End turn")
    card(page, "String").click()
    yield page.locator(".score")
    press(page, "Menu", "History")
    yield page.locator(".history")

    page.goto(key_link(base, key_at("screens", DUET), TABLE))
    press(page, "Side A")
    yield button(page, "Show key")
    press(page, "Show key")
    yield button(page, "Side B starts")


def tables(page, base):
    page.goto(base + "#/board")
    paste(page, ", ".join(TABLE))
    yield button(page, "Send to a phone")
    page.goto(base + "#/table")
    page.get_by_label("Duet").check()
    yield button(page, "New game")
    press(page, "New game")
    yield button(page, "Side B starts")
    _, key = key_on(page)
    guess(page, *cells_of(key, "agent", "assassin"), cells_of(key, "civilian", "agent")[0])
    yield button(page, "End turn")
    guess(page, *cells_of(key, "assassin", "assassin"))
    yield page.locator(".score")
    page.goto(scan(page, "Menu", "Guessers"))
    expect(page.locator(".hinted")).to_have_count(0)
    yield page.locator("[data-role=assassin]")


@pytest.mark.parametrize("tour", [keys, play, tables])
@pytest.mark.parametrize(
    ("width", "height", "scheme"), [(320, 568, "light"), (568, 320, "dark"), (1920, 1080, "light")]
)
def test_screens(new_page, server, tour, width, height, scheme):
    size = {"width": width, "height": height}
    # A small screen has more pixels than its size says, and its QR codes need them.
    sharpness = 2 if width < 1000 else 1
    page = new_page(
        viewport=size, device_scale_factor=sharpness, color_scheme=scheme, reduced_motion="reduce"
    )
    base, requested = on_lan(server), []
    page.context.on("request", lambda request: requested.append(request.url))
    for landmark in tour(page, base):
        landmark.wait_for()
        expect(page.locator(".cheer")).to_have_count(0)
        assert axe_violations(page) == [], landmark
        assert page.evaluate("document.documentElement.scrollWidth") <= width, landmark
        assert page.evaluate(OUT_OF_SIGHT) + page.evaluate(SPILLS_FROM_SHEET) == [], landmark
    assert [url for url in requested if not url.startswith(base)] == []


@pytest.mark.parametrize("size", [PHONE, TV], ids=["phone", "tv"])
def test_a_moving_card_stays_in_its_place(new_page, server, size):
    """Outside it, a card would catch its neighbours' taps, and bring a scroll bar over Menu."""
    page = new_page(viewport=size, device_scale_factor=2)
    show_key(page, key_link(server.url, EXAMPLE_KEY, TABLE))
    swellings = {"key": page.locator(".key").evaluate(SWELLING)}
    card(page, "Curry").click()
    swellings["mark"] = page.locator(".just-covered").evaluate(SWELLING)
    _, key = deal(page, server.url)
    guess(page, cells_of(key, "civilian")[0])
    swellings["guess"] = page.locator(".just-covered").evaluate(SWELLING)
    assert {name: pixels for name, pixels in swellings.items() if pixels > 1} == {}
