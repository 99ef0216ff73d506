"""The phone's engine against the server's."""

import random

from tests.support.boards import EXAMPLE, deal
from tests.support.node import run_node
from webapp.advisor.board import AUDIENCES
from webapp.advisor.questions import CAUTIONS, advise, assess

PHONE = """
import * as engine from "./pwa/js/advisor/engine.js";
import { openLexicon } from "./pwa/js/advisor/lexicon.js";
const lexicon = openLexicon(readFileSync("pwa/lexicon/english.lex").buffer);
answer(input.questions.map((question) => engine[input.task](lexicon, question, forms)));
"""


def varied(seed):
    """Mostly games under way, as those are quicker; also new games and Duet."""
    rng = random.Random(seed)
    under_way = (rng.randint(1, 7), rng.randint(1, 5), rng.randint(0, 4), 1)
    board = deal(seed, rng.choice([(9, 8, 7, 1), (9, 0, 13, 3), *[under_way] * 4]))
    board[rng.choice(sorted(board))] += rng.sample(["Zzyqx", "purple giraffes", "", "Geese!"], 2)
    return board | {
        "caution": rng.choice(CAUTIONS),
        "audience": rng.choice(AUDIENCES),
        "targets": board["own"][: rng.choice([0, 0, 0, 1, 2, 3])],
        "names": rng.random() < 0.3,
        "stand_ins": rng.choice([{}, {"zzyqx": "cat"}]),
    }


def test_the_same_advice_on_many_boards(built_in):
    questions = [varied(seed) for seed in range(100)]
    for question in questions[::4]:
        question["used"] = [clue["word"] for clue in advise(built_in, question)["clues"][::5]]
    answers = run_node(PHONE, {"task": "advise", "questions": questions})
    for question, answer in zip(questions, answers, strict=True):
        assert answer == advise(built_in, question)


def test_the_same_assessments(built_in):
    clues = ["Character", "ice-cream", "qqxyz", "wolves", "Ada Lovelace", "constructor", "火"]
    boards = [EXAMPLE, {"own": []}, *map(varied, range(10))]
    questions = [
        b | {"clue": c, "number": n}
        for b in boards
        for c in clues
        for n in (0, 2, 12, "zero", "unlimited")
    ]
    answers = run_node(PHONE, {"task": "assess", "questions": questions})
    assert answers == [assess(built_in, question) for question in questions]


def test_the_same_vocabulary(english):
    answers = run_node(PHONE, {"task": "vocabulary", "questions": [{}]})
    assert answers == [{"words": english.familiar_words()}]
