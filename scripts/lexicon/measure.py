"""Measures the advisor against people's games and a simulated teammate. See docs/figures.md."""

import json
import random
from collections import Counter
from hashlib import sha256
from pathlib import Path
from statistics import mean
from tempfile import gettempdir
from typing import Any

import click
import numpy as np

from webapp.advisor import questions
from webapp.advisor.library import Library
from webapp.advisor.teammate import Clue

LIBRARY = Library(Path(gettempdir()))
DEALT = ["own"] * 9 + ["opponent"] * 8 + ["civilian"] * 7 + ["assassin"]
LOST_GAME_TURNS = 25
FILE = click.Path(exists=True, dir_okay=False, path_type=Path)

Table = dict[str, str]  # each uncovered word's role


def report_people(path: Path) -> None:
    agreed, first_picks, whole_turns = [], [], []
    for turn in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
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
    click.echo(f"{path.name}: agreement {mean(agreed):.3f}. Held-out games, said/seen by fifths:")
    for name, forecasts in (("first pick", first_picks), ("every target", whole_turns)):
        fifths = np.array_split(np.array(sorted(forecasts, key=lambda pair: pair[0])), 5)
        click.echo(f"  {name:13}" + "  ".join("{:.2f}/{:.2f}".format(*f.mean(0)) for f in fifths))


def is_held_out(game: str) -> bool:
    """The chances in the tuning are fitted to the other half."""
    return sha256(game.encode()).digest()[0] % 2 == 1


class Teammate:
    """Touches the words nearest to the clue, in vectors that share no source with the lexicon."""

    def __init__(self, path: Path) -> None:
        with np.load(path) as stored:
            vectors = stored["vectors"].astype(np.float32)
            vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
            self.vectors = dict(zip(stored["words"].tolist(), vectors, strict=True))
            self.deck = stored["deck"].tolist()

    def take_turn(self, table: Table, clue: Clue | None) -> str:
        """Covers what it touches, and says what ended the turn."""
        if clue is None or clue["word"].lower() not in self.vectors:
            return "no guess"
        heard = self.vectors[clue["word"].lower()]
        for word in sorted(table, key=lambda word: -heard @ self.vectors[word])[: clue["number"]]:
            if (role := table.pop(word)) != "own":
                return role
        return "clean"


def report_play(teammate: Teammate, boards: int, seed: str, options: dict[str, str]) -> None:
    rng, lengths = random.Random(seed), []
    endings: dict[int, Counter[str]] = {2: Counter(), 3: Counter()}
    for _ in range(boards):
        table = dict(zip(rng.sample(teammate.deck, len(DEALT)), DEALT, strict=True))
        clues = advise(table, [], options)["clues"]
        for number, counts in endings.items():
            top = next((clue for clue in clues if clue["number"] == number), None)
            counts[teammate.take_turn(dict(table), top)] += 1
        lengths.append(play(teammate, table, options))
    for number, counts in endings.items():
        shares = (f"{ending} {count / boards:.3f}" for ending, count in counts.most_common())
        click.echo(f"Top clue for {number}: {', '.join(shares)}")
    lost = lengths.count(LOST_GAME_TURNS) / boards
    click.echo(f"Games: {mean(lengths):.2f} turns, {lost:.3f} lost")


def play(teammate: Teammate, table: Table, options: dict[str, str]) -> int:
    used: list[str] = []
    for turn in range(1, LOST_GAME_TURNS):
        if best := advise(table, used, options)["best"]:
            used.append(best["word"])
            teammate.take_turn(table, best)
        if not {"assassin", "opponent"} <= set(table.values()):
            break
        if "own" not in table.values():
            return turn
    return LOST_GAME_TURNS


def advise(table: Table, used: list[str], options: dict[str, str]) -> dict[str, Any]:
    roles = {role: [word for word in table if table[word] == role] for role in set(DEALT)}
    return questions.advise(LIBRARY, roles | {"used": used} | options)


@click.command(help=__doc__)
@click.option("--turns", type=FILE, multiple=True, help="People's turns, as JSON Lines.")
@click.option("--teammate", type=FILE, help="An .npz file of words, vectors and deck.")
@click.option("--boards", type=click.IntRange(1), default=1000)
@click.option("--seed", default="practice")
@click.option("--strategy", type=click.Choice(list(questions.STRATEGIES)), default="expected")
@click.option("--caution", type=click.Choice(questions.CAUTIONS), default="normal")
def measure(
    turns: list[Path], teammate: Path | None, boards: int, seed: str, **options: str
) -> None:
    for path in turns:
        report_people(path)
    if teammate:
        report_play(Teammate(teammate), boards, seed, options)


if __name__ == "__main__":
    measure()
