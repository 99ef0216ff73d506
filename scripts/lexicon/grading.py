"""Prints a sheet of the clues that the advisor favours and nobody has graded, with nearby cards.

A chooser seeks out the gaps in its table: the clue whose link to a wrong word nobody wrote down.
Grading from the clue's side closes them. docs/lexicons.md gives the form of the answers.
"""

from collections import Counter
from pathlib import Path
from random import Random
from tempfile import gettempdir

import click
import numpy as np

from scripts.lexicon.blind import DEALT, FILE, read_deck
from scripts.lexicon.labels import parse
from scripts.lexicon.sources import lines
from webapp.advisor import questions
from webapp.advisor.board import AUDIENCES, ROLES, Board
from webapp.advisor.lexicon import lengths
from webapp.advisor.library import BUILT_IN, Library
from webapp.advisor.shortlist import highest
from webapp.advisor.tuning import TUNING

LIBRARY = Library(Path(gettempdir()))
# How much a clue for each number counts: those for three are the ones that most need to be right.
SHARES = {1: 0, 2: 1, 3: 2, 4: 1}
# A card of the decks in play goes on the sheet before another that is this much nearer.
IN_PLAY = 0.04


def favoured(deck: list[str], boards: int, settings: dict[str, object]) -> Counter[str]:
    rng, counts = Random(len(deck)), Counter[str]()
    for _ in range(boards):
        table = dict(zip(rng.sample(deck, len(DEALT)), DEALT, strict=True))
        roles = {role: [word for word in table if table[word] == role] for role in ROLES}
        answer = questions.advise(LIBRARY, roles | settings)
        for clue in [*answer["clues"], *filter(None, [answer["best"]] * TUNING.clues_per_number)]:
            counts[clue["word"]] += SHARES[clue["number"]]
    return counts


@click.command(help=__doc__)
@click.argument("decks", nargs=-1, required=True, type=FILE)
@click.option("--graded", multiple=True, type=FILE, help="A file of clues to leave out.")
@click.option("--clues", default=300)
@click.option("--cards", default=60, help="For each clue.")
@click.option("--boards", default=1000, help="Dealt from each deck.")
@click.option("--lexicon", "name", default=BUILT_IN)
@click.option("--audience", type=click.Choice(AUDIENCES), default=AUDIENCES[0])
def main(
    decks: tuple[Path, ...],
    graded: tuple[Path, ...],
    clues: int,
    cards: int,
    boards: int,
    name: str,
    audience: str,
) -> None:
    lexicon, dealt = LIBRARY.open(name), list(map(read_deck, decks))
    settings: dict[str, object] = {"names": True, "lexicon": name, "audience": audience}
    counts = sum((favoured(deck, boards, settings) for deck in dealt), Counter[str]())
    done = {parse(line)[0].lower() for path in graded for line in lines(path)}
    chosen = [word for word, _ in counts.most_common() if word.lower() not in done][:clues]

    in_play = [word for deck in dealt for word in deck]
    words = [*in_play, *map(lexicon.spelling, lexicon.deep.lists[audience])]
    board = Board(lexicon, {"own": words}, {}, audience)
    rows = np.array(list(map(board.row, chosen)))
    vectors = lexicon.vectors(rows)
    near = board.nearness(board.cosines(vectors, lengths(vectors)), rows, TUNING.link_pull)
    near[np.isin([card.word for card in board.cards], in_play)] += IN_PLAY
    for word, row, column in zip(chosen, rows, near.T, strict=True):
        column[[card == row for card in board.rows]] = -np.inf
        found = (board.cards[place].word for place in highest(column, cards))
        click.echo(f"{word}: {' '.join(card.lower().replace(' ', '_') for card in found)}")


if __name__ == "__main__":
    main()
