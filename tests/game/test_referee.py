import json
import random
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.node import run_node
from webapp.game.referee import RULES, referee
from webapp.game.word_forms import english_forms, german_forms

CASES = json.loads((Path(__file__).parents[1] / "cases" / "verdicts.json").read_bytes())
WORDS = st.text("abdegins", min_size=1, max_size=8) | st.text("книгаё", min_size=1, max_size=6)


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['rules']}-{case['clue']}")
def test_shared_cases(case):
    ruling = referee(case["clue"], [word or "" for word in case["words"]], case["rules"])
    assert ruling == (case["verdict"], case["reason"])


@given(WORDS, st.lists(WORDS, max_size=5), st.sampled_from(RULES))
def test_a_word_on_the_table_is_illegal_in_any_case_or_spacing(word, others, rules):
    assert referee("- ".join(word.upper()), [*others, word], rules).verdict == "illegal"


@given(WORDS, st.lists(WORDS, min_size=1, max_size=5), st.sampled_from(RULES))
def test_the_verdict_is_the_strictest_of_those_for_each_word(clue, words, rules):
    english = ["mouth", "yolk", "roof", "fox", "cloth", "moth", "thumb", "plough"]
    each = [referee(clue, [word, *english], rules).verdict for word in words]
    verdict = referee(clue, words + english, rules).verdict
    assert verdict == max(each, key=["legal", "ask", "illegal"].index)


@given(WORDS, WORDS, st.sampled_from(RULES))
def test_clue_and_card_can_change_places(one, other, rules):
    assert referee(one, [other], rules).verdict == referee(other, [one], rules).verdict


@pytest.mark.parametrize("rules", RULES)
def test_no_spelling_of_a_card_is_allowed(rules):
    for usual, *others in english_forms().spellings.values():
        assert {referee(other, [usual], rules).verdict for other in others} == {"illegal"}


@pytest.mark.parametrize(
    ("forms", "endings"),
    [
        (english_forms, ["s", "ing", "ed", "less", "ishly", "-up", " house"]),
        (german_forms, ["en", "chen", "ung", "shaus", "muehle", "ß", "ae"]),
    ],
)
def test_the_browser_agrees_on_words_built_to_overlap(forms, endings):
    rng, known = random.Random(1), list(forms().parts)
    extras = ["", "", "", "é", "ΟΣ", "'s", "\t", "#", "ы", *endings]
    questions = []
    for _ in range(1500):
        start = rng.randrange(len(known) - 5)
        clue, *words = (word + rng.choice(extras) for word in known[start : start + 3])
        questions.append({"clue": clue, "words": words, "rules": rng.choice(RULES)})
    source = """import { referee } from "./pwa/js/game/referee.js";
        answer(input.map((question) => referee(question, forms)));"""
    rulings = [referee(**question)._asdict() for question in questions]
    assert run_node(source, questions) == rulings
    assert {ruling["verdict"] for ruling in rulings} == {"legal", "ask", "illegal"}
