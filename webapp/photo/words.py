"""Which word a card shows, given its several reads."""

import re
import unicodedata
from collections.abc import Sequence
from difflib import SequenceMatcher

from webapp.photo import Cell
from webapp.photo.lines import LEGIBLE, SURE, Read

MAX_WORD_LENGTH = 40
# A word starts and ends with a letter or digit, but for the likes of .NET, C++ and C#.
WORD = re.compile(r"(^\.)?[^\W_](.*[^\W_])?[+#]*")


def tidy(text: str) -> str:
    """In capitals, as on a card, and without the specks that were taken for punctuation."""
    found = WORD.search(" ".join(unicodedata.normalize("NFKC", text).split()))
    word = found[0] if found else ""
    # Python would make SS of ß.
    return "ß".join(part.upper() for part in word.split("ß"))


def likeness(one: Read, other: Read) -> float:
    a, b = _letters(one), _letters(other)
    return SequenceMatcher(None, a, b).ratio() if a and b else 0


def could_be_word(read: Read) -> bool:
    return 0 < len(tidy(read.text)) <= MAX_WORD_LENGTH


def choose(reads: Sequence[Read]) -> Cell:
    """The best read, helped by those that agree with it. Doubtful unless it is plainly right."""
    reads = [read for read in reads if could_be_word(read)]
    if not reads:
        return Cell()

    def doubt(read: Read) -> float:
        # The reads share a reader, so a second that agrees is worth less than the first.
        agreeing = sum(_letters(other) == _letters(read) for other in reads)
        return (1.005 - read.score) / agreeing**2

    best = min(reads, key=doubt)
    same = [read for read in reads if _letters(read) == _letters(best)]
    rival = max((read.score for read in reads if read not in same), default=0)
    if best.score < LEGIBLE and len(same) == 1:
        return Cell(doubtful=True)
    # The reader drops a narrow space far more often than it invents one.
    word = max((tidy(read.text) for read in same if read.score >= min(best.score, SURE)), key=len)
    needed = 0.9 if len(same) > 1 else 0.98
    return Cell(word, doubtful=best.score < needed or rival >= min(SURE, best.score))


def _letters(read: Read) -> str:
    return tidy(read.text).replace(" ", "")
