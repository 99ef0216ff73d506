"""How fast and how small the PDFs are. Times are CPU seconds, each job in a fresh process."""

import resource
import sys
import time
import unicodedata
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from io import BytesIO
from math import inf
from multiprocessing import get_context
from statistics import mean
from typing import NamedTuple
from unittest.mock import patch

from PIL import Image
from reportlab.graphics import renderPDF
from reportlab.graphics.barcode.qr import QrCodeWidget
from reportlab.graphics.shapes import Drawing

from printables.errors import PrintError
from printables.fonts import installed
from printables.geometry import Box
from printables.logo import read_logo
from printables.pen import Pen
from webapp.game.keys import CLASSIC
from webapp.printing.events import event_printout, plan_event
from webapp.printing.jobs import make_preview
from webapp.printing.keys import key_sheets
from webapp.printing.options import Edition
from webapp.printing.request import PrintRequest
from webapp.wordlists.builtin import built_in

EDITION = Edition("benchmark", base="https://example.github.io/spymaster/")
ROUNDS = 4


class Cost(NamedTuple):
    seconds: float
    size: int
    megabytes: float


def keys(count: int) -> bytes:
    return key_sheets(EDITION, CLASSIC, count).pdf()


def keys_by_widget(count: int) -> bytes:
    """The same sheet, but for who draws the QR codes."""

    def draw_qr(pen: Pen, text: str, box: Box, ground: str) -> None:
        drawing = Drawing(box.width, box.height)
        drawing.add(QrCodeWidget(text, barLevel="M", barWidth=box.width, barHeight=box.height))
        renderPDF.draw(drawing, pen.canvas, box.x, box.y)

    with patch("printables.key_cards.draw_qr", draw_qr):
        return keys(count)


def kit(tables: int) -> bytes:
    return event_printout(plan_event(EDITION, built_in("general").words, tables, ROUNDS)).pdf()


def word_in_each_script() -> list[str]:
    """As many scripts as this computer has fonts for."""
    words: dict[str, str] = {}
    for font in installed():
        scripts: dict[str, str] = {}
        for letter in filter(str.isalpha, map(chr, font.shaper.face.unicodes)):
            script = unicodedata.name(letter, "").partition(" ")[0]
            scripts[script] = (scripts.get(script, "") + letter)[:10]
        words |= {script: word for script, word in scripts.items() if len(word) == 10}
    return list(words.values())


def preview_seconds(words: list[str]) -> float:
    """The first page of word cards, as a form shows it again and again."""
    request = PrintRequest(piece="words", seed="benchmark", words=words)
    make_preview(request, 1)
    start = time.process_time()
    for _ in range(5):
        make_preview(request, 1)
    return (time.process_time() - start) / 5


def slowest_logo_refusal() -> float:
    """In seconds on the clock, since an SVG is drawn by another process."""
    huge, noise = BytesIO(), BytesIO()
    Image.new("1", (20_000, 20_000)).save(huge, "PNG")
    Image.effect_noise((1200, 1200), 90).save(noise, "PNG")
    reuses = (f'<g id="a{at + 1}">' + f'<use href="#a{at}"/>' * 10 + "</g>" for at in range(9))
    files = [
        huge.getvalue(),
        noise.getvalue()[:-999],
        noise.getvalue() * 40,
        EDITION.printout("", []).pdf(),
        f'<svg><rect id="a0" width="9" height="9"/>{"".join(reuses)}</svg>'.encode(),
        f"<svg>{'<g/>' * 490_000}</svg>".encode(),
        b'<svg viewBox="0 0 9 9"/>',
    ]

    def seconds(data: bytes) -> float:
        start = time.perf_counter()
        try:
            read_logo(data)
        except PrintError:
            return time.perf_counter() - start
        return inf

    return max(map(seconds, files))


def run(job: Callable[[int], bytes], count: int) -> Cost:
    start = time.process_time()
    size = len(job(count))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    unit = 1 if sys.platform == "darwin" else 1024
    return Cost(time.process_time() - start, size, peak * unit / 1e6)


def measure(job: Callable[[int], bytes], counts: list[int]) -> dict[int, Cost]:
    """The mean cost of each count."""
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        runs = list(zip(counts, pool.map(run, [job] * len(counts), counts), strict=True))
    means = {}
    for count in dict.fromkeys(counts):
        costs = [cost for each, cost in runs if each == count]
        cost = means[count] = costs[0]._replace(seconds=mean(each.seconds for each in costs))
        name = f"{job.__name__}({count:,})"
        print(
            f"{name:22}{cost.seconds:7.2f} s{cost.size / 1e6:7.2f} MB{cost.megabytes:6.0f} MB peak"
        )
    return means


def small_and_tenfold(job: Callable[[int], bytes], count: int) -> list[Cost]:
    # A shared machine's speed drifts, so both sizes run for equally long, in turns.
    return list(measure(job, ([count] * 5 + [10 * count] + [count] * 5) * 3).values())


def main() -> int:
    sheet, large_sheet = small_and_tenfold(keys, 1000)
    widget = measure(keys_by_widget, [1000])[1000]
    small_kit, large_kit = small_and_tenfold(kit, 25)
    scripts = word_in_each_script()
    mixed, plain = map(preview_seconds, (scripts, built_in("general").words[: len(scripts)]))
    print(f"a preview in {len(scripts)} scripts {mixed:.2f} s, in English {plain:.2f} s")
    targets = [
        ("Many scripts / English", mixed / plain, 3),
        ("Seconds to refuse a logo", slowest_logo_refusal(), 1),
        ("1,000 keys / with QrCodeWidget", sheet.seconds / widget.seconds, 1 / 15),
        ("KB a card", sheet.size / 1000 / 1000, 0.8),
        ("10,000 keys / 1,000 keys", large_sheet.seconds / sheet.seconds, 12),
        ("MB of memory for 10,000 keys", large_sheet.megabytes, 300),
        ("25-table kit / 1,000 keys", small_kit.seconds / sheet.seconds, 2),
        ("250 tables / 25 tables", large_kit.seconds / small_kit.seconds, 12),
    ]
    print()
    for name, value, most in targets:
        print(f"{name:32}{value:8.3f}  at most {most:<6.3g} {'met' if value <= most else 'MISSED'}")
    return int(any(value > most for _, value, most in targets))


if __name__ == "__main__":
    sys.exit(main())
