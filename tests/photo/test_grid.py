"""From lines of text to 25 places, on made-up lines: everything but the OCR."""

import cmath
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.photos import WORDS
from webapp.errors import InputError
from webapp.photo.cards import find_cards
from webapp.photo.grid import find_places
from webapp.photo.lines import Box, Line, Read, rightwards

COLUMN, ROW, LETTERS = 250, 165, 32
JUNK = Read("7/", 0.5)


def line(text, centre, along=1, height=LETTERS):
    return Line(Box(centre, along, (len(text[:9]) + 1) * height / 2, height), Read(text, 1), JUNK)


def card(word, centre, along=1, copies=2):
    sides = [along, -along][:copies]
    return [line(word, centre + 28j * side, side) for side in sides]


def centre(index, columns=5):
    return complex(index % columns * COLUMN, index // columns * ROW)


class Camera:
    def __init__(self, turn=0, tilt=0):
        self.turn, self.tilt = cmath.rect(1, turn), tilt

    def point(self, point):
        point -= centre(12)
        return point / (1 + (point * self.tilt).real / 1000) * self.turn

    def line(self, line):
        a, b, c, d = map(self.point, line.box.corners)
        box = Box((a + b + c + d) / 4, (b - a) / abs(b - a), abs(b - a), abs(d - a))
        return Line(box, line.forward, line.backward)


def read(lines, covers=(), camera=None):
    """The word at each place, and the indexes of the places that were guessed."""
    camera = camera or Camera()
    seen = [camera.line(line) for line in lines]
    right = rightwards([line.box for line in seen])
    seen = [line if (line.box.along / right).real > 0 else line.turned() for line in seen]

    def looks_taken(outline):
        return any(abs(sum(outline) / 4 - camera.point(centre(at))) < ROW / 2 for at in covers)

    places = find_places(find_cards(seen), right, looks_taken)
    words = ["|".join(card.reads[0].text for card in place.cards) for place in places]
    return words, [index for index, place in enumerate(places) if place.guessed]


def table(covered=(), copies=2):
    shown = (index for index in range(25) if index not in covered)
    return [line for index in shown for line in card(WORDS[index], centre(index), copies=copies)]


def showing(covered):
    return ["" if index in covered else word for index, word in enumerate(WORDS)]


@settings(max_examples=40)
@given(
    covered=st.sets(st.integers(0, 24), max_size=13),
    upside_down=st.sets(st.integers(0, 24)),
    one_copy=st.sets(st.integers(0, 21), max_size=5),
    turn=st.floats(-1.3, 1.3),
    tilt=st.complex_numbers(max_magnitude=0.3),
    seed=st.integers(0, 1000),
)
def test_cards_laid_by_hand_find_their_places(covered, upside_down, one_copy, turn, tilt, seed):
    chance = random.Random(seed)
    lines = []
    for index in sorted(set(range(25)) - covered):
        at = centre(index) + complex(chance.uniform(-22, 22), chance.uniform(-18, 18))
        along = cmath.rect(-1 if index in upside_down else 1, chance.uniform(-0.15, 0.15))
        lines += card(WORDS[index], at, along, copies=1 if index in one_copy else 2)
    chance.shuffle(lines)
    assert read(lines, covered, Camera(turn, tilt))[0] == showing(covered)


@pytest.mark.parametrize(
    "covered",
    [
        range(5),
        range(15, 25),
        range(10, 15),
        range(4, 25, 5),
        range(0, 25, 2),
        range(1, 25, 2),
        [*range(5, 10), *range(15, 20)],
        [*range(1, 25, 5), *range(3, 25, 5)],
        [0, 4, 20, 24],
    ],
    ids=str,
)
def test_covered_rows_columns_and_patterns_stay_empty(covered):
    assert read(table(covered), covered) == (showing(covered), [])


def test_a_missing_row_with_no_covers_in_sight_is_marked():
    words, guessed = read(table(range(5)))
    assert [word for word in words if word] == WORDS[5:]
    assert guessed == [index for index, word in enumerate(words) if not word]


def test_cards_that_show_their_word_once_make_a_grid():
    assert read(table(copies=1)) == (WORDS, [])


@settings(max_examples=20)
@given(st.lists(st.tuples(st.floats(0, 6.3), st.floats(880, 1500)), max_size=10))
def test_text_around_the_table_is_ignored(strays):
    around = [line(f"Menu {n}", centre(12) + cmath.rect(*at[::-1])) for n, at in enumerate(strays)]
    assert read(table() + around) == (WORDS, [])


def test_titles_and_the_names_on_covers_are_not_words():
    titles = [line("Garden", centre(index), height=12) for index in range(25)]
    names = [line("Red agent", centre(index) + 50) for index in (3, 7)]
    assert read(table([3, 7]) + titles + names, [3, 7])[0] == showing([3, 7])


@pytest.mark.parametrize("along", [1, -1])
@pytest.mark.parametrize("step", [75, 34j])
def test_a_phrase_in_pieces_is_joined(along, step):
    pieces = [line("NEW", 0, along), line("YORK", step * along, along)]
    [found] = find_cards([piece if along == 1 else piece.turned() for piece in pieces])
    assert found.reads == [Read("NEW YORK", 1)]


def test_a_word_that_also_reads_upside_down_is_taken_the_right_way_up():
    snow, mons = Read("SNOW", 0.97), Read("MONS", 1)
    upper, lower = Line(Box(0, 1, 90, 32), mons, snow), Line(Box(40j, 1, 90, 32), snow, mons)
    [found] = find_cards([upper, lower])
    assert found.reads == [snow, snow]


@pytest.mark.parametrize(("upright", "upside_down"), [(1, 0.8), (0.91, 0.45)])
def test_like_words_on_neighbouring_cards_stay_apart(upright, upside_down):
    cat = Line(Box(0, 1, 70, 32), Read("CAT", upright), Read("CAT", upside_down))
    found = find_cards([cat, line("HAT", ROW * 1j)])
    assert [each.reads[0].text for each in found] == ["CAT", "HAT"]


@settings(max_examples=40)
@given(st.integers(0, 60), st.integers(0, 10_000))
def test_scattered_words_are_no_grid(count, seed):
    chance = random.Random(seed)
    spots = [complex(chance.uniform(0, 1600), chance.uniform(0, 1200)) for _ in range(count)]
    with pytest.raises(InputError, match="No grid"):
        read([line(chance.choice(WORDS), spot) for spot in spots])


@pytest.mark.parametrize(
    ("columns", "rows", "copies", "message"),
    [
        (1, 20, 1, "No grid"),
        (4, 4, 1, "No grid"),
        (5, 2, 2, "No grid"),
        (6, 5, 2, "more than five"),
        (3, 6, 2, "more than five"),
        (7, 7, 1, "more than five"),
    ],
)
def test_other_grids_are_refused(columns, rows, copies, message):
    cards = (card(WORDS[n % 25], centre(n, columns), copies=copies) for n in range(columns * rows))
    with pytest.raises(InputError, match=message):
        read([line for lines in cards for line in lines])
