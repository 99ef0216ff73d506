"""The advisor's questions and answers, in the JSON that the API and the command line share."""

from collections.abc import Mapping
from typing import Any

from webapp.advisor import coherence, expected
from webapp.advisor.board import ROLES, Board
from webapp.advisor.library import BUILT_IN, Library
from webapp.advisor.shortlist import Shortlist
from webapp.advisor.teammate import Clue, Reading
from webapp.advisor.tuning import TUNING
from webapp.errors import InputError
from webapp.game import fields
from webapp.game.fields import Fields

STRATEGIES = {"expected": expected.choose, "coherence": coherence.choose}
CAUTIONS = tuple(TUNING.caution)

Answer = dict[str, Any]


def advise(library: Library, question: object) -> Answer:
    given = fields.mapping(question)
    choose = STRATEGIES[fields.choice(given, "strategy", list(STRATEGIES))]
    caution = fields.choice(given, "caution", CAUTIONS, "normal")
    board = _board(library, given, _roles(given))
    shortlist = Shortlist(board, fields.words(given, "used"), fields.switch(given, "names"))
    clues = []
    leaders: dict[int, tuple[float, Clue]] = {}
    for (column, number), worth in choose(shortlist, caution).items():
        clue = Reading(board, shortlist.word(column), shortlist.similarities(column)).describe(
            number
        )
        clues.append(clue)
        leaders.setdefault(number, (worth, clue))
    _, best = max(leaders.values(), key=lambda leader: leader[0], default=(0, None))
    return {"best": best, "clues": clues} | _caveats(board)


def assess(library: Library, question: object) -> Answer:
    given = fields.mapping(question)
    number = fields.count(given, "number", fields.MAX_WORDS)
    board, clue = _board(library, given, _roles(given)), fields.word(given, "clue")
    similarities = board.similarities(clue)
    if similarities is None:
        return {"clue": None, "ranking": []} | _caveats(board, clue)
    reading = Reading(board, clue, similarities)
    ranking = [card._asdict() | {"chance": odds} for card, odds in reading.first_picks().items()]
    return {"clue": reading.describe(number), "ranking": ranking} | _caveats(board)


def guess(library: Library, question: object) -> Answer:
    given = fields.mapping(question)
    words = {"civilian": fields.words(given, "words", required=True)}
    board, clue = _board(library, given, words), fields.word(given, "clue")
    similarities = board.similarities(clue)
    if similarities is None:
        return {"ranking": []} | _caveats(board, clue)
    picks = Reading(board, clue, similarities).first_picks()
    ranking = [{"word": card.word, "chance": chance} for card, chance in picks.items()]
    return {"ranking": ranking} | _caveats(board)


def _roles(given: Fields) -> dict[str, list[str]]:
    return {role: fields.words(given, role, required=role == "own") for role in ROLES}


def _board(library: Library, given: Fields, words: Mapping[str, list[str]]) -> Board:
    if sum(map(len, words.values())) > fields.MAX_WORDS:
        raise InputError(f"A board can have at most {fields.MAX_WORDS} words.")
    name = BUILT_IN if given.get("lexicon") is None else fields.word(given, "lexicon")
    return Board(library.open(name), words, fields.word_pairs(given, "stand_ins"))


def _caveats(board: Board, *unknown_clue: str) -> Answer:
    unknown = [*unknown_clue, *(card.word for card in board.unknown)]
    return {"unknown": unknown, "calibrated": board.lexicon.calibrated}
