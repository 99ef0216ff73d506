"""Photos of tables laid with our own printed cards, with perspective, uneven light and noise."""

import random
from io import BytesIO

import cv2
import numpy as np
import pypdfium2
from PIL import Image, ImageFilter

from printables.covers import covers
from printables.document import Page, Printout
from printables.geometry import Paper
from printables.style import Style
from printables.typesetter import Typesetter
from printables.word_cards import SIZE, word_cards

TABLE = (150, 110, 75)
PIXELS_PER_MM = 4
WORDS = [
    *("Snow", "Ice cream", "Lighthouse", "Owl", "Café"),
    *("Noon", "Garden", "Cat", "Violin", "Route 66"),
    *("Anchor", "Ink", "Hat", "Continuous integration", "Moss"),
    *("Saddle", "Agent", "Pepper", "C++", "Tunnel"),
    *("Waffle", "Quartz", "Assassin", "Marble", "Fjord"),
]


def printed(words, covered=(), title="Garden party", style=Style.COLOUR, seed=0):
    """A picture of each card, or of a cover where its index is in `covered`."""
    cards = word_cards(words, None, title, style)
    spare = random.Random(seed).sample(covers(SIZE, title, style, civilians=True), len(covered))
    for index, cover in zip(covered, spare, strict=True):
        cards[index] = cover
    pages = [Page(Paper(*SIZE), card.front) for card in cards]
    with pypdfium2.PdfDocument(Printout(title, pages, Typesetter([title, *words])).pdf()) as pdf:
        return [page.render(PIXELS_PER_MM * 25.4 / 72).to_pil().convert("RGBA") for page in pdf]


def photograph(cards, upside_down=(), tilt=0.12, seed=0):
    """The cards laid by hand, five to a row, and seen from the near edge of the table."""
    chance = random.Random(seed)
    across, down = (PIXELS_PER_MM * (side + 6) for side in SIZE)
    width, height = round(6 * across), round(6.4 * down)
    table = Image.new("RGB", (width, height), TABLE)
    for index, card in enumerate(cards):
        angle = chance.gauss(180 * (index in upside_down), 2.5)
        laid = card.rotate(angle, Image.Resampling.BICUBIC, expand=True)
        x = (index % 5 + 1) * across - laid.width / 2 + chance.gauss(0, 7)
        y = (index // 5 + 1.2) * down - laid.height / 2 + chance.gauss(0, 7)
        table.paste(laid, (round(x), round(y)), laid)

    corners = np.float32([(0, 0), (1, 0), (1, 1), (0, 1)])
    seen = np.float32([(tilt, tilt), (1 - tilt / 2, tilt / 2), (1, 1), (0, 0.97)])
    size = np.float32([width, height])
    view = cv2.getPerspectiveTransform(corners * size, seen * size)
    pixels = cv2.warpPerspective(np.asarray(table), view, table.size, borderValue=TABLE)
    light = np.linspace(0.6, 1, width)[:, None]
    noisy = pixels * light + np.random.default_rng(seed).normal(0, 8, pixels.shape)
    return Image.fromarray(noisy.clip(0, 255).astype(np.uint8)).filter(
        ImageFilter.GaussianBlur(0.8)
    )


def saved(image, kind="JPEG", **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()
