"""Every screen at 320 px and every printed piece, in one language, for a translator to look at.

python -m scripts.tour CODE FOLDER
"""

import subprocess
import sys
from collections.abc import Callable, Iterator
from io import BytesIO
from pathlib import Path
from urllib.parse import urljoin

import pypdfium2
from PIL import Image
from playwright.sync_api import Page, sync_playwright

from scripts.benchmarks.serving import CHROMIUM, SPYMASTER, serving
from webapp.game.codes import format_code
from webapp.game.decks import key_at
from webapp.game.keys import CLASSIC, DUET
from webapp.game.links import key_link
from webapp.language import _, speaking
from webapp.wordlists.builtin import built_in

KEY, DUET_KEY = key_at("tour", CLASSIC), key_at("tour", DUET)
# English in every language, so that the advisor has something to say.
WORDS = built_in("general").words[7::24]
CLUE = "nature"
# Enough for the rules and the forms. Only a list of words runs longer.
LONGEST_SHOT = 5 * 568
PRINTOUTS = [
    "box --count 25 --keys 2 --civilians --tuck-box --bleed 3",
    "box --variant duet --count 25 --keys 1 --sides long-edge",
    "event --variant family --tables 1 --rounds 1 --no-save --players {players}",
]
# Text that leaves the screen or its control, or a word that is broken across two lines.
CLIPPED = """() => {
  const found = document.documentElement.scrollWidth > innerWidth ? ["The page is too wide"] : [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const [node, parent] = [texts.currentNode, texts.currentNode.parentElement];
    const mayRunOn = ".word, .advice summary, .offers, code, textarea, table, [inert]";
    const isOnlySpoken = getComputedStyle(parent).clipPath !== "none" || parent.closest(".spoken");
    if (!parent.checkVisibility() || isOnlySpoken || parent.closest(mayRunOn)) continue;
    const box = (parent.closest("button, .button, label") ?? document.body).getBoundingClientRect();
    for (const word of node.data.matchAll(/[\\p{sc=Latn}\\p{sc=Cyrl}\\p{sc=Arab}]+|\\S/gu)) {
      const range = new Range();
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      const lines = [...range.getClientRects()];
      const isOutside = ({ left, right }) =>
        left < Math.max(box.left, 0) - 1 || right > Math.min(box.right, innerWidth) + 1;
      const isBroken = new Set(lines.map(({ top }) => Math.round(top / 4))).size > 1;
      if (lines.some(isOutside) || isBroken) found.push(node.data.trim());
    }
  }
  return [...new Set(found)];
}"""


