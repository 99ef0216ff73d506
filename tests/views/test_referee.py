import json

from hypothesis import given

from tests.support.questions import damaged

QUESTION = {"clue": "flow", "words": ["Stack Overflow", "", None], "rules": "substring"}


def test_the_referee_stays_when_the_advisor_is_off(make_app):
    answer = make_app(advisor=False).test_client().post("/api/verdicts", json=QUESTION).json
    assert answer == {"verdict": "illegal", "reason": "“flow” is part of “Stack Overflow”."}


def test_an_unknown_rule_set_is_refused_with_the_choices(client):
    response = client.post("/api/verdicts", json=QUESTION | {"rules": "house"})
    assert response.status_code == 400
    assert "substring, word-forms" in response.json["error"]


def test_nonsense_gets_a_verdict_or_an_error(client):
    @given(damaged(QUESTION))
    def check(question):
        response = client.post("/api/verdicts", data=json.dumps(question))
        assert {200: "verdict", 400: "error"}[response.status_code] in response.json

    check()
