import json

import pytest
from hypothesis import given

from tests.support.questions import damaged

QUESTION = {
    "own": ["Dog", "CAT"],
    "opponent": ["Wolf"],
    "civilian": [""],
    "assassin": ["Moon"],
    "used": ["puppy"],
    "strategy": "expected",
    "caution": "bold",
    "names": False,
    "lexicon": "english",
    "stand_ins": {},
    "clue": "pet",
    "number": 2,
    "words": ["Dog", "Moon"],
}


def test_answers_have_the_documented_shape(client):
    advice = client.post("/api/advice", json=QUESTION).json
    assessment = client.post("/api/assessments", json=QUESTION).json
    assert set(advice) == {
        "best",
        "clues",
        "unknown",
        "calibrated",
        "lexicon",
        "audience",
        "knows_board",
    }
    assert set(advice["best"]) == {
        "word",
        "number",
        "targets",
        "chance",
        "risk",
        "danger",
        "why",
        "excess",
    }
    assert sorted(assessment["clue"]["targets"]) == ["CAT", "Dog"]
    assert [pick["role"] for pick in assessment["ranking"]] == [
        "own",
        "own",
        "opponent",
        "assassin",
    ]
    assert set(client.post("/api/guesses", json=QUESTION).json["ranking"][0]) == {"word", "chance"}


def test_the_vocabulary_is_commonest_first(client):
    words = client.get("/api/lexicons/english/words").json["words"]
    assert words.index("water") < words.index("giraffe") < words.index("smoke test")


@pytest.mark.parametrize(
    ("change", "hint"),
    [
        ({"own": None}, '"own" must be a list'),
        ({"own": [f"w{n}" for n in range(100)]}, "at most 100 words"),
        ({"assassin": "Moon"}, '"assassin" must be a list'),
        ({"caution": "wild"}, "cautious, normal, bold"),
        ({"lexicon": "../english"}, "No such lexicon"),
    ],
)
def test_a_bad_question_names_its_fault(client, change, hint):
    response = client.post("/api/advice", json=QUESTION | change)
    assert response.status_code == 400
    assert hint in response.json["error"]


@pytest.mark.parametrize("route", ["advice", "assessments", "guesses"])
def test_nonsense_gets_an_answer_or_an_error(client, route):

    @given(damaged(QUESTION))
    def check(question):
        response = client.post(f"/api/{route}", data=json.dumps(question))
        assert {200: "unknown", 400: "error"}[response.status_code] in response.json

    check()
