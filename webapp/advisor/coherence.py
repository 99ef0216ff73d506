"""The reference strategy: words near the team's words, scored by summed similarity."""

import numpy as np
from numpy.typing import NDArray

from webapp.advisor.shortlist import Shortlist, highest, largest
from webapp.advisor.tuning import TUNING

NEIGHBOURS = 50
SIZE_EXPONENT = 0.7
THRESHOLD, THRESHOLD_STEP = 0.4, 0.05
PENALTIES = {"opponent": 0.2, "assassin": 5 * 0.2}


def choose(shortlist: Shortlist, caution: str) -> dict[tuple[int, int], float]:
    """The score of each chosen (column, number). This method has no setting for caution."""
    board, cosines = shortlist.board, shortlist.cosines
    penalty = sum(
        weight * cosines[[card.role == role for card in board.cards]].max(axis=0, initial=0)
        for role, weight in PENALTIES.items()
    )
    pool = _pool(shortlist)
    targets = largest(cosines[shortlist.aims], max(shortlist.numbers, default=0))
    chosen = {}
    for number in shortlist.numbers:
        coherence = np.sum(targets[:number], axis=0) / number**SIZE_EXPONENT
        clears = coherence >= THRESHOLD - THRESHOLD_STEP * number
        # One very near word can carry a sum that the last target adds nothing to.
        clears &= targets[number - 1] >= TUNING.related
        scores = np.where(pool & clears, coherence - penalty, -np.inf)
        for column in shortlist.pick(scores, number):
            chosen[column, number] = float(scores[column])
    return chosen


def worth(score: float, number: int) -> float:
    """For comparing clues of different numbers, which their scores cannot do.

    A score is nearly an average, and one word always has a nearer neighbour than four words share.
    Undoing the division counts each word that a clue adds.
    """
    return float(score * number**SIZE_EXPONENT)


def _pool(shortlist: Shortlist) -> NDArray[np.bool_]:
    """The nearest words to each of the team's words, with the synonyms of all of these."""
    board, lexicon, rows = shortlist.board, shortlist.board.lexicon, shortlist.candidates.rows
    near = [
        lexicon.keys[rows[column]]
        for cosines in shortlist.cosines[shortlist.aims]
        for column in highest(cosines, NEIGHBOURS)
    ]
    own = [lexicon.keys[row] for place in shortlist.aims if (row := board.rows[place]) is not None]
    synonyms = " ".join(lexicon.synonyms.get(key, "") for key in near + own).split()
    return np.isin(rows, [lexicon.rows[key] for key in near + synonyms if key in lexicon.rows])
