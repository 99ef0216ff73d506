"""An event kit: the host's index, then each table's pieces, word sheets and key cards."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import accumulate
from math import ceil
from types import MappingProxyType
from typing import Literal, NamedTuple

from printables.art import draw_coordinates, draw_logo, logo_width
from printables.covers import covers
from printables.document import Page
from printables.game import CLASSIC, Game, KeyFace
from printables.geometry import PAPERS, Box
from printables.glossary import glossary_pages
from printables.language import N_, _, n_
from printables.letterhead import body, headed_page
from printables.margins import draw_page_number
from printables.pen import Pen, columns
from printables.qr import qr_side
from printables.rule_card import rule_card
from printables.seating import Seating, round_name, score_sheet, seating_pages, table_name
from printables.sheets import Setup, impose
from printables.style import INK, LINE, MUTED
from printables.word_cards import draw_word
from printables.worded_keys import Layout, worded_key

# A word's place on a sheet, and a cover that hides it. Both suit A4 and Letter, and grow on A3.
PLACE = (49.5, 31.0)
COVER = (47.5, 24.0)
A3_SCALE = 1.4
CODES_PER_LINE = 4
INDEX_LINE = 6.2
INDEX_HEAD = 42
ADVICE = (
    N_("Print on one side only, and give each table its pages except the keys."),
    N_("Cut out the pieces. The word sheets stay whole: covers go straight onto them."),
    N_("At the start of a round, hand its key to those who give the clues."),
)
# What the players may see, what only the host may, or both together.
Part = Literal["all", "tables", "keys"]


class Round(NamedTuple):
    key: KeyFace
    words: Sequence[str]


class Kit(NamedTuple):
    title: str
    tables: Sequence[Sequence[Round]]
    rules_link: str | None
    # Printed on the index, which the host keeps.
    note: str
    game: Game = CLASSIC
    glossary: Mapping[str, str] = MappingProxyType({})
    seating: Seating = ()


def event_kit(kit: Kit, setup: Setup, part: Part = "all") -> list[Page]:
    numbers = range(1, len(kit.tables) + 1)
    piles: list[list[Page]] = [[] for _number in numbers]
    opening = []
    if part != "keys":
        opening = seating_pages(kit.seating, kit.game, kit.title, setup)
        for number, pile in zip(numbers, piles, strict=True):
            pile += _players_pages(kit, number, setup)
    if part != "tables":
        links = (each.key.link for table in kit.tables for each in table)
        layout = Layout.around(qr_side(max(links, key=len)))
        for number, pile in zip(numbers, piles, strict=True):
            pile += _key_pages(kit, number, setup, layout)
        opening = _index(kit, setup, len(opening), list(map(len, piles))) + opening
    for number, pile in zip(numbers, piles, strict=True):
        pile[0] = pile[0]._replace(bookmark=table_name(number))
    pages = [*opening, *(page for pile in piles for page in pile)]
    return [_numbered(page, number, setup) for number, page in enumerate(pages, 1)]


def _numbered(page: Page, number: int, setup: Setup) -> Page:
    def draw(pen: Pen) -> None:
        page.draw(pen)
        draw_page_number(pen, page.paper, setup.notes_at_ends or page.paper != setup.paper, number)

    return page._replace(draw=draw)


def _scale(setup: Setup) -> float:
    return A3_SCALE if setup.paper == PAPERS["a3"] else 1


def _players_pages(kit: Kit, number: int, setup: Setup) -> list[Page]:
    """These are drawn from the words and nothing else, so they cannot give a key away."""
    boards, name = [each.words for each in kit.tables[number - 1]], table_name(number)
    cover = COVER[0] * _scale(setup), COVER[1] * _scale(setup)
    pieces = [
        rule_card(kit.title, setup.style, kit.rules_link, kit.game),
        *covers(cover, kit.title, setup.style, True, kit.game),
    ]
    draw = partial(_draw_sheet, title=kit.title, game=kit.game, setup=setup)
    sheets = [
        Page(setup.paper.landscape, partial(draw, words=words, name=f"{name} · {round_name(turn)}"))
        for turn, words in enumerate(boards, 1)
    ]
    meanings = {word: kit.glossary.get(word, "") for words in boards for word in words}
    return [
        *impose(pieces, setup, f"{name} · " + _("Pieces")),
        *sheets,
        *glossary_pages(meanings, f"{kit.title} · {name}", setup),
        *score_sheet(kit.seating, number, kit.game, kit.title, setup),
    ]


def _key_pages(kit: Kit, number: int, setup: Setup, layout: Layout) -> list[Page]:
    name = table_name(number)
    keys = [
        worded_key(key, words, (kit.title, name, round_name(turn)), setup.style, layout, side)
        for turn, (key, words) in enumerate(kit.tables[number - 1], 1)
        for side in range(len(key.sides))
    ]
    return impose(keys, setup, f"{name} · " + _("Keys: keep these from the guessers"))


def _draw_sheet(
    pen: Pen, words: Sequence[str], name: str, title: str, game: Game, setup: Setup
) -> None:
    paper, scale = setup.paper.landscape, _scale(setup)
    width, height = game.columns * PLACE[0], game.rows * PLACE[1]
    grid = Box(1.4 - width / 2, -7 - height / 2, width, height)
    with pen.at(paper.width / 2, paper.height / 2, scale):
        heading, rest = columns(Box(grid.x + 2, grid.top + 6, width - 4, 11), width * 0.4, 4)
        beside, badge = columns(rest, rest.width - logo_width(pen, 11, 34) - 3, 3)
        pen.text(name, heading, 8, INK, "start", capitals=True)
        pen.passage(title, beside, 5.4, pen.brand.deep, "end", bold=True)
        draw_logo(pen, badge, pen.brand.deep)
        pen.stamp(draw_coordinates, grid, game.columns, game.rows, 3.4)
        for index, word in enumerate(words):
            with pen.at(*grid.cell(index, game.columns, game.rows)[:2]):
                draw_word(pen, word, PLACE, title, setup.style)


def _index(kit: Kit, setup: Setup, pages_between: int, piles: Sequence[int]) -> list[Page]:
    """`piles` counts each table's pages, and `pages_between` those between the index and them."""
    row_height = ceil(len(kit.tables[0]) / CODES_PER_LINE) * INDEX_LINE + 1.2
    per_page = int((body(setup.paper).height - INDEX_HEAD) // row_height)
    starts = range(0, len(kit.tables), per_page)
    firsts = list(accumulate(piles, initial=len(starts) + pages_between + 1))

    def draw(pen: Pen, room: Box, start: int) -> None:
        _draw_index_head(pen, kit, room)
        for table in range(start, min(start + per_page, len(kit.tables))):
            row = room.band(INDEX_HEAD + (table - start) * row_height, row_height)
            pen.lines([(row.x, row.top, row.right, row.top)], LINE, 0.25)
            name, pages, codes = _index_columns(row.band(0.6, INDEX_LINE))
            pen.text(table_name(table + 1), name, 3.8, INK, "start")
            span = f"{firsts[table]}–{firsts[table + 1] - 1}"
            pen.text(
                span if piles[table] > 1 else str(firsts[table]), pages, 3.6, INK, "start", False
            )
            for turn, (key, _words) in enumerate(kit.tables[table]):
                down, across = divmod(turn, CODES_PER_LINE)
                _before, onwards = columns(codes.band(down * INDEX_LINE, INDEX_LINE), across * 33)
                count, code = columns(columns(onwards, 31)[0], 3.6, 1.2)
                pen.text(str(turn + 1), count, 2.8, MUTED, "end", bold=False)
                pen.text(key.code, code, 3.8, INK, "start", bold=False)

    first, *rest = (
        headed_page(kit.title, _("For the host only"), setup, partial(draw, start=start))
        for start in starts
    )
    return [first._replace(bookmark=_("Index")), *rest]


def _index_columns(line: Box) -> tuple[Box, Box, Box]:
    name, rest = columns(line, 23, 1)
    return name, *columns(rest, 21, 1)


def _draw_index_head(pen: Pen, kit: Kit, room: Box) -> None:
    size = (
        n_("{count} table", "{count} tables", len(kit.tables)),
        n_("{count} round", "{count} rounds", len(kit.tables[0])),
        _("This page leads to every key."),
    )
    pen.text(" · ".join(size), room.band(0, 6), 4.4, INK, "start")
    for number, advice in enumerate(ADVICE, 1):
        pen.text(f"{number}. {_(advice)}", room.band(2 + number * 5.6, 5), 3.8, INK, "start", False)
    pen.passage(kit.note, room.band(26, 8), 3.2, MUTED)
    _name, pages, codes = _index_columns(room.band(36, 5))
    pen.text(_("Pages"), pages, 3, MUTED, "start", capitals=True)
    pen.text(_("Key code for each round"), codes, 3, MUTED, "start", capitals=True)
