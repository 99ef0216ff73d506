import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.cases import CASES
from webapp.game.words import card_form, card_name, card_picture

WORDS = json.loads((CASES / "words.json").read_text(encoding="utf-8"))
TEXT = st.text(st.characters(categories=["L", "N"], max_codepoint=0x2000), min_size=1)


@pytest.mark.parametrize("case", WORDS["cards"], ids=lambda case: case["card"])
def test_a_card_has_a_name_a_picture_and_a_form(case):
    found = [read(case["card"]) for read in (card_name, card_picture, card_form)]
    assert found == [case["name"], case["picture"], case["form"]]


@pytest.mark.parametrize("cards", WORDS["same"], ids=lambda cards: cards[0])
def test_the_same_word(cards):
    assert len(set(map(card_form, cards))) == 1


@pytest.mark.parametrize("cards", WORDS["different"], ids=lambda cards: cards[0])
def test_different_words(cards):
    assert len(set(map(card_form, cards))) == len(cards)


@given(TEXT, st.sampled_from([case["picture"] for case in WORDS["cards"] if case["picture"]]))
def test_a_picture_on_either_side_changes_nothing_else(text, picture):
    for card in (f"{picture} {text}", f"{text} {picture}"):
        assert (card_name(card), card_picture(card)) == (text, picture)
        assert card_form(card) == card_form(text)
