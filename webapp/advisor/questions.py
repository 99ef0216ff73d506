"""The advisor's questions and answers, in the JSON that the API and the command line share."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from webapp.advisor import coherence, expected
from webapp.advisor.board import AUDIENCES, ROLES, Board, Card, knows
from webapp.advisor.library import Library
from webapp.advisor.shortlist import Shortlist
from webapp.advisor.teammate import UNLIMITED, ZERO, Clue, Reading
from webapp.advisor.tuning import TUNING
from webapp.errors import InputError
from webapp.game import fields
from webapp.game.fields import Fields
from webapp.game.words import card_form, card_name
from webapp.language import _

STRATEGIES = {"expected": expected.choose, "coherence": coherence.choose}
CAUTIONS = tuple(TUNING.caution)

Answer = dict[str, Any]


def advise(library: Library, question: object) -> Answer:
    given = fields.mapping(question)
    strategy = fields.choice(given, "strategy", list(STRATEGIES))
    caution = fields.choice(given, "caution", CAUTIONS, "normal")
    name, board = _board(library, given, _roles(given))
    used, targets = fields.words(given, "used"), fields.words(given, "targets")
    shortlist = Shortlist(board, used, fields.switch(given, "names"), targets)
    chosen = STRATEGIES[strategy](shortlist, caution)
    asked = [board.cards[place] for place in shortlist.aims] if targets else None
    columns = sorted({column for column, _number in chosen})
    heard = shortlist.nearness(np.array(columns, np.intp), TUNING.link_pull).T.tolist()
    clues = []
    leaders: dict[int, tuple[float, Clue]] = {}
    for (column, number), worth in chosen.items():
        reading = Reading(board, shortlist.word(column), heard[columns.index(column)])
        clue = reading.describe(number, asked)
        clues.append(clue)
        if strategy == "coherence":
            worth = coherence.worth(worth, number)
        leaders.setdefault(number, (worth, clue))
    best = max(leaders.values(), key=lambda leader: leader[0], default=(0, None))[1]
    return {"best": best, "clues": clues} | _caveats(name, board)


def assess(library: Library, question: object) -> Answer:
    given = fields.mapping(question)
    number = _number(given)
    (name, board), clue = _board(library, given, _roles(given)), fields.word(given, "clue")
    similarities = board.similarities(clue)
    if similarities is None:
        return {"clue": None, "ranking": []} | _caveats(name, board, clue)
    reading = Reading(board, clue, similarities)
    ranking = [
        _pick(reading, card, chance)
        | {"role": card.role, "linked": reading.nearness[card] >= TUNING.linked}
        for card, chance in reading.first_picks().items()
    ]
    return {"clue": reading.describe(number), "ranking": ranking} | _caveats(name, board)


def guess(library: Library, question: object) -> Answer:
    given = fields.mapping(question)
    words = {"civilian": fields.words(given, "words", required=True)}
    (name, board), clue = _board(library, given, words), fields.word(given, "clue")
    similarities = board.similarities(clue)
    if similarities is None:
        return {"ranking": []} | _caveats(name, board, clue)
    reading = Reading(board, clue, similarities)
    ranking = [_pick(reading, card, chance) for card, chance in reading.first_picks().items()]
    return {"ranking": ranking} | _caveats(name, board)


def _roles(given: Fields) -> dict[str, list[str]]:
    return {role: fields.words(given, role, required=role == "own") for role in ROLES}


def _number(given: Fields) -> int | str:
    if isinstance(given.get("number"), str):
        return fields.choice(given, "number", (UNLIMITED, ZERO))
    return fields.count(given, "number", fields.MAX_WORDS)


def _board(library: Library, given: Fields, words: Mapping[str, list[str]]) -> tuple[str, Board]:
    """The board, and the name of the lexicon that reads it."""
    table = [word for some in words.values() for word in some]
    if len(table) > fields.MAX_WORDS:
        raise InputError(_("A board can have at most {most} words.", most=fields.MAX_WORDS))
    stand_ins = fields.word_pairs(given, "stand_ins")
    if given.get("lexicon") is None:
        replaced = set(map(card_form, stand_ins))
        name = library.choose([card_name(w) for w in table if card_form(w) not in replaced])
    else:
        name = fields.word(given, "lexicon")
    audience = fields.choice(given, "audience", AUDIENCES)
    return name, Board(library.open(name), words, stand_ins, audience)


def _pick(reading: Reading, card: Card, chance: float) -> Answer:
    reason = reading.reason(card)
    return {"word": card.word, "chance": chance} | ({"why": reason} if reason else {})


def _caveats(name: str, board: Board, *unknown_clue: str) -> Answer:
    return {
        "unknown": [*unknown_clue, *(card.word for card in board.unknown)],
        "calibrated": board.lexicon.calibrated,
        "lexicon": name,
        "audience": board.audience,
        "knows_board": knows(len(board.cards), len(board.table)),
    }
