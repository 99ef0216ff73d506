"""Text to positioned glyphs: joining and marks are HarfBuzz's work."""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

import uharfbuzz as hb

from printables.emoji import EMOJI, picture_name
from printables.fonts import EM, Font
from printables.reading_order import from_left

# Every line is at least this tall, in ems, so that words side by side share a baseline.
ASCENT, DESCENT = 0.86, -0.22
# In thousandths of an em: the room between spaced capitals, and the width of an emoji.
TRACKING, PICTURE = 45, 1080
# These steer their neighbours and have no glyph of their own.
INVISIBLE = {"\u200c", "\u200d", *map(chr, [*range(0xFE00, 0xFE10), *range(0xE0100, 0xE01F0)])}


class Glyph(NamedTuple):
    font: Font
    number: int
    text: str
    x: int
    y: int


class Line(NamedTuple):
    """Glyphs from left to right, and in ems the bounds that hold all their ink."""

    glyphs: tuple[Glyph, ...]
    left: float
    right: float
    bottom: float
    top: float
    # Each emoji's picture, and in ems where it starts.
    pictures: tuple[tuple[str, float], ...] = ()

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom


def attaches(character: str) -> bool:
    """Whether the character belongs to the one before it."""
    return character in INVISIBLE or unicodedata.category(character)[0] == "M"


def script_runs(text: str) -> list[str]:
    """Stretches of one script. Anything that is not a letter is a run of its own."""
    parts = EMOJI.split(text)
    return [
        run for at, part in enumerate(parts) for run in ([part] if at % 2 else _lettered_runs(part))
    ]


def _lettered_runs(text: str) -> list[str]:
    runs: list[str] = []
    previous = None
    for character in _without_controls(text):
        # A letter's Unicode name begins with its script.
        script = unicodedata.name(character, "").partition(" ")[0] if character.isalpha() else None
        if runs and attaches(character):
            runs[-1] += character
            continue
        if script and script == previous:
            runs[-1] += character
        else:
            runs.append(character)
        previous = script
    return runs


def visible(run: str) -> str:
    return "".join(each for each in run if each not in INVISIBLE)


def font_runs(text: str) -> set[str]:
    """What fonts must be found for."""
    return {visible(run) for run in script_runs(text) if not EMOJI.match(run)}


def shape(text: str, fonts: Sequence[Font], right_to_left: bool, capitals: bool = False) -> Line:
    """One line of a text whose direction is given. Each run takes the first font that has it."""
    glyphs, pictures = [], []
    pen, left, right, bottom, top = 0, 0, 0, DESCENT * EM, ASCENT * EM
    is_plain = text and text.isascii() and not right_to_left
    runs = [(text, False)] if is_plain else from_left(script_runs(text), right_to_left)
    for run, backwards in runs:
        if EMOJI.match(run) and (name := picture_name(run)):
            pictures.append((name, pen / EM))
            pen += PICTURE
            continue
        letters = visible(run)
        font = next(font for font in fonts if not font.lacks(letters))
        shown = _capitals(run, font) if capitals else run
        tracking = TRACKING if capitals and shown.isupper() else 0
        for number, source, place in _shape_run(run, shown, font, backwards):
            x, y = pen + place.x_offset, place.y_offset
            glyphs.append(Glyph(font, number, source, x, y))
            pen += place.x_advance + (tracking if place.x_advance else 0)
            if ink := font.shaper.get_glyph_extents(number):
                x, y = x + ink.x_bearing, y + ink.y_bearing
                left, right = min(left, x), max(right, x + ink.width)
                bottom, top = min(bottom, y + ink.height), max(top, y)
    right = max(right, pen, 1)
    return Line(tuple(glyphs), left / EM, right / EM, bottom / EM, top / EM, tuple(pictures))


def _capitals(run: str, font: Font) -> str:
    """Letter for letter, so that the PDF's text can stay as it was written."""
    upper = run.replace("ß", "ẞ").upper()
    return upper if len(upper) == len(run) and not font.lacks(visible(upper)) else run


def _without_controls(text: str) -> str:
    # Among them are the overrides that would print a word backwards.
    return "".join(each for each in text if each in INVISIBLE or unicodedata.category(each) != "Cf")


def _shape_run(
    run: str, shown: str, font: Font, backwards: bool
) -> Iterator[tuple[int, str, hb.GlyphPosition]]:
    """Each glyph's number, the text it stands for, and its position."""
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(each) for each in shown])
    buffer.direction = "rtl" if backwards else "ltr"
    # Left unset, the language would come from the computer's locale.
    buffer.language = "und"
    buffer.guess_segment_properties()
    hb.shape(font.shaper, buffer, {"liga": not run.isascii()})
    shaped = list(zip(buffer.glyph_infos, buffer.glyph_positions, strict=True))
    starts = sorted({info.cluster for info, _ in shaped})
    ends = dict(zip(starts, [*starts[1:], len(run)], strict=True))
    for start, cluster in groupby(shaped, key=lambda pair: pair[0].cluster):
        glyphs, text = list(cluster), run[start : ends[start]]
        # Shared out a character each, so that the PDF's text can be searched and copied.
        last = len(glyphs) - 1
        shares = [*(text[at : at + 1] for at in range(last)), text[last:]]
        for (info, place), share in zip(glyphs, shares[:: -1 if backwards else 1], strict=True):
            yield info.codepoint, share, place
