"""Choosing fonts for a document's texts, and fitting a text into the room it has."""

from bisect import bisect
from collections.abc import Iterable, Iterator
from itertools import combinations, pairwise
from pathlib import Path
from typing import NamedTuple

from printables import shaping
from printables.errors import PrintError
from printables.fonts import bundled, find_fonts, open_font
from printables.reading_order import is_right_to_left
from printables.shaping import Line

# In millimetres: 6 points, the smallest a word on a card may be.
MIN_WORD_SIZE = 2.12
# A phrase takes another line only if that makes it this much larger.
GAIN_FOR_A_LINE = 1.15
# From Hebrew on, the scripts of Unicode break a word without a hyphen.
UNHYPHENATED = "\u0590"


class Block(NamedTuple):
    lines: tuple[Line, ...]
    size: float

    @property
    def height(self) -> float:
        return sum(line.height for line in self.lines) * self.size


class Typesetter:
    """Sets one document's text. Made from every text of the user's, so it refuses early."""

    def __init__(self, texts: Iterable[str] = (), font: Path | None = None) -> None:
        ours = bundled(bold=True)
        chosen = [open_font(font)] if font else []
        runs = {
            shaping.visible(run)
            for text in set(texts)
            if ours.lacks(text)
            for run in shaping.script_runs(text)
        }
        fonts = find_fonts(runs, [*chosen, ours])
        self._fonts = {True: fonts, False: [bundled(bold=False), *fonts]}
        self._lines: dict[tuple[str, bool, bool], Line] = {}
        self._words: dict[tuple[str, float, float, float, int], Block] = {}

    def line(self, text: str, bold: bool = True, part_of: str = "") -> Line:
        key = text, bold, is_right_to_left(part_of or text)
        if key not in self._lines:
            self._lines[key] = shaping.shape(text, self._fonts[bold], key[2])
        return self._lines[key]

    def label(self, text: str, width: float, size: float, bold: bool = True) -> Block:
        """One line: shrunk by up to a third to fit, and after that cut short."""
        line, room = self.line(text, bold), 1.5 * width / size

        def cut(end: int) -> Line:
            return self.line(text[:end].rstrip() + "…", bold, text)

        if line.width > room:
            ends = [0, *_letter_gaps(text)]
            line = cut(ends[bisect(ends, room, lo=1, key=lambda end: cut(end).width) - 1])
        return Block((line,), min(size, width / line.width, 1.5 * size / line.height))

    def word(self, word: str, width: float, height: float, size: float, lines: int = 2) -> Block:
        """A word or phrase, whole, as large as fits up to `size`."""
        key = word, width, height, size, lines
        if key not in self._words:
            self._words[key] = self._fit(*key)
        return self._words[key]

    def paragraph(self, text: str, width: float, size: float) -> list[str]:
        lines: list[str] = []
        for word in text.split():
            if lines and self.line(f"{lines[-1]} {word}", False).width * size <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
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
                f"“{word}” would be too small to read. Shorten it, or print larger cards."
            )
        return best


def _letter_gaps(text: str) -> list[int]:
    return [at for at in range(1, len(text)) if not shaping.attaches(text[at])]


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
