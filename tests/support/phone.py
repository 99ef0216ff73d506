"""What a player does with a phone."""

import io
from contextlib import contextmanager

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.support.browser import PHONE, launch_options
from webapp.game.codes import format_code


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def press(page, *names):
    for name in names:
        button(page, name).click()


def card(page, word):
    return page.locator(".cell").filter(has=page.get_by_text(word, exact=True))


def roles(page):
    page.locator("[data-role]").first.wait_for()
    return page.locator("[data-role]").evaluate_all("cells => cells.map(c => c.dataset.role)")


def words(page):
    page.locator(".cell .word").first.wait_for(state="attached")
    return page.locator(".cell .word").all_text_contents()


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


def start_tracking(page, link):
    page.goto(link)
    press(page, "Show key", "Menu", "Track turns")
    page.locator(".turn").wait_for()


def give(page, clue, number, *touched):
    page.get_by_label("Clue (optional)").fill(clue)
    page.get_by_label("Number").select_option(str(number))
    press(page, "Give")
    for word in touched:
        card(page, word).click()


def paste(page, text):
    press(page, "Paste")
    page.get_by_label("The 25 words").fill(text)
    press(page, "Use these words")


def fill_advisor(page, base, table, key):
    page.goto(base + "#/advisor")
    paste(page, ", ".join(table))
    press(page, "Next: colours")
    page.get_by_label("Key code").fill(format_code(key))
    press(page, "Use", "Find clues")
    page.locator(".clue").first.wait_for()


def keep_advisor(page):
    page.goto(page.url.partition("#")[0] + "#/advisor")
    page.get_by_role("button", name="Keep the advisor on this phone").click()
    expect(page.get_by_text("The advisor is on this phone")).to_be_visible()
