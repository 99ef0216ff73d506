"""Blind trials of the advisor's best clues, for a model or a person who sees no colours.

`deal` writes a trial, which holds the keys, and prints the guesser's sheet. The guesser answers
each line with its number and its picks in order: `7: belt, bow, degree`. `score` reports on those
answers, and `play` covers the picks and asks for the next clue of each unfinished game.
"""

import json
import random
import shlex
import subprocess
from collections import Counter, defaultdict
from pathlib import Path
from statistics import mean
from typing import Any

import click

from scripts.lexicon.sources import lines
from webapp.advisor.board import ROLES
from webapp.game.words import card_form, card_name

DEALT = ["own"] * 9 + ["opponent"] * 8 + ["civilian"] * 7 + ["assassin"]
FILE = click.Path(dir_okay=False, path_type=Path)

# A game has its `deck`, its `table` of uncovered words with their roles, `settings` for the
# advisor, the `program` that advises, the `clue` now on the sheet, and its past `turns`.
Game = dict[str, Any]


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@click.argument("trial", type=FILE)
@click.argument("decks", nargs=-1, required=True, type=FILE)
@click.option("--boards", default=100, help="For each deck: a file with a word on each line.")
@click.option("--settings", default='{"names": true}', help="Added to each question, as JSON.")
@click.option("--program", default="spymaster", help="The advisor's command.")
def deal(trial: Path, decks: tuple[Path, ...], boards: int, settings: str, program: str) -> None:
    """Deal boards, which the trial's name seeds."""
    rng, games = random.Random(trial.stem), []
    for deck in decks:
        words = read_deck(deck)
        for _ in range(boards):
            table = dict(zip(rng.sample(words, len(DEALT)), DEALT, strict=True))
            game = {"deck": deck.stem, "table": table, "settings": json.loads(settings)}
            games.append(game | {"program": program, "turns": []})
    ask(games, trial)


@main.command()
@click.argument("trial", type=FILE)
@click.argument("answers", type=FILE)
def play(trial: Path, answers: Path) -> None:
    """Play the answers, and print the next sheet. Once it is empty, `score` the trial."""
    ask(answered(trial, answers), trial)


@main.command()
@click.argument("trial", type=FILE)
@click.argument("answers", type=FILE, required=False)
@click.option("--keep", type=FILE, help="Add the guesses to this file, for scripts.lexicon.fit.")
def score(trial: Path, answers: Path | None, keep: Path | None) -> None:
    games = answered(trial, answers) if answers else json.loads(trial.read_bytes())
    for deck in [*dict.fromkeys(game["deck"] for game in games), None]:
        click.echo(f"{deck or 'all'}: {report([g for g in games if deck in (None, g['deck'])])}")
    if keep:
        with keep.open("a", encoding="utf-8") as file:
            for turn in (turn for game in games for turn in game["turns"]):
                others = sorted(set(turn["words"]) - set(turn["picks"]))
                cells = turn["audience"], turn["clue"], ",".join(turn["picks"]), ",".join(others)
                file.write("\t".join(cells) + "\n")


def read_deck(path: Path) -> list[str]:
    return [card_name(line).lower() for line in lines(path)]


def report(games: list[Game]) -> str:
    turns = [turn for game in games for turn in game["turns"]]
    ends = Counter(turn["end"] for turn in turns)
    numbers = sorted(Counter(turn["number"] for turn in turns).items())
    text = (
        f"{len(turns)} turns, {mean(turn['found'] for turn in turns):.2f} words a turn, "
        f"{ends['clean'] / len(turns):.1%} clean, assassin {ends['assassin'] / len(turns):.1%}; "
        f"numbers {dict(numbers)}"
    )
    if won := [len(game["turns"]) for game in games if "own" not in game["table"].values()]:
        text += f"; {len(won)} of {len(games)} games won, in {mean(won):.2f} turns"
    return text


def ask(games: list[Game], trial: Path) -> None:
    """Gets a clue for each game that goes on, saves the trial, and prints the sheet."""
    going = defaultdict(list)
    for game in games:
        game["clue"] = None
        if {"own", "opponent", "assassin"} <= set(game["table"].values()):
            going[game["program"]].append(game)
    for program, some in going.items():
        questions = "".join(json.dumps(_question(game)) + "\n" for game in some)
        command = [*shlex.split(program), "advise", "--json"]
        output = subprocess.check_output(command, input=questions, encoding="utf-8")
        for game, answer in zip(some, map(json.loads, output.splitlines()), strict=True):
            game["clue"], game["audience"] = answer["best"], answer.get("audience", "general")
    trial.write_text(json.dumps(games), encoding="utf-8")
    for number, game in enumerate(games, 1):
        if clue := game["clue"]:
            words = ", ".join(sorted(game["table"]))
            click.echo(f"{number}. {clue['word'].upper()} {clue['number']}: {words}")


def answered(trial: Path, answers: Path) -> list[Game]:
    """The games once each team has touched its picks, up to the clue's number or a miss."""
    games: list[Game] = json.loads(trial.read_bytes())
    said = {int(line.partition(":")[0]): line.partition(":")[2] for line in lines(answers)}
    for number, game in enumerate(games, 1):
        if not (clue := game["clue"]):
            continue
        table, words = game["table"], sorted(game["table"])
        by_form = {card_form(word): word for word in words}
        forms = dict.fromkeys(map(card_form, said[number].split(",")))
        picks = [by_form[form] for form in forms if form in by_form]
        found, end = 0, "clean" if len(picks) >= clue["number"] else "short"
        for word in picks[: clue["number"]]:
            if (role := table.pop(word)) != "own":
                end = role
                break
            found += 1
        turn = {"clue": clue["word"], "number": clue["number"], "audience": game["audience"]}
        game["turns"].append(turn | {"words": words, "picks": picks, "found": found, "end": end})
    return games


def _question(game: Game) -> dict[str, Any]:
    table = game["table"]
    roles = {role: [word for word in table if table[word] == role] for role in ROLES}
    return {**roles, "used": [turn["clue"] for turn in game["turns"]], **game["settings"]}


if __name__ == "__main__":
    main()
