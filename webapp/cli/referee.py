import json

import click

from webapp.cli.questions import answer_lines, json_option, split_words
from webapp.game.referee import RULES, answer_verdict

HEADINGS = {"legal": "Legal.", "illegal": "Illegal.", "ask": "Ask the other spymaster."}


@click.command()
@click.argument("clue", required=False)
@click.argument("words", nargs=-1)
@click.option("--rules", type=click.Choice(RULES), default=RULES[0], show_default=True)
@json_option
def referee(clue: str | None, words: tuple[str, ...], rules: str, as_json: bool) -> None:
    """Say whether CLUE is legal while WORDS are uncovered."""
    if as_json and clue is None:
        answer_lines(answer_verdict, {"rules": rules})
        return
    if not words:
        raise click.UsageError("Give a clue, then the words: spymaster referee flow salt overflow")
    answer = answer_verdict({"clue": clue, "words": split_words(words), "rules": rules})
    sentence = f"{HEADINGS[answer['verdict']]} {answer['reason']}"
    click.echo(json.dumps(answer) if as_json else sentence)