class Tour:
    """Each method walks part of the app, and yields a name whenever a screen is up."""

    def __init__(self, page: Page, base: str, say: Callable[[str], str]) -> None:
        self.page, self.base, self.say = page, base, say

    def stops(self) -> Iterator[str]:
        for part in (self.start, self.key, self.duet, self.advisor, self.table, self.pages):
            for name in part():
                self.page.evaluate("document.fonts.ready.then(() => {})")
                yield name

    def clipped(self) -> list[str]:
        return list(self.page.evaluate(CLIPPED))

    def press(self, *labels: str) -> None:
        for label in labels:
            self.page.get_by_role("button", name=self.say(label), exact=True).last.click()

    def visit(self, address: str, ready: str) -> None:
        self.page.goto("about:blank")
        self.page.goto(urljoin(self.base, address))
        self.page.locator(ready).first.wait_for()
        self.unfold()

    def unfold(self, folds: str = "main details") -> None:
        self.page.locator(folds).evaluate_all("folds => folds.forEach(fold => fold.open = true)")

    def sheet(self, name: str, *labels: str) -> Iterator[str]:
        self.press(*labels)
        self.page.get_by_role("dialog").wait_for()
        yield name
        self.page.keyboard.press("Escape")

    def give(self, word: str) -> None:
        self.press("Clue")
        self.page.get_by_role("dialog").get_by_role("textbox").fill(word)
        self.page.get_by_role("radio", name="2", exact=True).check()
        self.page.locator(".verdict").wait_for()

    def start(self) -> Iterator[str]:
        for screen in ("host", "scan", "rules", "missions", "practice", "table&choose=1", "board"):
            self.visit(f"#/{screen}", ".screen-bar")
            yield screen
        yield from self.sheet("paste", "Paste")

    def key(self) -> Iterator[str]:
        self.visit(key_link(self.base, KEY, WORDS), ".back")
        yield "cover"
        self.press("Show key")
        yield from self.sheet("share", "Share")
        self.press("Show key")
        yield from self.sheet("menu", "Menu")
        yield from self.sheet("settings", "Menu", "Settings")
        self.press("Menu", "Turns and clues")
        self.give(WORDS[0])
        yield "illegal clue"
        yield from self.sheet("penalty", "Penalty")
        self.give(CLUE)
        self.press("Give")
        self.page.locator(f"[data-role={KEY.starts}]").first.click()
        yield "key"

    def duet(self) -> Iterator[str]:
        self.visit(key_link(self.base, DUET_KEY), ".back")
        self.press("Side A")
        yield "duet cover"
        self.press("Show key")
        yield "duet"
        self.page.locator("[data-role=assassin]").first.click()
        self.page.locator(".cheer").wait_for()
        self.page.locator(".cheer").wait_for(state="detached")
        yield "duet lost"

    def advisor(self) -> Iterator[str]:
        for screen in ("review", "advisor"):
            self.visit(f"#/{screen}&game={format_code(KEY)}", ".back")
            self.press("Show board")
            self.page.locator(".clue").first.wait_for()
            self.unfold(":not(.advice) > * > details")
            yield screen
        self.visit("#/advisor", ".editor")
        self.press("Next: colours")
        yield "colours"
        self.visit("#/practice&mode=give&board=tour", ".keeping button")
        self.page.locator(".keeping button").click()
        self.page.locator(".table").wait_for()
        yield "practice round"

    def table(self) -> Iterator[str]:
        self.visit("", ".home")
        self.press("New game")
        self.page.locator(".table").wait_for()
        yield "table"
        yield from self.sheet("spymasters", "Spymasters")
        yield from self.sheet("table menu", "Menu")
        self.page.locator(".cell").first.dblclick()
        yield from self.sheet("next game", "Menu", "Next game")
        self.visit("", ".home")
        yield "home"

    def pages(self) -> Iterator[str]:
        for path in ("nowhere", "lists", "lists/algorithms", "print", "print/box", "print/event"):
            self.visit(path, "h1")
            yield path
        self.press("Make the kit")
        self.page.wait_for_url("**/events/*")
        self.unfold()
        yield "kit"
        self.visit("lists/new", "h1")
        yield "new list"
        self.page.locator("textarea").fill("\n".join(f"{word};{CLUE}" for word in WORDS))
        self.page.locator("main button.primary").click()
        self.page.locator("[name=title]").fill(CLUE)
        self.unfold()
        yield "list review"
        self.press("Save this list")
        self.page.wait_for_url("**/lists/edit/*")
        yield "saved list"


def screens(code: str) -> Iterator[Image.Image]:
    with serving() as server, sync_playwright() as playwright, speaking(code):
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        page = browser.new_page(viewport={"width": 320, "height": 568}, locale=code)
        tour = Tour(page, server.url, _)
        for name in tour.stops():
            for text in tour.clipped():
                print(f"Clipped on “{name}”: {text}")
            is_long = page.get_by_role("dialog").count() == 0
            shot = Image.open(BytesIO(page.screenshot(full_page=is_long, animations="disabled")))
            for top in range(0, min(shot.height - 40, LONGEST_SHOT), 568):
                yield shot.crop((0, top, 320, top + 568))


def paper(code: str, folder: Path) -> Iterator[Image.Image]:
    players = folder / "players.txt"
    players.write_text("\n".join(WORDS[:5]), encoding="utf-8")
    for number, options in enumerate(PRINTOUTS, 1):
        path = folder / f"printout-{number}.pdf"
        arguments = [option.format(players=players) for option in options.split()]
        subprocess.run([SPYMASTER, "print", *arguments, "--language", code, "-o", path], check=True)
        for page in pypdfium2.PdfDocument(path):
            yield page.render(scale=1.1).to_pil()


def save_sheets(pictures: list[Image.Image], columns: int, rows: int, stem: Path) -> None:
    width, height = (max(picture.size[axis] for picture in pictures) + 8 for axis in (0, 1))
    for first in range(0, len(pictures), columns * rows):
        sheet = Image.new("RGB", (width * columns, height * rows), "grey")
        for at, picture in enumerate(pictures[first : first + columns * rows]):
            sheet.paste(picture, (at % columns * width, at // columns * height))
        sheet.save(f"{stem}-{first // (columns * rows) + 1}.png")


def main(code: str, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    save_sheets(list(screens(code)), 5, 2, folder / "screens")
    save_sheets(list(paper(code, folder)), 3, 1, folder / "paper")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
