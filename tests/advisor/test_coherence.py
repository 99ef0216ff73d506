import numpy as np
import pytest

from webapp.advisor import coherence
from webapp.advisor.board import Board
from webapp.advisor.lexicon import CLUE, NAME, Lexicon, quantise
from webapp.advisor.shortlist import Shortlist

BOARD = {"own": ["dog", "cat"], "opponent": ["fox"], "civilian": ["hen"], "assassin": ["wolf"]}
# Each clue's similarity to the five cards above.
CLUES = {
    "pet": (0.5, 0.4, 0, 0, 0),
    "tame": (0.5, 0.4, 0, 0.5, 0),
    "furry": (0.5, 0.4, 0.5, 0, 0),
    "hunter": (0.5, 0.4, 0, 0, 0.5),
    "faint": (0.32, 0.2, 0, 0, 0),
    "far": (0.2, 0.2, 0, 0, 0),
    "hound": (0.8, 0, 0, 0, 0),
    "garfield": (0.6, 0.6, 0, 0, 0),
}


def scores(synonyms=None):
    near = np.vstack([np.eye(5), list(CLUES.values())])
    vectors = np.column_stack([near, np.sqrt(1 - (near**2).sum(axis=1))])
    flags = np.array([0] * 5 + [CLUE] * 7 + [CLUE | NAME], np.uint8)
    keys = [word for words in BOARD.values() for word in words] + list(CLUES)
    lexicon = Lexicon(keys, flags, flags, quantise(vectors, 8), 8, synonyms=synonyms or {})
    shortlist = Shortlist(Board(lexicon, BOARD, {}), [], names=False)
    chosen = coherence.choose(shortlist, "normal")
    return {(shortlist.word(column), number): score for (column, number), score in chosen.items()}


@pytest.fixture
def every_score(monkeypatch):
    monkeypatch.setattr(Shortlist, "pick", lambda _, merits, number: np.flatnonzero(merits > -9))
    return scores()


def test_the_assassin_weighs_five_times_the_other_team_and_a_civilian_nothing(every_score):
    pet = 0.9 / 2**0.7
    found = [every_score[word, 2] for word in ("pet", "tame", "furry", "hunter")]
    assert found == pytest.approx([pet, pet, pet - 0.1, pet - 0.5], abs=0.02)


def test_the_threshold_falls_as_the_number_grows(every_score):
    assert {("faint", 1), ("faint", 2), ("far", 2)} & every_score.keys() == {("faint", 2)}


def test_candidates_are_neighbours_and_their_synonyms(monkeypatch):
    monkeypatch.setattr(coherence, "NEIGHBOURS", 1)
    assert {word for word, _ in scores()} == {"hound"}
    assert {word for word, _ in scores({"hound": "hunter", "cat": "pet"})} == {
        "hound",
        "hunter",
        "pet",
    }
