import pytest

from webapp.advisor.library import SHIPPED
from webapp.advisor.questions import advise, guess
from webapp.game.referee import RULES, referee
from webapp.game.word_forms import fold
from webapp.resources import PWA

CARDS = (PWA / "data" / "lists" / "general-de.txt").read_text(encoding="utf-8").splitlines()


@pytest.fixture(scope="module")
def german(built_in):
    return built_in.open("german")


def test_it_is_small_and_covers_the_list_and_more(german):
    assert SHIPPED["german"].stat().st_size <= 5_000_000
    listed = {german.keys[row] for row in german.deep.lists["general"]}
    assert set(map(fold, CARDS)) <= listed
    assert len(listed) >= len(CARDS) + 400


@pytest.mark.parametrize(
    ("typed", "parts"),
    [
        ("STRASSE", ["Straße"]),
        ("Loewe", ["Löwe"]),
        ("Igeln", ["Igel"]),
        ("Frösche", ["Frosch"]),
        ("Giraffensuppe", ["Giraffe", "Suppe"]),
    ],
)
def test_capitals_umlauts_endings_and_compounds(german, typed, parts):
    assert [german.spelling(row) for row in german.parts(typed)] == parts


@pytest.mark.parametrize("clue", ["Schlüssel", "König"])
def test_a_card_keeps_each_of_its_senses(built_in, clue):
    answer = guess(built_in, {"clue": clue, "words": ["Wiese", "Schloss", "Gabel", "Wolke"]})
    assert answer["ranking"][0]["word"] == "Schloss"


def test_a_german_board_gets_legal_german_clues_unasked(built_in):
    for start in range(5):
        words = CARDS[start::19][:25]
        answer = advise(built_in, {"own": words[:9], "civilian": words[9:]})
        assert (answer["lexicon"], answer["knows_board"], answer["unknown"]) == ("german", True, [])
        verdicts = {referee(c["word"], words, r).verdict for c in answer["clues"] for r in RULES}
        assert verdicts == {"legal"}


def test_a_board_in_a_third_language_is_owned_up_to(built_in):
    words = ["zamek", "piłka", "księżyc", "rower", "łóżko", "żaba", "drzewo", "kot", "bank"]
    assert not advise(built_in, {"own": words})["knows_board"]
