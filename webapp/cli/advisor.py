import json
from functools import partial
from typing import Any

import click

from webapp.advisor import questions
from webapp.advisor.board import AUDIENCES, ROLES
from webapp.advisor.library import Library
from webapp.advisor.teammate import Clue
from webapp.cli.questions import answer_lines, json_option, split_words
from webapp.config import Settings
from webapp.errors import InputError

RISK_COLOURS = {"safe": "green", "fair": "yellow", "risky": "red"}

lexicon_option = click.option(
    "--lexicon", metavar="NAME", help="Whose words to use.  [default: the one that knows the board]"
)
audience_option = click.option(
    "--audience",
    type=click.Choice(AUDIENCES),
    default=AUDIENCES[0],
    help="Who is guessing; auto goes by the board.",
)
stand_in_option = click.option(
    "--stand-in",
    "stand_ins",
    multiple=True,
    metavar="WORD=KNOWN",
    help="Read an unknown word as a known one.",
    callback=lambda _ctx, _option, pairs: dict(map(_stand_in, pairs)),
)
words_option = partial(
    click.option,
    multiple=True,
    metavar="WORDS",
    callback=lambda _ctx, _option, texts: split_words(texts),
)


@click.command()
@words_option("--own", help="Your team's uncovered words, separated by commas.")
@words_option("--opponent", help="The other team's.")
@words_option("--civilian", help="The civilians.")
@words_option("--assassin", help="The assassin, or all three in Duet.")
@words_option("--used", help="Clues already given.")
@words_option("--targets", help="Which of your words to link.")
@click.option("--strategy", type=click.Choice(list(questions.STRATEGIES)), default="expected")
@click.option("--caution", type=click.Choice(questions.CAUTIONS), default="normal")
@click.option("--names", is_flag=True, help="Allow real names as clues.")
@audience_option
@stand_in_option
@lexicon_option
@json_option
@click.pass_obj
def advise(settings: Settings, /, as_json: bool, **question: Any) -> None:
    """Suggest clues for a board."""
    ask = partial(questions.advise, Library(settings.instance))
    if as_json and not any(question[role] for role in ROLES):
        del question["own"]
        answer_lines(ask, question)
        return
    if not question["own"]:
        raise click.UsageError('Give your words: spymaster advise --own "salt, curry, ice cream"')
    answer = ask(question)
    if as_json:
        click.echo(json.dumps(answer))
        return
    _warn(answer, question["assassin"])
    best = answer["best"]
    click.secho(f"Best: {best['word']} {best['number']}" if best else "No clue found.", bold=True)
    for number in sorted({clue["number"] for clue in answer["clues"]}):
        click.echo(f"\nFor {number}")
        for clue in answer["clues"]:
            if clue["number"] == number:
                click.echo(_line(clue, answer["calibrated"]))


@click.command()
@click.argument("clue", required=False)
@click.argument("words", nargs=-1)
@audience_option
@stand_in_option
@lexicon_option
@json_option
@click.pass_obj
def guess(
    settings: Settings, /, clue: str | None, words: tuple[str, ...], as_json: bool, **options: Any
) -> None:
    """Rank WORDS as a team would on hearing CLUE."""
    ask = partial(questions.guess, Library(settings.instance))
    if as_json and clue is None:
        answer_lines(ask, options)
        return
    if not words:
        raise click.UsageError("Give a clue, then the words: spymaster guess kitchen salt moon")
    answer = ask({"clue": clue, "words": split_words(words), **options})
    if as_json:
        click.echo(json.dumps(answer))
        return
    if answer["unknown"] and not answer["ranking"]:
        raise InputError(_not_known(answer["unknown"]))
    _warn(answer, [])
    for place, pick in enumerate(answer["ranking"], 1):
        rank = f"{pick['chance']:4.0%}" if answer["calibrated"] else f"{place:3}."
        click.echo(f"{rank}  {_explained(pick['word'], pick.get('why'))}")


def _stand_in(pair: str) -> tuple[str, str]:
    word, _, known = pair.partition("=")
    if not word.strip() or not known.strip():
        raise click.BadParameter("Write it like kubectl=container.")
    return word, known


def _line(clue: Clue, calibrated: bool) -> str:
    risk = click.style(f"{clue['risk']:5}", fg=RISK_COLOURS[clue["risk"]])
    chance = f" {clue['chance']:4.0%}" if calibrated else ""
    danger = "  (beware {word}, {role})".format_map(clue["danger"]) if clue["danger"] else ""
    targets = ", ".join(map(_explained, clue["targets"], clue["why"]))
    return f"  {clue['word']:15} {risk}{chance}  {targets}{danger}"


def _explained(word: str, reason: str | None) -> str:
    return f"{word} ({reason})" if reason else word


def _not_known(unknown: list[str]) -> str:
    return f"Not known: {', '.join(unknown)}. Check the spelling, or use --stand-in WORD=KNOWN."


def _warn(answer: questions.Answer, assassins: list[str]) -> None:
    if not answer["knows_board"]:
        click.echo(
            f"The lexicon {answer['lexicon']} does not know this board. "
            "For another language, see: spymaster lexicon import --help",
            err=True,
        )
    if unknown := answer["unknown"]:
        click.echo(_not_known(unknown), err=True)
    if set(unknown) & set(assassins):
        warning = "The assassin is not known, so any of these clues may point at it."
        click.secho(warning, fg="red", bold=True, err=True)
