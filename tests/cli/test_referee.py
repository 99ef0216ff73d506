import json

import pytest

from tests.support.questions import pipe

QUESTION = {"clue": "sparrow", "words": ["Row"]}


def test_it_prints_for_people(cli):
    assert cli("referee", "flow", "Salt, Stack Overflow").out == (
        "Illegal. “flow” is part of “Stack Overflow”.\n"
    )
    assert cli("referee", "sparrow", "row", "--rules", "word-forms").out.startswith("Legal.")
    assert "then the words" in cli("referee", "flow").refusal


def test_options_fill_in_what_a_line_leaves_out(cli, monkeypatch):
    with_bom = b"\xef\xbb\xbf" + json.dumps(QUESTION).encode() + b"\r"
    pipe(monkeypatch, with_bom, b"", QUESTION | {"rules": "substring"})
    lines = cli("referee", "--json", "--rules", "word-forms").out.splitlines()
    assert [json.loads(line)["verdict"] for line in lines] == ["legal", "illegal"]


@pytest.mark.parametrize(
    "line",
    [b"{", b"\xff\xfe\xfd", b"[" * 50_000, b" " * 70_000, b"[]", {"clue": "a"}],
    ids=range(6),
)
def test_a_bad_line_is_named_after_the_good_ones_are_answered(cli, monkeypatch, line):
    pipe(monkeypatch, QUESTION, line)
    result = cli("referee", "--json")
    assert "Line 2: " in result.refusal
    assert json.loads(result.out)["verdict"] == "illegal"
