"""Measures the advisor against people's recorded turns. See docs/figures.md.

Each line of a file is a JSON object with `game`, `board`, `clue`, `targets` and `guesses`.
"""

import json
from hashlib import sha256
from pathlib import Path
from statistics import mean
from tempfile import gettempdir

import click
import numpy as np

from webapp.advisor import questions
from webapp.advisor.library import Library

LIBRARY = Library(Path(gettempdir()))


def report_people(name: str, turns: list[str]) -> None:
    agreed, first_picks, whole_turns = [], [], []
    for turn in map(json.loads, turns):
        picks, targets, words = turn["guesses"], turn["targets"], turn["board"]
        others = [word for word in words if word not in targets]
        question = {
            "clue": turn["clue"],
            "number": len(targets),
            "own": targets,
            "civilian": others,
        }
        answer = questions.assess(LIBRARY, question)
        ranking = answer["ranking"][: len(picks)]
        hits = sum(pick["word"] in picks for pick in ranking)
        agreed.append(hits / len(picks) if ranking else len(picks) / len(words))
        if ranking and is_held_out(turn["game"]):
            first_picks.append((ranking[0]["chance"], ranking[0]["word"] == picks[0]))
            whole_turns.append((answer["clue"]["chance"], set(picks) == set(targets)))
    click.echo(f"{name}: agreement {mean(agreed):.3f}. Held-out games, said/seen by fifths:")
    for label, forecasts in (("first pick", first_picks), ("every target", whole_turns)):
        fifths = np.array_split(np.array(sorted(forecasts, key=lambda pair: pair[0])), 5)
        click.echo(f"  {label:13}" + "  ".join("{:.2f}/{:.2f}".format(*f.mean(0)) for f in fifths))


def is_held_out(game: str) -> bool:
    """The chances in the tuning are fitted to the other half."""
    return sha256(game.encode()).digest()[0] % 2 == 1


@click.command(help=__doc__)
@click.argument("turns", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
def measure(turns: tuple[Path, ...]) -> None:
    files = {path.name: path.read_text(encoding="utf-8").splitlines() for path in turns}
    files["Together"] = [turn for some in files.values() for turn in some]
    for name, some in files.items():
        report_people(name, some)


if __name__ == "__main__":
    measure()
