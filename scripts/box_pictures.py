"""Redraws the manual's pictures of a branded box, from the pieces as they are printed."""

from base64 import b64encode
from collections.abc import Iterable
from io import BytesIO
from pathlib import Path

import pypdfium2
from msgspec.structs import replace
from PIL import Image
from playwright.sync_api import sync_playwright

from printables.backs import backed
from printables.covers import covers
from printables.document import Page
from printables.geometry import Box, Paper
from printables.packaging import INSTRUCTIONS, Net, Stack, tuck_box
from printables.pen import Drawing, Pen
from printables.rule_card import rule_card
from printables.seating import Player
from printables.sheets import Card, Sides
from printables.word_cards import SIZE, word_cards
from scripts.benchmarks.serving import CHROMIUM
from webapp.game.keys import CLASSIC
from webapp.printing.keys import key_deck
from webapp.printing.request import PrintRequest, build, edition_for
from webapp.wordlists.builtin import built_in

IMAGES = Path(__file__).parents[1] / "docs/images"
LOGO = b"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
<circle cx="50" cy="50" r="48" fill="#0f5257"/>
<circle cx="50" cy="50" r="43" fill="none" stroke="#f2b134" stroke-width="2"/>
<path d="M38 72 32 50 50 26 68 50 62 72 32 50" fill="none" stroke="#fff" stroke-width="4"/>
<path d="M50 26h0M32 50h0M68 50h0M38 72h0M62 72h0" stroke="#f2b134" stroke-width="15"
  stroke-linecap="round"/></svg>"""
GIFT = PrintRequest(
    piece="box",
    seed="manual",
    title="Olympiad 2027",
    base="https://example.org/spymaster/",
    accent="#0f5257",
    logo=LOGO,
    words=built_in("algorithms").words,
    sides=Sides.LONG_EDGE,
    tuck_box=True,
)
EDITION = edition_for(GIFT)
INSIDE = Stack(65, 86, 19)
# A browser lays the pieces out, since it draws shadows and turns the box in space.
STYLE = """
main { position: relative; overflow: hidden; background: radial-gradient(#f6eedb, #dccda9) }
main > img { position: absolute; background: #fff; box-shadow: .4mm .9mm 2mm #3a2c1566 }
.card { border-radius: 2.5mm }
.box, .box * { position: absolute; transform-style: preserve-3d; transform-origin: 0 0 }
.box { zoom: 1.55; transform: perspective(900mm) rotateX(-17deg) rotateY(24deg) }
figure { margin: 0; height: 100%; filter: drop-shadow(3mm 5mm 4mm #2a1f0c88) }
"""


def render(pdf: bytes, page: int = 0) -> str:
    png = BytesIO()
    with pypdfium2.PdfDocument(pdf) as document:
        document[page].render(scale=4, fill_color=(255, 255, 255, 0)).to_pil().save(
            png, "PNG", compress_level=1
        )
    return f"data:image/png;base64,{b64encode(png.getvalue()).decode()}"


def part(draw: Drawing, box: Box) -> str:
    def shifted(pen: Pen) -> None:
        with pen.at(-box.x, -box.y):
            draw(pen)

    return render(EDITION.printout("", [Page(Paper(*box[2:]), shifted)]).pdf())


def laid(card: Card, x: float, y: float, degrees: float = 0) -> str:
    source = part(card.front, Box(0, 0, card.width, card.height))
    place = f"left: {x}mm; top: {y}mm; width: {card.width}mm; rotate: {degrees}deg"
    return f'<img class="card" src="{source}" style="{place}">'


def folded_box(x: float, y: float) -> str:
    net, flat = Net(*INSIDE), tuck_box(INSIDE, EDITION.name, EDITION.setup)
    width, depth, faces = INSIDE.width, INSIDE.depth, []
    for panel, turn, light in (
        (net.front, "none", 1),
        (net.sides[0], f"translateZ(-{depth}mm) rotateY(-90deg)", 0.72),
        (net.ends[0], f"translateX({width}mm) rotateX(90deg) rotate(180deg)", 1.25),
    ):
        source = part(flat.front, panel._replace(y=panel.y + INSTRUCTIONS))
        look = f"width: {panel.width}mm; transform: {turn}; filter: brightness({light})"
        faces.append(f'<img src="{source}" style="{look}">')
    # The lid's tuck shows through the notch.
    tuck = f"width: {width}mm; height: 9mm; background: #093538; transform: translateZ(-.4mm)"
    return (
        f'<figure><div class="box" style="left: {x}mm; top: {y}mm"><i style="{tuck}"></i>'
        f"{''.join(faces)}</div></figure>"
    )


def the_game() -> Iterable[str]:
    title, style = EDITION.name, EDITION.setup.style
    people = covers(SIZE, title, style, civilians=True)
    words = word_cards(["Greedy", "Flow", "Heap", "Bridge"], None, title, style)
    (key,) = backed(key_deck(EDITION, CLASSIC, 1), title, style)
    yield laid(rule_card(title, style, EDITION.rules_link), 157, 9, 1.2)
    yield laid(key._replace(front=key.back or key.front), 288, 103, 7)
    yield laid(key, 262, 101, -3)
    for card, x, y, degrees in (
        (words[0], 131, 101, -3),
        (words[1], 196, 100, 2),
        (words[2], 130, 146, 2),
        (words[3], 196, 146, -2),
        (people[1], 10, 192, -4),
        (people[9], 79, 195, 3),
        (people[18], 148, 194, -2),
        (people[2], 217, 196, 3),
        (people[17], 286, 195, -3),
    ):
        yield laid(card, x, y, degrees)
    yield folded_box(18, 25)


def sheets(*pages: tuple[bytes, int]) -> Iterable[str]:
    for index, (pdf, page) in enumerate(pages):
        place = f"left: {6 + index * 88}mm; top: 6mm; width: 84mm"
        yield f'<img src="{render(pdf, page)}" style="{place}">'


def main() -> None:
    box = build(GIFT).pdf()
    players = [Player(f"Player {number + 1}", "ABCDEFGHI"[number % 9]) for number in range(80)]
    kit = build(replace(GIFT, piece="event", players=players, tables=12)).pdf()
    scenes = {
        "box": (360, 247, the_game()),
        "sheets": (360, 131, sheets((box, 0), (box, 10), (kit, 1), (kit, 12))),
    }
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=CHROMIUM).new_page(
            device_scale_factor=2.2
        )
        for name, (width, height, pieces) in scenes.items():
            size = f"width: {width}mm; height: {height}mm"
            page.set_content(f'<style>{STYLE}</style><main style="{size}">{"".join(pieces)}</main>')
            picture = Image.open(BytesIO(page.locator("main").screenshot())).convert("RGB")
            picture.reduce(2).save(IMAGES / f"{name}.jpg", quality=86, subsampling=0)


if __name__ == "__main__":
    main()
