"""An event kit: the host's index, then each table's pieces, word sheets and key cards."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from printables.art import draw_coordinates
from printables.covers import covers
from printables.document import Page
from printables.geometry import Box
from printables.key_cards import COLUMNS, KeyFace
from printables.pen import Pen
from printables.qr import qr_side
from printables.rule_card import rule_card
from printables.sheets import Setup, impose
from printables.style import INK, LINE, MUTED
from printables.word_cards import draw_word
from printables.worded_keys import Layout, worded_key

# A word's place on a sheet, and a cover that hides it. Both suit A4 and Letter.
PLACE = (51.0, 33.0)
COVER = (47.0, 28.0)
CODES_PER_LINE = 4
INDEX_LINE = 6.2
INDEX_HEAD = 58
ADVICE = (
    "Print on one side only, and give each table its pages except the keys.",
    "Cut out the pieces. The word sheets stay whole: covers go straight onto them.",
    "At the start of a round, hand its key card to the table's two spymasters.",
)


class Round(NamedTuple):
    key: KeyFace
    words: Sequence[str]


class Kit(NamedTuple):
    title: str
    tables: Sequence[Sequence[Round]]
    rules_link: str | None
    # Printed on the index, which the host keeps.
    note: str


def event_kit(kit: Kit, setup: Setup) -> list[Page]:
    longest = max((each.key.link for table in kit.tables for each in table), key=len)
    layout = Layout.around(qr_side(longest))
    tables = [_table(kit, number, setup, layout) for number in range(1, len(kit.tables) + 1)]
    pages = [*_index(kit, setup, len(tables[0])), *(page for table in tables for page in table)]
    return [_numbered(page, number) for number, page in enumerate(pages, 1)]


def _numbered(page: Page, number: int) -> Page:
    def draw(pen: Pen) -> None:
        page.draw(pen)
        pen.text(f"Page {number}", Box(page.paper.area.right - 21, 6, 20, 3), 2.4, INK, "right")

    return page._replace(draw=draw)


def _table(kit: Kit, number: int, setup: Setup, layout: Layout) -> list[Page]:
    name, style, rounds = f"Table {number}", setup.style, kit.tables[number - 1]
    pieces = [
        rule_card(kit.title, style, kit.rules_link),
        *covers(COVER, kit.title, style, civilians=True),
    ]
    labels = [(kit.title, name, f"Round {turn}") for turn in range(1, len(rounds) + 1)]
    # A word sheet is handed its words and nothing else, so it cannot give the key away.
    sheets = [
        Page(setup.paper.landscape, partial(_draw_sheet, words=words, labels=label, setup=setup))
        for (_, words), label in zip(rounds, labels, strict=True)
    ]
    keys = [
        worded_key(key, words, label, style, layout)
        for (key, words), label in zip(rounds, labels, strict=True)
    ]
    pages = [
        *impose(pieces, setup, f"{name} · Pieces"),
        *sheets,
        *impose(keys, setup, f"{name} · Keys: keep these from the guessers"),
    ]
    return [pages[0]._replace(bookmark=name), *pages[1:]]


def _draw_sheet(pen: Pen, words: Sequence[str], labels: Sequence[str], setup: Setup) -> None:
    title, table, round_name = labels
    paper, width, height = setup.paper.landscape, COLUMNS * PLACE[0], COLUMNS * PLACE[1]
    grid = Box((paper.width - width) / 2, (paper.height - height) / 2 - 8, width, height)
    heading = Box(grid.x + 2, grid.top + 7, width / 2 - 2, 10)
    pen.text(f"{table} · {round_name}", heading, 7, INK, "left")
    pen.text(title, heading._replace(x=heading.right), 5, MUTED, "right", bold=False)
    pen.stamp(draw_coordinates, grid, COLUMNS, COLUMNS, 3.4)
    for index, word in enumerate(words):
        with pen.at(*grid.cell(index, COLUMNS, COLUMNS)[:2]):
            draw_word(pen, word, PLACE, title, setup.style)


def _index(kit: Kit, setup: Setup, pages_per_table: int) -> list[Page]:
    row_height = ceil(len(kit.tables[0]) / CODES_PER_LINE) * INDEX_LINE + 1.2
    per_page = int((setup.paper.area.height - INDEX_HEAD) // row_height)
    starts = range(0, len(kit.tables), per_page)

    def draw(pen: Pen, start: int) -> None:
        area = setup.paper.area.inset(4)
        _draw_index_head(pen, kit, area)
        for row, rounds in enumerate(kit.tables[start : start + per_page]):
            first = len(starts) + (start + row) * pages_per_table + 1
            top = area.top + 6 - INDEX_HEAD - row * row_height
            line = Box(area.x, top - INDEX_LINE - 0.6, 26, INDEX_LINE)
            pen.lines([(area.x, top, area.right, top)], LINE, 0.25)
            pen.text(f"Table {start + row + 1}", line, 3.4, INK, "left")
            pages = f"{first}–{first + pages_per_table - 1}"
            pen.text(pages, line._replace(x=area.x + 24, width=22), 3.2, INK, "left", bold=False)
            for turn, (key, _) in enumerate(rounds):
                down, across = divmod(turn, CODES_PER_LINE)
                at = Box(area.x + 46 + across * 34, line.y - down * INDEX_LINE, 5, INDEX_LINE)
                pen.text(str(turn + 1), at, 2.6, MUTED, "right", bold=False)
                code = at._replace(x=at.right + 1.5, width=27)
                pen.text(key.code, code, 3.2, INK, "left", bold=False)

    return [
        Page(setup.paper, partial(draw, start=start), "" if start else "Index") for start in starts
    ]


def _draw_index_head(pen: Pen, kit: Kit, area: Box) -> None:
    def line(drop: float, indent: float = 0) -> Box:
        return Box(area.x + indent, area.top - drop, area.width - indent, 5)

    tables, rounds = len(kit.tables), len(kit.tables[0])
    size = f"{tables:,} table{'s' * (tables > 1)}, {rounds} round{'s' * (rounds > 1)}"
    pen.text(kit.title, line(7), 8, INK, "left")
    pen.text(
        f"{size}. For the host only: this page leads to every key.", line(16), 3.6, INK, "left"
    )
    for number, advice in enumerate(ADVICE, 1):
        pen.text(f"{number}.  {advice}", line(19 + number * 5.4), 3.3, INK, "left", bold=False)
    pen.text(kit.note, line(42), 2.8, MUTED, "left", bold=False)
    for indent, heading in ((24, "Pages"), (49, "Key code for each round")):
        pen.text(heading, line(51, indent), 2.8, MUTED, "left")
