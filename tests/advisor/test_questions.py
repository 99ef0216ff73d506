from collections import Counter
from itertools import combinations
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.boards import EXAMPLE, deal, table
from webapp.advisor.questions import STRATEGIES, advise, assess, guess
from webapp.errors import InputError
from webapp.game.referee import RULES, referee

COUNTS = st.tuples(st.integers(0, 9), st.integers(0, 8), st.integers(0, 13), st.integers(0, 3))


@settings(max_examples=40)
@given(st.integers(), COUNTS, st.sampled_from(sorted(STRATEGIES)))
def test_advice_is_sound_on_any_board(built_in, seed, counts, strategy):
    board = deal(seed, counts)
    answer = advise(built_in, board | {"strategy": strategy})
    clues = answer["clues"]
    assert answer["unknown"] == []
    assert answer["best"] in clues if board["own"] else (answer["best"], clues) == (None, [])
    assert all(count <= 5 for count in Counter(clue["number"] for clue in clues).values())
    for clue in clues:
        assert {referee(clue["word"], table(board), rules).verdict for rules in RULES} == {"legal"}
        assert len(set(clue["targets"]) & set(board["own"])) == clue["number"] <= 4
        assert clue["danger"] is None or clue["danger"]["word"] in board[clue["danger"]["role"]]
        tested = assess(built_in, board | {"clue": clue["word"], "number": clue["number"]})
        assert tested["clue"] == clue
    for one, other in combinations(clues, 2):
        if one["number"] == other["number"]:
            assert referee(one["word"], [other["word"]], "word-forms").verdict != "illegal"


@pytest.mark.parametrize("rival", ["Moon", "Script", "Type"])
def test_character_endangers_string(built_in, rival):
    board = EXAMPLE | {"civilian": [*EXAMPLE["civilian"], rival]}
    answer = assess(built_in, board | {"clue": "Character", "number": 3})
    assert answer["clue"]["danger"] == {"word": "String", "role": "assassin"}
    assert answer["clue"]["risk"] == "risky"
    assert sum(pick["chance"] for pick in answer["ranking"]) == pytest.approx(1, abs=0.002)


@pytest.mark.parametrize(
    ("clue", "word"),
    [
        ("hashing", "Salt"),
        ("haskell", "Curry"),
        ("browser", "Cookie"),
        ("pepper", "Salt"),
        ("character", "String"),
    ],
)
def test_a_word_keeps_its_programming_sense_beside_its_everyday_one(built_in, clue, word):
    words = ["Moon", "Penguin", "Bridge", "Queen", "Piano", word]
    assert guess(built_in, {"clue": clue, "words": words})["ranking"][0]["word"] == word


def test_the_assassin_changes_the_clue(built_in):
    board = {"own": ["dog", "cat"], "civilian": ["moon"]}
    innocent = advise(built_in, board)["best"]
    careful = advise(built_in, board | {"assassin": ["hamster"]})["best"]
    tested = assess(built_in, board | {"assassin": ["hamster"], "clue": "pet", "number": 2})
    assert (innocent["number"], innocent["risk"], innocent["danger"]) == (2, "safe", None)
    assert careful["word"] != innocent["word"]
    assert careful["chance"] > tested["clue"]["chance"]


def test_among_many_assassins_no_clue_settles_for_a_civilian(built_in):
    own = ["salt", "curry", "fire", "bug", "thread", "python"]
    board = {"own": own, "civilian": ["cookie", "moon"], "assassin": ["string", "java", "shell"]}
    for clue in advise(built_in, board)["clues"]:
        assert (
            assess(built_in, board | {"clue": clue["word"], "number": 1})["ranking"][0]["word"]
            in own
        )


def test_a_board_with_nothing_to_avoid_still_gets_a_real_link(built_in):
    clue = advise(built_in, {"own": ["piano"]})["best"]["word"]
    words = [*deal(1)["own"], "piano"]
    assert guess(built_in, {"clue": clue, "words": words})["ranking"][0]["word"] == "piano"


