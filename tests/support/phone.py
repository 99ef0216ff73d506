"""What a player does with a phone, or at the table's screen."""

import io
import re
from contextlib import contextmanager

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.support.browser import PHONE, launch_options
from webapp.game.links import parse_key


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def press(page, *names):
    for name in names:
        button(page, name).click()


def cell(page, place):
    return page.locator(".cell").nth(place)


def card(page, word):
    return page.locator(".cell").filter(has=page.get_by_text(word, exact=True))


def roles(page):
    page.locator("[data-role]").first.wait_for()
    return page.locator("[data-role]").evaluate_all("cells => cells.map(c => c.dataset.role)")


def words(page):
    """Each card's word, in row order; an empty card has an empty one."""
    page.locator(".cell").first.wait_for()
    return page.locator(".cell").evaluate_all(
        "cells => cells.map(c => c.querySelector('.word')?.textContent ?? '')"
    )


def stored(page):
    return page.evaluate("({ ...localStorage })")


def read_qr(locator):
    return zxingcpp.read_barcode(Image.open(io.BytesIO(locator.screenshot()))).text


def go_to_background(page, hidden=True):
    """Headless pages are always visible, so this says otherwise the way a browser would."""
    page.evaluate(
        """hidden => {
          Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def camera_showing(png, path):
    """Chromium's flags for a camera that sees this picture."""
    picture = Image.open(io.BytesIO(png)).convert("L").resize((640, 640))
    frame = Image.new("L", (1280, 720), 150)
    frame.paste(picture.rotate(4, Image.Resampling.BILINEAR, fillcolor=150), (300, 40))
    chroma = bytes([128]) * (1280 * 720 // 2)
    path.write_bytes(b"YUV4MPEG2 W1280 H720 F10:1 C420jpeg\nFRAME\n" + frame.tobytes() + chroma)
    fake = ["--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream"]
    return [*fake, f"--use-file-for-fake-video-capture={path}"]


@contextmanager
def phone(playwright, profile, *flags):
    """A browser process with a profile that outlives it."""
    context = playwright.chromium.launch_persistent_context(
        profile, viewport=PHONE, **launch_options(*flags)
    )
    errors = []
    context.on("weberror", lambda problem: errors.append(problem.error.stack))
    try:
        yield context.pages[0]
    finally:
        context.close()
    assert errors == []


@contextmanager
def offline_phone(playwright, profile, server, path="", prepare=lambda page: None):
    """Visit once, empty the HTTP cache, close the browser, end the server, and start again."""
    with server, phone(playwright, profile) as page:
        page.goto(server.url + path)
        expect(page.get_by_text("Ready offline")).to_be_visible()
        prepare(page)
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    with phone(playwright, profile) as page:
        yield page


def show_key(page, link, side=None):
    page.goto(link)
    if side:
        press(page, f"Side {side.upper()}")
    press(page, "Show key")
    page.locator(".key").wait_for()


def show_turns(page, link):
    show_key(page, link)
    press(page, "Menu", "Turns and clues")
    page.locator(".turn").wait_for()


def expect_turn(page, pattern):
    expect(page.locator(".headline")).to_contain_text(re.compile(pattern))


def give(page, clue, number, *touched):
    """Enter a clue, on a key or at the table; then, on a key, tap the words that were touched."""
    press(page, "Clue")
    page.get_by_label("Clue (optional)").fill(clue)
    page.get_by_role("radio", name=str(number), exact=True).check()
    press(page, "Give")
    page.get_by_role("dialog").wait_for(state="detached")
    for word in touched:
        card(page, word).click()


def guess(table, *places):
    """At the table's screen, a guess takes two taps."""
    for place in places:
        cell(table, place).dblclick()


def paste(page, text):
    press(page, "Paste")
    page.get_by_label(re.compile(r"The \d+ words")).fill(text)
    press(page, "Use these words")


def scan(page, *presses):
    """The link in the QR code that these buttons bring up."""
    press(page, *presses)
    link = read_qr(page.locator("canvas.qr"))
    page.keyboard.press("Escape")
    return link


class Held:
    """Requests that get no answer until they are let go. The page must block service workers."""

    def __init__(self, page, pattern):
        self.page, self.pattern, self.routes = page, pattern, []
        page.route(pattern, lambda route: self.routes.append(route))

    def wait(self):
        for _ in range(1000):
            if self.routes:
                return self.routes.pop(0)
            self.page.wait_for_timeout(20)
        raise AssertionError(f"Nothing asked for {self.pattern}")

    def answer(self, **response):
        """Answer the oldest, as the server would unless told how, and let the page take it in."""
        route = self.wait()
        route.fulfill(**(response or {"response": route.fetch()}))
        self.page.wait_for_timeout(300)


def on_lan(server):
    """The server as a phone on its Wi-Fi reaches it: over plain HTTP, and not as localhost."""
    return f"http://laptop.test:{server.port}/"


def cells_of(key, *kind):
    """The cells with this role; in Duet, with these roles on side A and on side B."""
    kinds = zip(key.sides["a"], key.sides["b"][::-1], strict=True) if kind[1:] else zip(key.cells)
    return [place for place, found in enumerate(kinds) if found == kind]


def expect_counts(page, *texts):
    expect(page.locator(".counter")).to_have_text(list(texts))


def expect_found(page, count):
    expect(page.locator(".cell[aria-pressed=true]")).to_have_count(count)


def choose_setting(page, label, value):
    press(page, "Menu", "Settings")
    page.get_by_role("combobox", name=label).select_option(value)
    press(page, "Done")


def confirm(page, name):
    """Press a sheet's button, which may share its name with the one that opened the sheet."""
    sheet = page.get_by_role("dialog")
    button(sheet, name).click()
    sheet.wait_for(state="detached")


def settle(page):
    """Wait until fonts have come, sizes have followed them, and nothing moves."""
    page.evaluate(
        """async () => {
          await document.fonts.ready;
          await Promise.allSettled(document.getAnimations().map(each => each.finished));
          for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
        }"""
    )


def deal(table, base, variant="Classic"):
    """Start a game on the table's screen. Returns the spymasters' link, and the key in it."""
    table.goto(base)
    table.get_by_label(variant).check()
    press(table, "New game")
    return key_on(table)


def key_on(table):
    link = scan(table, "Spymasters")
    return link, parse_key(link)
