"""Redraws the manual's pictures from the running app."""

from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import Browser, Page, sync_playwright

from scripts.benchmarks.serving import CHROMIUM, serving
from webapp.game.decks import key_at
from webapp.game.keys import CLASSIC
from webapp.game.links import key_link
from webapp.wordlists.builtin import built_in

IMAGES = Path(__file__).parents[1] / "docs/images"
KEY = key_at("manual", CLASSIC)
WORDS = built_in("general").words[7::24]
GAP = 36


def open_page(browser: Browser, url: str, width: int, height: int, dark: bool = False) -> Page:
    page = browser.new_page(
        viewport={"width": width, "height": height},
        device_scale_factor=1.5,
        color_scheme="dark" if dark else "light",
    )
    page.goto(url)
    return page


def press(page: Page, *names: str) -> None:
    for name in names:
        page.get_by_role("button", name=name, exact=True).click()


def shoot(page: Page, once_there_is: str) -> bytes:
    page.locator(once_there_is).first.wait_for()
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
    plain = open_page(browser, key_link(base, KEY), 340, 620)
    press(plain, "Show key")
    for cell in (3, 11):
        plain.locator(".cell").nth(cell).click()

    game = open_page(browser, key_link(base, KEY, WORDS), 340, 620, dark=True)
    press(game, "Show key", "Menu", "Track turns")
    game.get_by_role("link", name="Ask for a clue").click()
    press(game, "Give this clue", "Show key")
    game.locator(f"[data-role={KEY.starts}]").first.click()

    advisor = open_page(browser, key_link(base, KEY, WORDS), 340, 620)
    press(advisor, "Show key")
    advisor.get_by_role("link", name="Ask for a clue").click()
    save("phones", shoot(plain, ".found"), shoot(game, ".found"), shoot(advisor, ".clue"))


def screens(browser: Browser, base: str) -> None:
    host = open_page(browser, base, 900, 520)
    host.get_by_text("Use a seed").click()
    host.get_by_label("Seed").fill("manual")
    press(host, "New key")
    save("host", shoot(host, "canvas"))

    table = open_page(browser, base + "#/board", 900, 520)
    press(table, "Paste")
    table.get_by_label("The 25 words").fill("\n".join(WORDS))
    press(table, "Use these words", "Show on this screen")
    for cell in (1, 3, 7, 11, 18, 20):
        table.locator(".table .cell").nth(cell).click()
        press(table, KEY.cells[cell].title())
    save("table", shoot(table, "[data-role]"))


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    with (
        serving(SPYMASTER_PUBLIC_URL="https://example.org/spymaster/") as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        phones(browser, server.url)
        screens(browser, server.url)


if __name__ == "__main__":
    main()
