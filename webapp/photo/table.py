"""Reads a table: finds the text, pairs it into cards, lays out the grid and picks each word."""

from functools import partial
from statistics import median

from webapp.errors import InputError
from webapp.language import _
from webapp.photo import Cell, ocr
from webapp.photo.cards import Card, find_cards, is_small_print
from webapp.photo.grid import NO_GRID, Outline, Place, find_places
from webapp.photo.lines import Box, Read, rightwards
from webapp.photo.looks import in_view, looks_taken, may_be_unread
from webapp.photo.picture import Picture, cut, stretch
from webapp.photo.words import choose, likeness, names_a_cover

SEARCH_SIDE = 1280
# A table has 75 lines with the titles, or 125 if every word wraps. Far more is a page of print.
MAX_LINES = 200
# Length over height: anything longer is a sentence.
MAX_LINE_SHAPE = 16
CLOSE_UP = 320, 224


def read_table(picture: Picture) -> list[Cell]:
    boxes = ocr.find_boxes(picture, SEARCH_SIDE)
    right = rightwards(boxes)
    boxes = _word_sized(boxes, right)
    if len(boxes) > MAX_LINES:
        raise InputError(_(NO_GRID))
    cards = find_cards(ocr.read_lines(picture, boxes))
    places = find_places(cards, right, partial(looks_taken, picture), partial(in_view, picture))
    word_size = _close_up_size(places)
    cells = [_read_place(picture, place, places, word_size) for place in places]
    # In an alphabet that the reader lacks, even the words it is sure of only look like ours.
    if sum(cell.doubtful for cell in cells) > len(cells) / 2:
        cells = [Cell(cell.word, doubtful=True) for cell in cells]
    return cells[::-1] if _is_backward(places, right) else cells


def _word_sized(boxes: list[Box], right: complex) -> list[Box]:
    turned = (box.towards(right) for box in boxes)
    return [box for box in turned if 0.4 < box.length / box.height < MAX_LINE_SHAPE]


def _read_place(picture: Picture, place: Place, places: list[Place], word_size: float) -> Cell:
    cell = choose(_reads(place.cards))
    if cell.doubtful or not cell.word:
        seen = _look_closer(picture, place.outline)
        cards = [
            card
            for card in seen
            if card.shown_twice or not is_small_print(card.copies[0], word_size)
        ]
        closer = choose(_reads([*place.cards, *cards]))
        # Two looks at the same blur can agree and be wrong, so the doubt stays.
        cell = Cell(closer.word, cell.doubtful or closer.doubtful)
        is_named_cover = any(names_a_cover(read) for card in seen for read in card.reads)
        if not (cell.word or is_named_cover) and may_be_unread(picture, place, places):
            return Cell(doubtful=True)
    return Cell(cell.word, cell.doubtful or place.guessed)


def _reads(cards: list[Card]) -> list[Read]:
    """Where a word shows twice, other text counts only as one more try at that word."""
    paired = [read for card in cards if card.shown_twice for read in card.reads]
    single = [card.reads[0] for card in cards if not card.shown_twice]
    return paired + [
        read for read in single if not paired or any(likeness(read, pair) >= 0.5 for pair in paired)
    ]


def _close_up_size(places: list[Place]) -> float:
    """How tall the letters of a usual word are in a close-up."""
    return CLOSE_UP[1] * median(
        card.size / abs(place.outline[3] - place.outline[0])
        for place in places
        for card in place.cards
    )


def _look_closer(picture: Picture, outline: Outline) -> list[Card]:
    """One place, squared up and at full contrast, which can show a word that was missed."""
    close_up = stretch(cut(picture, outline, *CLOSE_UP))
    middle = complex(*CLOSE_UP) / 2
    # Text at the edge is a neighbour's.
    boxes = [
        box
        for box in _word_sized(ocr.find_boxes(close_up, max(CLOSE_UP)), 1)
        if abs((box.centre - middle).real) < 0.5 * middle.real
        and abs((box.centre - middle).imag) < 0.7 * middle.imag
    ]
    return find_cards(ocr.read_lines(close_up, boxes))


def _is_backward(places: list[Place], right: complex) -> bool:
    """Rows run as the picture shows them; in a sideways one, as the bolder copies read."""
    bolder = sum(card.copies[0].box.along for place in places for card in place.cards)
    return abs(right.imag) > abs(right.real) and (bolder / right).real < 0
