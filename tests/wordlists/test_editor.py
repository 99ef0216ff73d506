import pytest
from hypothesis import given
from hypothesis import strategies as st

from webapp.wordlists.editor import as_lines, merge
from webapp.wordlists.reader import read_edited
from webapp.wordlists.words import Words

LISTS = st.dictionaries(st.sampled_from("abcdef"), st.sampled_from(["", "x", "y"])).map(
    lambda pairs: Words("T", list(pairs), {word: text for word, text in pairs.items() if text})
)


def words(text, title="T"):
    reading = read_edited(text.replace(",", "\n"), [])
    return Words(title, reading.words, reading.glossary)


@pytest.mark.parametrize(
    "line", ["Igel = jeż, kolczasty", "Igel= jeż, kolczasty", "1. Igel\tjeż, kolczasty"]
)
def test_a_meaning_follows_an_equals_sign_or_a_tab(line):
    assert read_edited(line, []).glossary == {"Igel": "jeż, kolczasty"}


def test_a_word_may_hold_an_equals_sign():
    glossary = {"x = y": "a = b", "x =": "half", "#tag": "=1", "a, b, c": '"d"'}
    reading = read_edited(as_lines([*glossary, "p = q"], glossary), [*glossary, "p = q"])
    assert (reading.words, reading.glossary) == ([*glossary, "p = q"], glossary)
    assert read_edited('E=mc²\n"F = ma" = force', []).words == ["E=mc²", "F = ma"]


@pytest.mark.parametrize(
    ("mine", "theirs", "merged", "clashes"),
    [
        ("a,b,c", "a,b,d", "a,b,d,c", []),
        ("b", "a,b = x", "b = x", []),
        ("b,a", "a,b,c", "b,a,c", []),
        ("a,b,C = x", "a,b,c", "a,b,c = x", []),
        ("a,b,c", "a,b,c = x", "a,b,c = x", []),
        ("a = x,b", "a = y,b", "a = x,b", [("a = y", "a = x")]),
        ("a,b,C = x", "a,b,c = y", "a,b,c = x", [("c = y", "C = x")]),
        ("b", "a = y,b", "b", [("a = y", "")]),
        ("a = x,b", "b", "b,a = x", [("", "a = x")]),
    ],
)
def test_changes_are_merged_and_clashes_named(mine, theirs, merged, clashes):
    result, found = merge(words("a,b"), words(mine), words(theirs))
    assert (as_lines(result.words, result.glossary), found) == (merged.replace(",", "\n"), clashes)


def test_two_new_titles_clash():
    assert merge(words("a"), words("a"), words("a", "New"))[0].title == "New"
    assert merge(words("a"), words("a", "Mine"), words("a", "Theirs"))[1] == [("Theirs", "Mine")]


@given(LISTS, LISTS, LISTS)
def test_without_a_clash_every_change_of_either_editor_holds(base, mine, theirs):
    def state(each, word):
        return word in each.words, each.glossary.get(word)

    merged, clashes = merge(base, mine, theirs)
    assert bool(clashes) == bool(merge(base, theirs, mine)[1])
    for word in "abcdef" * (not clashes):
        changes = {state(mine, word), state(theirs, word)} - {state(base, word)}
        assert state(merged, word) in (changes or {state(base, word)})
