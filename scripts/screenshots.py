"""Redraws the manual's pictures of screens from the running app."""

import json
from io import BytesIO
from itertools import chain
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import Browser, Page, sync_playwright

from scripts.benchmarks.serving import CHROMIUM, serving
from webapp.game.codes import format_code
from webapp.game.decks import key_at
from webapp.game.keys import CLASSIC
from webapp.game.links import key_link

IMAGES = Path(__file__).parents[1] / "docs/images"
KEY = key_at("manual", CLASSIC)
GAP = 36
# The words of the team that starts, the other's, the civilians, the assassin.
BY_ROLE = (
    ["Piano", "Moon", "Bridge", "Doctor", "Castle", "Train", "Key", "Cloud", "Whale"],
    ["Horse", "Pirate", "Apple", "Glass", "Ring", "Lemon", "Olive", "Robot"],
    ["Paper", "Bank", "Ice Cream", "Dragon", "Kite", "Crown", "Forest"],
    ["Snake"],
)
TURNS = (("Sky", 2, ["Moon", "Cloud", "Kite"]), ("Fruit", 3, ["Apple", "Lemon"]))


def cells_of(role: str | None) -> list[int]:
    return [cell for cell, found in enumerate(KEY.cells) if found == role]


def laid_out() -> list[str]:
    roles = (KEY.starts, "red" if KEY.starts == "blue" else "blue", "civilian", "assassin")
    cells = [cell for role in roles for cell in cells_of(role)]
    return [word for _, word in sorted(zip(cells, chain(*BY_ROLE), strict=True))]


def open_page(browser: Browser, url: str, width: int, height: int, dark: bool = False) -> Page:
    page = browser.new_page(
        viewport={"width": width, "height": height},
        device_scale_factor=1.5,
        color_scheme="dark" if dark else "light",
        reduced_motion="reduce",
    )
    page.goto(url)
    return page


def press(page: Page, *names: str) -> None:
    for name in names:
        page.get_by_role("button", name=name, exact=True).click()


def shoot(page: Page, once_there_is: str) -> bytes:
    page.locator(once_there_is).first.wait_for()
    page.evaluate("document.activeElement.blur(), document.fonts.ready")
    page.mouse.move(0, 0)
    # Words are fitted to their cards a frame or two after the font has come.
    page.wait_for_timeout(500)
    return page.screenshot()


def save(name: str, *pngs: bytes) -> None:
    """Side by side, each with a rounded outline."""
    pictures = [Image.open(BytesIO(png)).convert("RGB") for png in pngs]
    width = sum(picture.width + GAP for picture in pictures) - GAP
    sheet, left = Image.new("RGBA", (width, max(picture.height for picture in pictures))), 0
    for picture in pictures:
        outline, mask = (0, 0, picture.width - 1, picture.height - 1), Image.new("L", picture.size)
        ImageDraw.Draw(picture).rounded_rectangle(outline, 18, outline="#8b8678", width=2)
        ImageDraw.Draw(mask).rounded_rectangle(outline, 18, fill=255)
        sheet.paste(picture, (left, 0), mask)
        left += picture.width + GAP
    sheet.save(IMAGES / f"{name}.png", optimize=True)


def phones(browser: Browser, base: str) -> None:
    words = laid_out()
    plain = open_page(browser, key_link(base, KEY), 340, 620)
    press(plain, "Show key")
    for cell in cells_of(KEY.starts)[:2]:
        plain.locator(".cell").nth(cell).click()

    game = open_page(browser, key_link(base, KEY, words), 340, 620, dark=True)
    press(game, "Show key", "Menu", "Ask for a clue")
    target = game.locator(".clue .targets").first.inner_text()
    press(game, "Give this clue")
    game.locator(".game").wait_for()
    game.reload()
    press(game, "Show key")
    game.locator(".cell").nth(next(n for n, word in enumerate(words) if word in target)).click()

    advisor = open_page(browser, key_link(base, KEY, words), 340, 620)
    press(advisor, "Show key", "Menu", "Ask for a clue")
    save("phones", shoot(plain, ".found"), shoot(game, ".found"), shoot(advisor, ".clue"))


def host(browser: Browser, base: str) -> None:
    page = open_page(browser, base, 900, 520)
    page.get_by_text("Use a seed").click()
    page.get_by_label("Seed").fill("manual")
    press(page, "New key")
    save("host", shoot(page, "canvas"))


def table(browser: Browser, base: str) -> None:
    """A dealt key is random, so the game is put in the page's storage, as dealing would."""
    words = laid_out()
    page = open_page(browser, key_link(base, KEY, words), 960, 540)
    page.get_by_role("button", name="Show key").wait_for()
    record = json.dumps({"version": 1, "game": format_code(KEY)})
    page.evaluate("record => localStorage.setItem('spymaster:screen', record)", record)
    page.goto(base + "#/table")
    page.locator(".table").wait_for()
    for clue, number, touched in TURNS:
        press(page, "Clue")
        page.get_by_label("Clue (optional)").fill(clue)
        page.get_by_label(str(number), exact=True).check()
        press(page, "Give")
        for word in touched:
            page.locator(".cell").nth(words.index(word)).dblclick()
    save("table", shoot(page, "[data-role]"))


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    with (
        serving(SPYMASTER_PUBLIC_URL="https://example.org/spymaster/") as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        phones(browser, server.url)
        host(browser, server.url)
        table(browser, server.url)


if __name__ == "__main__":
    main()
