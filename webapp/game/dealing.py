"""Dealing words for print. A seed deals the same words in every release."""

from collections.abc import Iterator, Sequence
from itertools import count, islice

from webapp.errors import InputError
from webapp.game.decks import normalise_seed, seeded_number
from webapp.game.keys import CLASSIC

BOARD = CLASSIC.size


def require_words(words: Sequence[str], needed: int, purpose: str) -> None:
    if (missing := needed - len(words)) > 0:
        raise InputError(
            f"{purpose} needs {needed:,} words and the list has {len(words):,}: "
            f"{missing:,} {'is' if missing == 1 else 'are'} missing."
        )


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


def deal_boards(words: Sequence[str], seed: str, table: int) -> Iterator[list[str]]:
    """A table's boards, endlessly. It sees every word once before it sees any again."""
    require_words(words, BOARD, "A board")
    board: list[str] = []
    for lap in count():
        # Words left on a part-filled board by the last lap wait for the next board.
        waiting: list[str] = []
        for word in shuffled(words, seed, f"table/{table}/{lap}"):
            (waiting if word in board else board).append(word)
            if len(board) == BOARD:
                yield board
                board, waiting = waiting, []
