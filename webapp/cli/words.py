"""`spymaster words`, and the reading of word files for other commands."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

import click

from webapp.errors import InputError
from webapp.wordlists.columns import ALL, NONE, WhichColumnError
from webapp.wordlists.encodings import ENCODINGS
from webapp.wordlists.export import as_text
from webapp.wordlists.limits import MAX_FILE_BYTES
from webapp.wordlists.reader import Reading, read_file
from webapp.wordlists.report import Change, count_words, excerpt, shortfall

# These lose nothing and can touch every line, so a count and a few examples say it all.
ROUTINE = (Change.MARKER, Change.UNDERSCORES, Change.TIDIED)
EXAMPLES = 5

Command = TypeVar("Command", bound=Callable[..., object])


def reading_options(command: Command) -> Command:
    """Gives a command `column` and `encoding`."""
    column = click.option(
        "--column",
        metavar="NAME",
        help="The column or pack with the words: its name or number, all, or all-but-header.",
    )
    encoding = click.option(
        "--encoding", metavar="NAME", help="The file's encoding, like cp1251, if it is misread."
    )
    return column(encoding(command))


def table_options(command: Command) -> Command:
    """Gives a command `glossary` and `first_row`."""
    glossary = click.option(
        "--glossary", metavar="COLUMN", help="The column that explains the words, or none."
    )
    first_row = click.option(
        "--first-row",
        type=click.IntRange(min=1),
        metavar="LINE",
        help="The line where the words start, if a header is missed or a word is taken for one.",
    )
    return glossary(first_row(command))


def read_path(
    path: str,
    column: str | None,
    encoding: str | None,
    glossary: str | None = None,
    first_row: int | None = None,
) -> Reading:
    """Read a file, or stdin for "-", and put the report on stderr."""
    name = excerpt(click.format_filename(path, shorten=True))
    with click.open_file(path, "rb") as file:
        data = file.read(MAX_FILE_BYTES + 1)
    try:
        reading = read_file(data, Path(path).name, column, encoding, glossary, first_row)
    except WhichColumnError as error:
        advice = f"Use --column NAME, or --column {ALL}."
        if not all(each.has_header for each in error.columns):
            advice = "Use --column with its number, or with its name if it has a header."
        raise InputError(f"{name}: {error} {advice}") from None
    except InputError as error:
        raise InputError(f"{name}: {error}") from None
    click.echo(f"{name}: " + "\n".join(_report_lines(reading)), err=True)
    if column and not reading.column:
        click.echo("  It has no columns, so --column was not used.", err=True)
    if glossary not in (None, NONE) and not reading.glossary:
        click.echo("  It has no meanings, so --glossary was not used.", err=True)
    return reading


def _report_lines(reading: Reading) -> Iterator[str]:
    facts = [count_words(len(reading.words))]
    if reading.column:
        facts.append(f"column {reading.column}")
    if reading.glossary:
        facts.append(f"{len(reading.glossary):,} with a meaning")
    if reading.encoding:
        facts.append(f"read as {ENCODINGS.get(reading.encoding, reading.encoding)}")
    yield ", ".join(facts)
    if reading.encoding and not reading.encoding.startswith("utf"):
        yield "  If any letters look wrong, name another encoding with --encoding."
    if len(reading.columns) > 1 and not (first := reading.word_columns[0]).has_header:
        yield f"  The words start at line {first.top.line}. If that is a header, name the column."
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
@table_options
def clean(
    file: str, column: str | None, encoding: str | None, glossary: str | None, first_row: int | None
) -> None:
    """Print the words in FILE (txt, csv, tsv, json, xlsx or ods), and report what was changed."""
    reading = read_path(file, column, encoding, glossary or NONE, first_row)
    if reading.glossary:
        click.echo(as_text(reading.words, reading.glossary).decode(), nl=False)
    else:
        click.echo("\n".join(reading.words))
    if missing := shortfall(len(reading.words)):
        click.echo(f"  {missing}", err=True)
