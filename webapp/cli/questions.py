"""What the commands that answer questions share: JSON Lines, and lists typed with commas."""

import json
import sys
from collections.abc import Callable, Iterable, Mapping
from functools import partial

import click

from webapp.errors import InputError
from webapp.game import fields

MAX_LINE_BYTES = 64 * 1024

json_option = click.option(
    "--json",
    "as_json",
    is_flag=True,
    help="Answer in JSON. With no words given, answer each line of JSON on standard input.",
)


def split_words(texts: Iterable[str]) -> list[str]:
    """Commas separate words, so that a phrase stays whole."""
    return [word.strip() for text in texts for word in text.split(",") if word.strip()]


def answer_lines(answer: Callable[[object], object], options: Mapping[str, object]) -> None:
    """Answers each line as it comes. The options fill in what a question leaves out."""
    lines = iter(partial(sys.stdin.buffer.readline, MAX_LINE_BYTES + 1), b"")
    for number, line in enumerate(lines, 1):
        try:
            if len(line) > MAX_LINE_BYTES:
                raise InputError(f"A question can have at most {MAX_LINE_BYTES} bytes.")
            if line.strip():
                click.echo(json.dumps(answer({**options, **fields.mapping(_parse(line))})))
        except InputError as error:
            raise InputError(f"Line {number}: {error}") from None


def _parse(line: bytes) -> object:
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        raise InputError("This is not JSON. Give one question a line.") from None
