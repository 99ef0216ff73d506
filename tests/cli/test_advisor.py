import json
import subprocess
import sys

import pytest

from tests.support.boards import EXAMPLE
from tests.support.questions import pipe


@pytest.mark.parametrize("strategy", ["expected", "coherence"])
def test_json_lines_match_the_api(cli, client, monkeypatch, strategy):
    boards = [EXAMPLE, {"own": ["dog"], "used": ["puppy"]}]
    pipe(monkeypatch, *boards)
    lines = cli("advise", "--json", "--strategy", strategy).out.splitlines()
    answers = [client.post("/api/advice", json=b | {"strategy": strategy}).json for b in boards]
    assert list(map(json.loads, lines)) == answers


def test_guesses_as_json_lines(cli, monkeypatch):
    pipe(monkeypatch, {"clue": "kitchen", "words": ["Moon", "OVEN"]})
    ranking = json.loads(cli("guess", "--json").out)["ranking"]
    assert [pick["word"] for pick in ranking] == ["OVEN", "Moon"]


def test_advice_for_people_warns_of_an_unknown_assassin(cli):
    board = ["--own", "dog, ice cream", "--own", "cat", "--assassin", "zzyqx"]
    result = cli("advise", *board)
    assert result.out.startswith("Best: ")
    assert "\nFor 2\n" in result.out
    assert "The assassin is not known" in result.err
    helped = cli("advise", *board, "--stand-in", "zzyqx=puppy")
    assert helped.err == ""
    assert "beware zzyqx, assassin" in helped.out


def test_guesses_for_people(cli):
    assert cli("guess", "kitchen", "moon", "oven").out.splitlines()[0].endswith("%  oven")


@pytest.mark.parametrize(
    ("args", "hint"),
    [
        (["advise"], "--own"),
        (["advise", "--own", "dog", "--stand-in", "dog"], "kubectl=container"),
        (["advise", "--own", "dog", "--lexicon", "french"], "There is: english"),
        (["guess", "kitchen"], "then the words"),
        (["guess", "zzyqx", "dog"], "Not known: zzyqx"),
    ],
)
def test_refusals_say_what_to_do(cli, args, hint):
    assert hint in cli(*args).refusal


def test_a_clue_needs_neither_flask_nor_the_models_extra():
    source = """import sys; from webapp.cli import main; main(["advise", "--own", "dog"])
print(sorted({"flask", "gensim", "nltk", "scipy"} & set(sys.modules)))"""
    assert subprocess.check_output([sys.executable, "-c", source], text=True).endswith("\n[]\n")
