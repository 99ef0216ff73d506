"""Reads a table: finds the text, pairs it into cards, lays out the grid and picks each word."""

from functools import partial

import numpy as np

from webapp.errors import InputError
from webapp.photo import Cell, ocr
from webapp.photo.cards import find_cards
from webapp.photo.grid import NO_GRID, Outline, Place, find_places
from webapp.photo.lines import Box, rightwards
from webapp.photo.picture import Picture, cut, stretch
from webapp.photo.words import choose

SEARCH_SIDE = 1280
# A table has 50 lines, or 100 if every word wraps. Far more is a page of print.
MAX_LINES = 160
# Length over height: anything longer is a sentence.
MAX_LINE_SHAPE = 16
CLOSE_UP = 320, 224


def read_table(picture: Picture) -> list[Cell]:
    boxes = ocr.find_boxes(picture, SEARCH_SIDE)
    right = rightwards(boxes)
    boxes = _word_sized(boxes, right)
    if len(boxes) > MAX_LINES:
        raise InputError(NO_GRID)
    cards = find_cards(ocr.read_lines(picture, boxes))
    places = find_places(cards, right, partial(_looks_taken, picture))
    cells = [_read_place(picture, place) for place in places]
    return cells[::-1] if _is_backward(places, right) else cells


def _word_sized(boxes: list[Box], right: complex) -> list[Box]:
    turned = (box.towards(right) for box in boxes)
    return [box for box in turned if 0.4 < box.length / box.height < MAX_LINE_SHAPE]


def _read_place(picture: Picture, place: Place) -> Cell:
    reads = [read for card in place.cards for read in card.reads]
    cell = choose(reads)
    if cell.doubtful or not cell.word:
        close_up = stretch(cut(picture, place.outline, *CLOSE_UP))
        boxes = _word_sized(ocr.find_boxes(close_up, max(CLOSE_UP)), 1)
        # Text at the very edge is a neighbour's.
        middle = complex(*CLOSE_UP) / 2
        boxes = [
            box
            for box in boxes
            if abs((box.centre - middle).real) < 0.5 * middle.real
            and abs((box.centre - middle).imag) < 0.7 * middle.imag
        ]
        cards = find_cards(ocr.read_lines(close_up, boxes))
        cell = choose(reads + [read for card in cards for read in card.reads])
    return Cell(cell.word, cell.doubtful or place.guessed)


def _looks_taken(picture: Picture, outline: Outline) -> float:
    """A card or cover differs in colour from the table around it."""
    centre = sum(outline) / 4
    if not (0 <= centre.real < picture.shape[1] and 0 <= centre.imag < picture.shape[0]):
        return -1
    patch = cut(picture, outline, 32, 32)
    rim = np.concatenate([patch[0], patch[-1], patch[:, 0], patch[:, -1]])
    difference = patch[8:-8, 8:-8].mean(axis=(0, 1)) - np.median(rim, axis=0)
    return min(1, float(np.linalg.norm(difference)) / 30)


def _is_backward(places: list[Place], right: complex) -> bool:
    """Rows run as the picture shows them; in a sideways one, as the bolder copies read."""
    bolder = sum(card.copies[0].box.along for place in places for card in place.cards)
    return abs(right.imag) > abs(right.real) and (bolder / right).real < 0
