"""The default strategy: the clue with the best expected result for a modelled teammate.

pwa/js/advisor/expected.js is the phone's twin.
"""

from math import exp

import numpy as np

from webapp.advisor.board import Board
from webapp.advisor.lexicon import Floats, Rows
from webapp.advisor.shortlist import Shortlist, highest, largest
from webapp.advisor.tuning import TUNING


def choose(shortlist: Shortlist, caution: str) -> dict[tuple[int, int], float]:
    """The worth of each chosen (column, number), best first within each number."""
    if not shortlist.numbers:
        return {}
    board, care, columns = shortlist.board, TUNING.caution[caution], _pool(shortlist)
    nearness = shortlist.nearness(columns, TUNING.target_link_pull)
    odds = np.exp(TUNING.choice_sharpness * nearness)
    unrelated = exp(TUNING.choice_sharpness * TUNING.related)

    # An own word that was not asked for is a miss too, though a harmless one.
    places = [place for place in range(len(board.cards)) if place not in shortlist.aims]
    costs = np.array([board.cost(board.cards[place].role) for place in places])
    unknown = [board.cost(card.role) for card in board.unknown if card.role != "own"]
    wrong = odds[places]
    # The team may also stop, seeing no link; so even an empty board needs a real clue.
    miss = wrong.sum(axis=0) + unrelated * (len(unknown) + 1)
    damage = care * (np.einsum("i,ij->j", costs, wrong) + unrelated * sum(unknown)) / miss
    appeal = board.lexicon.appeal[shortlist.candidates.rows[columns]]
    miss *= np.exp(TUNING.appeal * ((float(TUNING.typical_appeal) - appeal) / 255))

    own = nearness[shortlist.aims]
    nearest = largest(own, len(own))
    targets = [np.exp(TUNING.choice_sharpness * near) for near in nearest]
    chosen = {}
    for number in shortlist.numbers:
        clean, found = _turn(targets, number, miss)
        # A product, or a hopeless clue aimed at a civilian would beat a fair one with some risk.
        merits = clean * np.exp((clean - 1 - TUNING.unseen_link) * damage)
        merits[nearest[number - 1] < _least_link(shortlist, number)] = -np.inf
        worth = found - (1 - clean) * (care * TUNING.miss_cost + TUNING.damage_weight * damage)
        for at in shortlist.pick(merits, number, columns, own):
            chosen[int(columns[at]), number] = float(worth[at])
    return chosen


def _least_link(shortlist: Shortlist, number: int) -> float:
    if number == 1:
        return TUNING.related
    return TUNING.linked_when_asked if shortlist.asked else TUNING.linked


def _pool(shortlist: Shortlist) -> Rows:
    """The candidates nearest to each word to link. A clue that is near none of them is no use."""
    board, clues = shortlist.board, shortlist.candidates
    lexicon, depth = board.lexicon, TUNING.pool // len(shortlist.aims)
    rows, unlisted = [], []
    for place in shortlist.aims:
        if listed := lexicon.deep.of(board.rows[place], board.audience):
            rows.append(listed.rows[shortlist.admitted[listed.rows]][:depth])
        else:
            unlisted.append(board.cards[place].word)
    if unlisted:
        few = Board(lexicon, {"own": unlisted}, board.stand_ins, board.audience)
        cosines = few.cosines(clues.vectors, clues.lengths)
        nearness = few.nearness(cosines, clues.rows, TUNING.target_link_pull)
        nearness[:, ~shortlist.admitted[clues.rows]] = -np.inf
        rows += [clues.rows[highest(line, depth)] for line in nearness]
    return np.searchsorted(clues.rows, np.unique(np.concatenate(rows)))


def _turn(own: list[Floats], number: int, miss: Floats) -> tuple[Floats, Floats]:
    """The chance of a turn with no miss, and the words found on average. Any own word counts."""
    clean, found, left = np.ones_like(miss), np.zeros_like(miss), np.zeros_like(miss)
    for place in reversed(range(len(own))):
        left += own[place]
        if place < number:
            hit = left / (left + miss)
            clean, found = clean * hit, hit * (1 + found)
    return clean, found
