"""Telling the advisor what to aim at and who is guessing, and what it says in return."""

import pytest

from tests.support.boards import deal
from webapp.advisor.questions import STRATEGIES, advise, assess, guess
from webapp.errors import InputError

BOARD = {
    "own": ["Belt", "Bow", "Degree", "Whale", "Shark", "Octopus", "Seal", "Crab"],
    "opponent": ["Piano", "Castle"],
    "assassin": ["Moon"],
}


@pytest.mark.parametrize("strategy", STRATEGIES)
@pytest.mark.parametrize("count", [1, 2, 5])
def test_every_clue_links_the_words_asked_for(built_in, strategy, count):
    targets = BOARD["own"][-count:]
    question = BOARD | {"targets": [word.upper() for word in targets], "strategy": strategy}
    clues = advise(built_in, question)["clues"]
    assert {(clue["number"], frozenset(clue["targets"])) for clue in clues} == {
        (count, frozenset(targets))
    }


def test_words_that_nothing_links_get_no_clue(built_in):
    for own in (["algebra", "walrus", "custard", "helicopter", "Norway"], ["dog", "zzyqx"]):
        answer = advise(built_in, {"own": own, "targets": own})
        assert (answer["best"], answer["clues"]) == (None, [])


def test_a_target_must_be_an_own_word(built_in):
    with pytest.raises(InputError, match="“Moon” is not one of your team's words"):
        advise(built_in, BOARD | {"targets": ["Belt", "Moon"]})


def test_no_clue_is_padded_with_an_unrelated_word(built_in):
    board = {"own": ["Web", "Fly", "Poison", "Kiwi"], "civilian": ["Piano"], "assassin": ["Moon"]}
    for question in (board, *map(deal, range(10))):
        for clue in advise(built_in, question)["clues"]:
            heard = assess(built_in, question | {"clue": clue["word"], "number": 1})["ranking"]
            assert set(clue["targets"]) <= {pick["word"] for pick in heard if pick["linked"]}
    assert ("spider", 4) not in [(c["word"], c["number"]) for c in advise(built_in, board)["clues"]]


def test_a_reason_is_given_where_one_is_known(built_in):
    clue = assess(built_in, {"own": ["Belt", "Coal"], "clue": "black", "number": 2})["clue"]
    reasons = dict(zip(clue["targets"], clue["why"], strict=True))
    assert "black belt" in reasons["Belt"]
    unrelated = assess(built_in, {"own": ["Belt"], "clue": "custard", "number": 1})["clue"]
    assert unrelated["why"] == [None]


@pytest.mark.parametrize(("clue", "word"), [("password", "Salt"), ("Haskell", "Curry")])
def test_programmers_hear_their_own_senses(built_in, clue, word):
    def chance(audience):
        question = {"clue": clue, "words": [word, "Secret", "Language"], "audience": audience}
        return {pick["word"]: pick["chance"] for pick in guess(built_in, question)["ranking"]}[word]

    assert chance("programmers") > 1.5 * chance("general")


def test_the_board_can_choose_the_audience(built_in):
    words = ["Git", "Cache", "Kernel", "Salt", "Curry", "Lambda", "Thread", "Shell", "Docker"]
    for own, audience in ((words, "programmers"), (BOARD["own"], "general")):
        assert advise(built_in, {"own": own, "audience": "auto"})["audience"] == audience
    assert advise(built_in, {"own": words})["audience"] == "general"


def test_children_get_clues_that_they_know(built_in):
    def words(audience):
        answer = advise(built_in, {"own": ["Kangaroo", "Koala"], "audience": audience})
        return {clue["word"] for clue in answer["clues"]}

    assert "marsupial" in words("general") - words("children")


@pytest.mark.parametrize("card", ["🍕 Pizza", "pizza 🍕"])
def test_a_card_with_a_picture_is_read_by_its_name(built_in, card):
    plain, pictured = (advise(built_in, {"own": [word]})["best"] for word in ("pizza", card))
    assert pictured == plain | {"targets": [card]}


def test_the_chance_of_a_clue_for_one_is_the_sum_of_its_picks(built_in):
    for seed in range(10):
        answer = assess(built_in, deal(seed) | {"clue": "café", "number": 1})
        own = sum(pick["chance"] for pick in answer["ranking"] if pick["role"] == "own")
        assert answer["clue"]["chance"] == pytest.approx(own, abs=0.002)


def test_a_number_above_the_words_left_cannot_be_met(built_in):
    board = {"own": ["Pipe"], "civilian": ["Moon"], "clue": "plumber"}
    one, five = (assess(built_in, board | {"number": number})["clue"] for number in (1, 5))
    assert (one["risk"], one["excess"]) == ("safe", 0)
    assert (five["risk"], five["excess"], five["chance"]) == ("risky", 4, 0)


def test_a_zero_aims_at_nothing_and_unlimited_at_all_it_can(built_in):
    def clue(word, number):
        return assess(built_in, BOARD | {"clue": word, "number": number})["clue"]

    assert len(clue("ocean", "unlimited")["targets"]) == 5
    assert clue("ocean", "unlimited") == clue("ocean", 0) | {"number": "unlimited"}
    assert (clue("lunar", "zero")["targets"], clue("lunar", "zero")["risk"]) == ([], "safe")
    assert clue("ocean", "zero")["risk"] == "risky"


def test_coherence_shows_five_for_each_number_and_prefers_a_large_one(built_in):
    answer = advise(built_in, BOARD | {"strategy": "coherence"})
    assert [clue["number"] for clue in answer["clues"]] == sorted([1, 2, 3, 4] * 5)
    assert answer["best"]["number"] == 4
