"""Dealing words for print. A seed deals the same words in every release."""

from collections import Counter
from collections.abc import Iterator, Sequence
from heapq import nsmallest
from itertools import count, islice
from random import Random

from webapp.errors import InputError
from webapp.game.decks import normalise_seed, seeded_number
from webapp.game.keys import CLASSIC, Key
from webapp.language import n_

BOARD = CLASSIC.size


def require_words(words: Sequence[str], needed: int, purpose: str = "") -> None:
    """`purpose` is accepted for older callers. It cannot be part of a translated sentence."""
    if (missing := needed - len(words)) > 0:
        raise InputError(
            n_(
                "This needs {needed} words and the list has {size}: {count} is missing.",
                "This needs {needed} words and the list has {size}: {count} are missing.",
                missing,
                needed=needed,
                size=len(words),
            )
        )


def seeded_random(seed: str, purpose: str, position: int) -> Random:
    """For many cheap draws. Use only its `random()`: Python may change every other method."""
    return Random(seeded_number(normalise_seed(seed), purpose, position))


def shuffled(words: Sequence[str], seed: str, purpose: str) -> Iterator[str]:
    """A Fisher-Yates shuffle that does only the work for the words drawn."""
    seed = normalise_seed(seed)
    moved: dict[int, int] = {}
    for position in range(len(words)):
        pick = position + seeded_number(seed, purpose, position) % (len(words) - position)
        yield words[moved.get(pick, pick)]
        moved[pick] = moved.get(position, position)


def pick_words(words: Sequence[str], seed: str, wanted: int) -> list[str]:
    """That many of the words, in the list's own order."""
    if wanted >= len(words):
        return list(words)
    picked = set(islice(shuffled(words, seed, "words"), wanted))
    return [word for word in words if word in picked]


def deal_boards(
    words: Sequence[str], seed: str, table: int, size: int = BOARD
) -> Iterator[list[str]]:
    """A table's boards, endlessly. It sees every word once before it sees any again."""
    require_words(words, size)
    board: list[str] = []
    for lap in count():
        # Words left on a part-filled board by the last lap wait for the next board.
        waiting: list[str] = []
        for word in shuffled(words, seed, f"table/{table}/{lap}"):
            (waiting if word in board else board).append(word)
            if len(board) == size:
                yield board
                board, waiting = waiting, []


def share_out(
    words: Sequence[str], size: int, at_table: Counter[str], overall: Counter[str], luck: Random
) -> list[str]:
    """A board from more words than fit: those its table has seen least, then the whole room."""
    board = nsmallest(size, words, key=lambda word: (at_table[word], overall[word], luck.random()))
    at_table.update(board)
    overall.update(board)
    return board


def spread(always: Sequence[str], others: Sequence[str], key: Key, luck: Random) -> list[str]:
    """A board on which each role has its share of `always`, to the nearest word.

    The cells are lined up by role and taken at even steps from a random start. So every cell is
    as likely as any other to get one of these words, and a word tells a guesser nothing.
    """
    size = key.variant.size
    front, *back = key.sides.values()
    roles = list(zip(front, *(side[::-1] for side in back), strict=True))
    cells = sorted(range(size), key=lambda cell: (roles[cell], luck.random()))
    start = int(luck.random() * size)
    chosen = {cells[(start + step * size) // len(always)] for step in range(len(always))}
    waiting, rest = iter(sorted(always, key=lambda _word: luck.random())), iter(others)
    return [next(waiting if cell in chosen else rest) for cell in range(size)]
