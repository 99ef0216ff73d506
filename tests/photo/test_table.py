"""Real OCR on photos of our own printed cards."""

import socket

import numpy as np
import pytest
from PIL import Image, ImageDraw

from printables.style import Style
from tests.support.photos import WORDS, photograph, printed, saved
from webapp.errors import InputError
from webapp.photo import ocr, read_board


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