def test_caution_trades_words_for_safety(built_in):
    bests = [
        [advise(built_in, deal(seed) | {"caution": caution})["best"] for seed in range(15)]
        for caution in ("cautious", "normal", "bold")
    ]
    numbers, chances = (
        [mean(c[key] for c in best) for best in bests] for key in ("number", "chance")
    )
    assert numbers[0] < numbers[1] < numbers[2]
    assert chances[0] > chances[1] > chances[2]


def test_a_used_clue_does_not_come_back_in_any_form(built_in):
    board = {"own": ["mouse", "hamster"]}
    assert "rodent" in [clue["word"] for clue in advise(built_in, board)["clues"]]
    again = advise(built_in, board | {"used": ["RODENTS", ""]})["clues"]
    assert "rodent" not in [clue["word"] for clue in again]


def test_real_names_come_only_when_asked_for(built_in):
    board = {"own": ["Pyramid", "Sphinx", "Cairo"], "assassin": ["Piano"]}
    for names in (False, True):
        words = [clue["word"] for clue in advise(built_in, board | {"names": names})["clues"]]
        assert ("Egypt" in words) == names


def test_an_unknown_word_is_named_and_a_stand_in_takes_its_place(built_in):
    board = {"own": ["dog"], "assassin": ["Zzyqx"], "clue": "pet", "number": 1}
    blind = assess(built_in, board)
    helped = assess(built_in, board | {"stand_ins": {"zzyqx": "cat"}})
    assert (blind["unknown"], helped["unknown"]) == (["Zzyqx"], [])
    assert helped["clue"]["danger"] == {"word": "Zzyqx", "role": "assassin"}
    assert blind["clue"]["chance"] < assess(built_in, board | {"assassin": []})["clue"]["chance"]
    assert assess(built_in, board | {"stand_ins": {"Zzyqx": "qqxyz"}})["unknown"] == ["Zzyqx"]


def test_an_unknown_clue_gets_no_ranking(built_in):
    question = {"clue": "Zzyqx", "number": 1, "own": ["dog"], "words": ["dog"]}
    caveats = {"ranking": [], "unknown": ["Zzyqx"], "calibrated": True}
    caveats |= {"lexicon": "english", "audience": "general", "knows_board": True}
    assert guess(built_in, question) == caveats
    assert assess(built_in, question) == caveats | {"clue": None}


def test_with_no_cap_the_targets_run_up_to_the_first_wrong_word(built_in):
    board = {"own": ["dog", "cat", "hamster", "algebra"], "opponent": ["moon"]}
    clue = assess(built_in, board | {"clue": "pet", "number": 0})["clue"]
    assert (clue["number"], sorted(clue["targets"])) == (0, ["cat", "dog", "hamster"])


def test_the_other_teams_last_word_counts_as_an_assassin(built_in):
    question = {"own": ["dog"], "clue": "leash", "number": 1}
    risks = [
        assess(built_in, question | {"opponent": words})["clue"]["risk"]
        for words in (["fence", "moon"], ["fence"])
    ]
    assert risks[0] == "safe" != risks[1]


def test_a_word_in_two_colours_is_refused(built_in):
    with pytest.raises(InputError, match="“ICE-CREAM” is on the board twice"):
        advise(built_in, {"own": ["ice cream"], "assassin": ["ICE-CREAM"]})


@pytest.mark.parametrize("strategy", sorted(STRATEGIES))
@pytest.mark.parametrize(
    ("card", "spelling"), [("Center", "centre"), ("Theatre", "theater"), ("Gray", "grey")]
)
def test_another_spelling_of_a_card_is_never_offered(built_in, strategy, card, spelling):
    clues = advise(built_in, {"own": [card], "civilian": ["Salt"], "strategy": strategy})["clues"]
    assert clues
    assert not any(spelling in clue["word"].lower() for clue in clues)
