"""A blind trial of the advisor's best clues, for a model or a person who sees no colours.

Half the boards are general and half programming. With no argument this prints the questions, one
JSON object a line. Given the answers, each a JSON list of guesses in order, it scores them.
"""

import json
import random
from collections import Counter
from collections.abc import Iterator
from typing import Any, TextIO

import click

from scripts.lexicon.measure import DEALT, advise
from webapp.wordlists.builtin import built_in

BOARDS_A_LIST = 30


def trials(seed: str) -> Iterator[tuple[str, dict[str, str], dict[str, Any]]]:
    """Each board's list, its words with their roles, and the best clue for it."""
    rng = random.Random(seed)
    for name in ("general", "programming"):
        for _ in range(BOARDS_A_LIST):
            roles = dict(zip(rng.sample(built_in(name).words, len(DEALT)), DEALT, strict=True))
            yield name, roles, advise(roles, [], {})["best"]


@click.command(help=__doc__)
@click.argument("answers", type=click.File(), required=False)
@click.option("--seed", default="blind", show_default=True)
def main(answers: TextIO | None, seed: str) -> None:
    if not answers:
        for _, roles, clue in trials(seed):
            question = {"clue": clue["word"], "number": clue["number"], "words": sorted(roles)}
            click.echo(json.dumps(question))
        return
    ends: Counter[tuple[str, str]] = Counter()
    for (name, roles, clue), line in zip(trials(seed), answers, strict=True):
        guesses = json.loads(line)[: clue["number"]]
        misses = [word for word in guesses if roles[word] != "own"]
        end = roles[misses[0]] if misses else "clean" if len(guesses) == clue["number"] else "short"
        ends.update([(name, end), (clue["risk"], end), (f"for {clue['number']}", end)])
        if end != "clean":
            meant = f"{clue['word']} {clue['number']} ({clue['risk']}) for {clue['targets']}"
            click.echo(f"{meant}: {guesses}, {end}")
    for (group, end), count in sorted(ends.items()):
        click.echo(f"{group}: {count} {end}")


if __name__ == "__main__":
    main()
