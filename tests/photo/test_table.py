"""Real OCR on photos of our own printed cards."""

import socket

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter

from printables.style import Style
from tests.support.photos import WORDS, photograph, printed, saved
from webapp.errors import InputError
from webapp.photo import Cell, ocr, read_board


def test_a_sideways_game_in_progress_is_read_with_no_network(monkeypatch):
    monkeypatch.setattr(socket, "getaddrinfo", lambda *_: pytest.fail("went to the network"))
    ocr._engine.cache_clear()
    covered = [0, 1, 2, 3, 4, 7, 14, 20, 24]
    photo = photograph(printed(WORDS, covered), upside_down=[5, 11, 13])
    cells = read_board(saved(photo.rotate(90, expand=True)))
    assert [cell.word for cell in cells] == [
        "" if index in covered else word.upper() for index, word in enumerate(WORDS)
    ]
    assert sum(cell.doubtful for cell in cells) <= 3


def test_from_the_far_side_rows_run_as_the_picture_shows_them():
    photo = photograph(printed(WORDS, style=Style.LOW_INK), tilt=0.2, seed=1)
    cells = read_board(saved(photo.rotate(172, Image.Resampling.BICUBIC, expand=True)))
    assert [cell.word for cell in cells] == [word.upper() for word in reversed(WORDS)]


@pytest.mark.parametrize(("kept", "missing"), [((1.7, 6.4), range(5)), ((0, 4.7), range(20, 25))])
def test_a_row_that_is_cut_off_is_marked_where_it_lay(kept, missing):
    photo = photograph(printed(WORDS), tilt=0)
    # The picture is 6.4 rows high, with 0.7 of bare table above the cards.
    top, bottom = (round(rows / 6.4 * photo.height * 0.985) for rows in kept)
    cells = read_board(saved(photo.crop((0, top, photo.width, bottom))))
    assert [cell.word for cell in cells] == [
        "" if index in missing else word.upper() for index, word in enumerate(WORDS)
    ]
    assert all(cells[index].doubtful for index in missing)


def test_a_card_whose_word_is_washed_out_is_not_taken_for_a_cover():
    cards = printed(WORDS, covered=[3])
    cards[12] = cards[12].filter(ImageFilter.GaussianBlur(20))
    cells = read_board(saved(photograph(cards)))
    assert (cells[3], cells[12]) == (Cell(), Cell(doubtful=True))


def test_in_a_tiny_photo_no_empty_place_is_trusted():
    photo = photograph(printed(WORDS, covered=[3]))
    photo.thumbnail((420, 420))
    cells = read_board(saved(photo, quality=70))
    assert all(cell.doubtful for cell in cells if not cell.word)
    assert cells[3] == Cell(doubtful=True)


def page_of_text():
    page = Image.new("RGB", (900, 400), "white")
    text = "\n".join(" ".join(WORDS[start : start + 4]) for start in range(0, 24, 3))
    ImageDraw.Draw(page).text((20, 20), text, "black", font_size=24, spacing=18)
    return page


@pytest.mark.parametrize(
    "image",
    [
        page_of_text(),
        Image.fromarray(np.random.default_rng(0).integers(0, 256, (100, 400, 3), np.uint8)),
        Image.new("RGB", (400, 100), "white"),
        Image.new("RGB", (5000, 1)),
    ],
    ids=["text", "noise", "blank", "sliver"],
)
def test_a_picture_with_no_grid_is_refused(image):
    with pytest.raises(InputError, match="No grid"):
        read_board(saved(image))
