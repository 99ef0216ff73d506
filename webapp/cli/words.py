"""`spymaster words`, and the reading of word files for other commands."""

from collections.abc import Callable, Iterator
from typing import TypeVar

import click

from webapp.errors import InputError
from webapp.wordlists.columns import ALL, WhichColumnError
from webapp.wordlists.encodings import ENCODINGS
from webapp.wordlists.limits import MAX_FILE_BYTES
from webapp.wordlists.reader import Reading, read_file
from webapp.wordlists.report import Change, count_words, shortfall

# These lose nothing and can touch every line, so a count and a few examples say it all.
ROUTINE = (Change.MARKER, Change.UNDERSCORES, Change.TIDIED)
EXAMPLES = 5

Command = TypeVar("Command", bound=Callable[..., object])


def reading_options(command: Command) -> Command:
    """Gives a command `column` and `encoding`."""
    column = click.option(
        "--column",
        metavar="NAME",
        help="The column with the words: its name or number, all, or all-but-header.",
    )
    encoding = click.option(
        "--encoding", metavar="NAME", help="The file's encoding, like cp1251, if it is misread."
    )
    return column(encoding(command))


def read_path(
    path: str, column: str | None, encoding: str | None, glossary: str | None = None
) -> Reading:
    """Read a file, or stdin for "-", and put the report on stderr."""
    name = click.format_filename(path, shorten=True)
    with click.open_file(path, "rb") as file:
        data = file.read(MAX_FILE_BYTES + 1)
    try:
        reading = read_file(data, name, column, encoding, glossary)
    except WhichColumnError as error:
        raise InputError(f"{name}: {error} Use --column NAME, or --column {ALL}.") from None
    except InputError as error:
        raise InputError(f"{name}: {error}") from None
    click.echo(f"{name}: " + "\n".join(_report_lines(reading)), err=True)
    if column and not reading.column:
        click.echo("  It has no columns, so --column was not used.", err=True)
    return reading


def _report_lines(reading: Reading) -> Iterator[str]:
    facts = [count_words(len(reading.words))]
    if reading.column:
        facts.append(f"column {reading.column}")
    if reading.encoding:
        facts.append(f"read as {ENCODINGS.get(reading.encoding, reading.encoding)}")
    yield ", ".join(facts)
    if reading.encoding == "cp1252":
        yield "  If any letters look wrong, name another encoding with --encoding."
    for change, notes in reading.report.groups():
        shown = notes[:EXAMPLES] if change in ROUTINE else notes
        details = "; ".join(f"{text} (line {line})" for line, text in shown)
        yield f"  {change} ({len(notes):,}): {details}{'; …' * (len(shown) < len(notes))}"
    if reading.report.blank_lines:
        yield f"  Blank lines skipped ({reading.report.blank_lines:,})"


@click.group()
def words() -> None:
    """Check a word list."""


@words.command()
@click.argument("file")
@reading_options
def clean(file: str, column: str | None, encoding: str | None) -> None:
    """Print the words in FILE (txt, csv, tsv, xlsx or ods), and report what was changed."""
    reading = read_path(file, column, encoding)
    click.echo("\n".join(reading.words))
    if missing := shortfall(len(reading.words)):
        click.echo(f"  {missing}", err=True)
