"""The default strategy: the clue with the best expected result for a modelled teammate.

pwa/js/advisor/expected.js is the phone's twin.
"""

from math import exp

import numpy as np

from webapp.advisor.lexicon import Floats
from webapp.advisor.shortlist import Shortlist, largest
from webapp.advisor.tuning import TUNING


def choose(shortlist: Shortlist, caution: str) -> dict[tuple[int, int], float]:
    """The worth of each chosen (column, number), best first within each number."""
    board, care = shortlist.board, TUNING.caution[caution]
    board.follow_links(shortlist.cosines, shortlist.candidates.columns, TUNING.target_link_pull)
    odds = np.exp(shortlist.cosines * (board.lexicon.scale * TUNING.choice_sharpness))
    unrelated = exp(TUNING.choice_sharpness * TUNING.related)

    unknown = [board.cost(card.role) for card in board.unknown if card.role != "own"]
    costs = np.array([board.cost(card.role) for card in board.cards[board.own :]])
    wrong = odds[board.own :]
    # As in `Reading.outlook`, the team may also stop.
    miss = wrong.sum(axis=0) + unrelated * (len(unknown) + 1)
    damage = care * (np.einsum("i,ij->j", costs, wrong) + unrelated * sum(unknown)) / miss
    dullness = (
        float(TUNING.typical_appeal) - board.lexicon.appeal[shortlist.candidates.rows]
    ) / 255
    miss *= np.exp(TUNING.appeal * dullness)

    targets = largest(odds[: board.own], TUNING.max_number)
    others = odds[: board.own].sum(axis=0)
    chosen = {}
    for number in range(1, len(targets) + 1):
        others -= targets[number - 1]
        clean, found = _turn(targets[:number], others, miss)
        # A product, or a hopeless clue aimed at a civilian would beat a fair one with some risk.
        merits = clean * np.exp((clean - 1 - TUNING.unseen_link) * damage)
        worth = found - (1 - clean) * (care * TUNING.miss_cost + TUNING.damage_weight * damage)
        for column in shortlist.pick(
            np.where(targets[number - 1] < unrelated, -np.inf, merits), number
        ):
            chosen[column, number] = float(worth[column])
    return chosen


def _turn(targets: list[Floats], others: Floats, miss: Floats) -> tuple[Floats, Floats]:
    """The chance of a turn with no miss, and the words found on average. Any own word counts."""
    clean, found, left = np.ones_like(miss), np.zeros_like(miss), others.copy()
    for odds in reversed(targets):
        left += odds
        hit = left / (left + miss)
        clean, found = clean * hit, hit * (1 + found)
    return clean, found
