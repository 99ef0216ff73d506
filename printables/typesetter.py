"""Choosing fonts for a document's texts, and fitting a text into the room it has."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, pairwise
from pathlib import Path
from typing import NamedTuple

import regex

from printables import shaping
from printables.emoji import require_pictures
from printables.errors import PrintError
from printables.fonts import bundled, display, find_fonts, open_font
from printables.language import N_, _
from printables.reading_order import is_right_to_left
from printables.shaping import Line

# In millimetres: 6 points, the smallest a word on a card may be.
MIN_WORD_SIZE = 2.12
# A phrase takes another line only if that makes it this much larger.
GAIN_FOR_A_LINE = 1.15
# From Hebrew on, the scripts of Unicode break a word without a hyphen.
UNHYPHENATED = "\u0590"
# A line may end after a space or a hyphen. Chinese and Japanese have no spaces, and break on either
# side of a character, unless that would strand punctuation. “Year 7” stays together.
BREAK = regex.compile(
    r"(?<=[ \u200b])(?=[^ :;!?»])(?!(?<=\p{L} )\d\d?\b)|(?<=\w[-/])(?=\w)"
    r"|(?<=[\p{Han}\p{Hiragana}\p{Katakana}，。、：；！？）])(?=[\w\p{Ps}\p{Pi}])"
    r"|(?<=[\w\p{Pe}\p{Pf}])(?=[\p{Han}\p{Hiragana}\p{Katakana}])"
)
# In ems: the room between the lines of a paragraph.
LEADING = 0.16
# Text that does not fit is tried again at this share of its size.
SHRINK = 0.95
# Text shrinks to this share of its size to stay on one line.
ONE_LINE = 0.85
# Up to this many lines are evened out, so that no word is left alone on the last.
BALANCED_LINES = 3


class Block(NamedTuple):
    lines: tuple[Line, ...]
    size: float
    leading: float = 0

    @property
    def width(self) -> float:
        return max(line.width for line in self.lines) * self.size

    @property
    def height(self) -> float:
        gaps = self.leading * (len(self.lines) - 1)
        return (sum(line.height for line in self.lines) + gaps) * self.size


class Typesetter:
    """Sets one document's text. Made from every text of the user's, so it refuses early."""

    def __init__(self, texts: Iterable[str] = (), font: Path | None = None) -> None:
        ours = [display(bold=True), bundled(bold=True)]
        chosen = [open_font(font)] if font else []
        # One of our own texts stands for the script of the paper's language.
        unusual = sorted(text for text in {*texts, _("How to play")} if not _is_plain(text))
        for text in unusual:
            require_pictures(text)
        runs = {run for text in unusual for run in shaping.font_runs(text)}
        fonts = find_fonts(runs, [*chosen, *ours])
        found = fonts[len(chosen) + len(ours) :]
        self._fonts = {
            True: [*chosen, *ours, *(font.heavy for font in found)],
            False: [display(bold=False), bundled(bold=False), *fonts],
        }
        self._lines: dict[tuple[str, bool, bool, bool], Line] = {}
        self._words: dict[tuple[str, float, float, float, int], Block] = {}

    def line(self, text: str, bold: bool = True, part_of: str = "", capitals: bool = False) -> Line:
        key = text, bold, is_right_to_left(part_of or text), capitals
        if key not in self._lines:
            fonts = self._fonts[bold]
            if not _is_plain(text):
                require_pictures(text)
                fonts = find_fonts(shaping.font_runs(text), fonts)
            self._lines[key] = shaping.shape(text, fonts, key[2], capitals)
        return self._lines[key]

    def label(
        self, text: str, width: float, size: float, bold: bool = True, capitals: bool = False
    ) -> Block:
        """One whole line, shrunk as far as it must be."""
        line = self.line(text, bold, capitals=capitals)
        return Block((line,), min(size, width / line.width, 1.5 * size / line.height))

    def passage(
        self,
        text: str,
        width: float,
        height: float,
        size: float,
        bold: bool = False,
        capitals: bool = False,
    ) -> Block:
        """The whole text, wrapped, as large as fits up to `size`."""
        whole = self.line(text, bold, capitals=capitals)
        fitted = min(size, width / whole.width, height / whole.height)
        if fitted >= ONE_LINE * size:
            return Block((whole,), fitted)
        return self.passages([text], width, height, size, bold, capitals)[0]

    def passages(
        self,
        texts: Sequence[str],
        width: float,
        height: float,
        size: float,
        bold: bool = False,
        capitals: bool = False,
        extra: float = 0,
    ) -> list[Block]:
        """Texts of one size that share the height. Each needs `extra` ems more, for a heading."""
        if min(width, height) <= 0:
            raise ValueError(f"No room for {texts!r}")
        while True:
            blocks = []
            for text in texts:
                parts = self._wrap(text, width / size, bold, capitals)
                lines = tuple(self.line(part, bold, text, capitals) for part in parts)
                blocks.append(Block(lines, size, 0 if bold else LEADING))
            needed = sum(block.height + extra * size for block in blocks)
            if needed <= height and all(block.width <= width for block in blocks):
                return blocks
            size *= SHRINK

    def word(self, word: str, width: float, height: float, size: float, lines: int = 2) -> Block:
        """A word or phrase, whole, as large as fits up to `size`."""
        key = word, width, height, size, lines
        if key not in self._words:
            self._words[key] = self._fit(*key)
        return self._words[key]

    def paragraph(self, text: str, width: float, size: float) -> list[str]:
        return self._wrap(text, width / size, bold=False, capitals=False)

    def _wrap(self, text: str, ems: float, bold: bool, capitals: bool) -> list[str]:
        def measure(part: str) -> float:
            return self.line(part, bold, text, capitals).width

        def pieces() -> Iterator[str]:
            for piece in BREAK.split(text):
                # Rather than shrink to under half its size, a word breaks anywhere.
                yield from regex.findall(r"\X", piece) if measure(piece) > 2 * ems else [piece]

        measured = [(piece, measure(piece.rstrip(" ")), measure(piece)) for piece in pieces()]
        lines = _fill_lines(measured, ems)
        if 1 < len(lines) <= BALANCED_LINES:
            longest = max(inked for _piece, inked, _spaced in measured)
            while (ems := ems * SHRINK) >= longest:
                if len(narrower := _fill_lines(measured, ems)) > len(lines):
                    break
                lines = narrower
        return lines

    def _fit(self, word: str, width: float, height: float, size: float, most: int) -> Block:
        def block(parts: Iterable[str]) -> Block:
            lines = tuple(self.line(part, part_of=word) for part in parts)
            widest, tall = max(line.width for line in lines), sum(line.height for line in lines)
            return Block(lines, min(size, width / widest, height / tall))

        best = block([word])
        between_words = [at + 1 for at, each in enumerate(word[:-1]) if each in " -/" and at]
        # Breaking inside a word is the last resort.
        legible = max(MIN_WORD_SIZE, size / 3)
        for gaps, good_enough in ((between_words, size), (_letter_gaps(word), legible)):
            for count in range(2, most + 1):
                if best.size < good_enough:
                    for parts in _even_breaks(word, gaps, count):
                        rival = block(parts)
                        is_fair = len(best.lines) == count or best.size < MIN_WORD_SIZE
                        if rival.size > best.size * (1 if is_fair else GAIN_FOR_A_LINE):
                            best = rival
        if best.size < MIN_WORD_SIZE:
            raise PrintError(
                N_("“{word}” would be too small to read. Shorten it, or print larger cards."),
                word=word,
            )
        return best


def _fill_lines(pieces: Iterable[tuple[str, float, float]], ems: float) -> list[str]:
    """Each piece comes with its width, without and with the space after it."""
    lines, used = [""], 0.0
    for piece, inked, spaced in pieces:
        if lines[-1] and used + inked > ems:
            lines.append("")
            used = 0
        lines[-1] += piece
        used += spaced
    return [line.strip(" ") for line in lines]


def _is_plain(text: str) -> bool:
    return text.isascii() and text.isprintable()


def _letter_gaps(text: str) -> list[int]:
    return [letter.start() for letter in regex.finditer(r"\X", text)][1:]


def _even_breaks(word: str, gaps: list[int], count: int) -> Iterator[list[str]]:
    """The few ways to break a word into `count` lines that come nearest to equal lengths."""
    near = {
        gap
        for line in range(1, count)
        for gap in sorted(gaps, key=lambda gap: abs(gap - len(word) * line / count))[:2]
    }
    for cuts in combinations(sorted(near), count - 1):
        yield [
            word[start:end].strip() + ("-" if _splits_letters(word, end) else "")
            for start, end in pairwise([0, *cuts, len(word)])
        ]


def _splits_letters(word: str, at: int) -> bool:
    return at < len(word) and word[at - 1 : at + 1].isalpha() and word[at] < UNHYPHENATED
