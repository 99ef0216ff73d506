import pytest
from hypothesis import given
from hypothesis import strategies as st

from printables.covers import NAMES
from webapp.photo import Cell
from webapp.photo.lines import Read
from webapp.photo.words import MAX_WORD_LENGTH, choose, names_a_cover, stands_alone, tidy


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("'Ice  cream.", "ICE CREAM"),
        ("c++", "C++"),
        (".NET", ".NET"),
        ("Straße", "STRAßE"),
        ("lnk", "INK"),
        ("APl", "API"),
        ("PlPE", "PIPE"),
        ("llama", "LLAMA"),
        ("All", "ALL"),
        ("--", ""),
    ],
)
def test_tidying(text, word):
    assert tidy(text) == word


@pytest.mark.parametrize(
    ("reads", "cell"),
    [
        ([], Cell()),
        ([("BANK", 1), ("SANK", 0.8)], Cell("BANK")),
        ([("BANK", 1), ("SANK", 0.97)], Cell("BANK", doubtful=True)),
        ([("BANK", 0.9)], Cell("BANK", doubtful=True)),
        ([("BANK", 0.96), ("BANK", 0.9)], Cell("BANK")),
        ([("SANK", 0.93), ("BANK", 0.9), ("BANK", 0.9)], Cell("BANK", doubtful=True)),
        ([("8ANX", 0.5)], Cell(doubtful=True)),
        ([("NEWYORK", 1), ("NEW YORK", 0.99)], Cell("NEW YORK")),
        ([("VÄST", 0.96), ("VAST", 1)], Cell("VÄST", doubtful=True)),
        ([("VAST", 1), ("VÃST", 0.7)], Cell("VAST")),
    ],
)
def test_choosing_between_reads(reads, cell):
    assert choose([Read(*read) for read in reads]) == cell


@given(st.lists(st.builds(Read, st.text(max_size=60), st.floats(0, 1)), max_size=4))
def test_a_chosen_word_was_read_and_fits_one_line(reads):
    word = choose(reads).word
    assert word in ["", *(tidy(read.text) for read in reads)]
    assert len(word) <= MAX_WORD_LENGTH
    assert len(word.splitlines()) <= 1


@pytest.mark.parametrize("text", [*NAMES.values(), "Civillan", "Red agent Garden party"])
def test_the_names_on_our_covers_are_known(text):
    assert names_a_cover(Read(text, 1))


@pytest.mark.parametrize("text", ["ASSASSIN", "Agent", "Red", "Blueberry"])
def test_words_like_them_are_not_covers(text):
    assert not names_a_cover(Read(text, 1))


@pytest.mark.parametrize(
    ("text", "score", "believed"),
    [("Owl", 0.9, True), ("猫", 1, True), ("Owl", 0.6, False), ("L", 1, False), ("?", 1, False)],
)
def test_which_reads_need_no_second_copy(text, score, believed):
    assert stands_alone(Read(text, score)) == believed


@pytest.mark.parametrize(
    ("text", "doubtful"), [("0104", True), ("P0LO", True), ("POLO", False), ("Route 66", False)]
)
def test_digits_that_may_be_misread_letters_are_marked(text, doubtful):
    assert choose([Read(text, 1), Read(text, 1)]).doubtful == doubtful
