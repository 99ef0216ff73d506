"""Which word a card shows, given its several reads."""

import re
import unicodedata
from collections.abc import Sequence
from difflib import SequenceMatcher

from webapp.game.links import MAX_WORD_LENGTH
from webapp.photo import Cell
from webapp.photo.lines import CERTAIN, CLEAR, LEGIBLE, SURE, Read

# A word starts and ends with a letter or digit, but for the likes of .NET, C++ and C#.
WORD = re.compile(r"(^\.)?[^\W_](.*[^\W_])?[+#]*")
# In most sans-serif type, a capital I and a small l look the same.
MISREAD_I = re.compile(r"\bl(?=[bcdfgkmnpqrstvwxz])|(?<=[A-Z])l(?=[A-Z])|(?<=[A-Z]{2})l\b")
# Blurred or upside down, letters pass for digits: POLO as 0104. ROUTE 66 is not suspect.
MISREAD_DIGITS = re.compile(r"^[\d\W]+$|\d[^\W\d]|[^\W\d]\d")
# What our printed covers say.
COVER_NAMES = ("Red agent", "Blue agent", "Green agent", "Civilian", "Assassin", "Starting team")


def tidy(text: str) -> str:
    """In capitals, as on a card, and without the specks that were taken for punctuation."""
    found = WORD.search(" ".join(unicodedata.normalize("NFKC", text).split()))
    word = MISREAD_I.sub("I", found[0]) if found else ""
    # Python would make SS of ß.
    return "ß".join(part.upper() for part in word.split("ß"))


def likeness(one: Read, other: Read) -> float:
    a, b = _letters(one), _letters(other)
    return SequenceMatcher(None, a, b).ratio() if a and b else 0


def could_be_word(read: Read) -> bool:
    return 0 < len(tidy(read.text)) <= MAX_WORD_LENGTH


def stands_alone(read: Read) -> bool:
    """Whether to believe a read that has no second copy."""
    word = tidy(read.text)
    if not could_be_word(read):
        return False
    if len(word) == 1:
        # A card's corner reads as L or C, but one ideograph can be a word.
        return unicodedata.east_asian_width(word) == "W" and read.score >= CERTAIN
    return read.score >= LEGIBLE


def names_a_cover(read: Read) -> bool:
    """The game's title may have run on after the name."""
    return not read.text.isupper() and any(
        likeness(Read(read.text[: len(name)], 1), Read(name, 1)) > 0.8 for name in COVER_NAMES
    )


def choose(reads: Sequence[Read]) -> Cell:
    """The best read, helped by those that agree with it. The boldest copy's read comes first."""
    reads = [read for read in reads if could_be_word(read)]
    if not reads:
        return Cell()

    def agreeing(read: Read) -> list[Read]:
        return [other for other in reads if _letters(other) == _letters(read)]

    # A read's chance of being wrong, never quite 0, over the square of how many reads agree.
    best = min(reads, key=lambda read: (1.005 - read.score) / len(agreeing(read)) ** 2)
    same = agreeing(best)
    if best.score < LEGIBLE and len(same) == 1:
        return Cell(doubtful=True)
    # Blur takes away an accent or a narrow space far more often than it adds one.
    clear = [read for read in same if read.score >= min(best.score, CLEAR)]
    fullest = max(clear, key=lambda read: (_marks(read), read.score))
    word = tidy(fullest.text)

    rival = max((read.score for read in reads if read not in same), default=0)
    confirmed = sum(tidy(read.text) == word for read in same) > 1
    plain = fullest.score >= (SURE if confirmed else CERTAIN) and reads[0].score >= SURE
    return Cell(word, doubtful=not plain or rival >= SURE or bool(MISREAD_DIGITS.search(word)))


def _letters(read: Read) -> str:
    """Without spaces or accents."""
    apart = unicodedata.normalize("NFD", tidy(read.text).replace(" ", ""))
    return "".join(letter for letter in apart if not unicodedata.combining(letter))


def _marks(read: Read) -> int:
    return len(unicodedata.normalize("NFD", tidy(read.text))) - len(_letters(read))
