"""`spymaster lists`: everything saved on this server, whoever saved it."""

from collections.abc import Iterable
from pathlib import Path

import click

from webapp.cli.sources import load_words
from webapp.cli.words import read_path, reading_options, table_options
from webapp.config import Settings
from webapp.errors import InputError
from webapp.files import replace_file
from webapp.models import Event, WordList
from webapp.store.archive import Record, export_all, import_all, is_archive
from webapp.store.database import open_database
from webapp.store.events import all_events, delete_event
from webapp.store.lists import all_lists, delete_list, find_list_to_edit, save_list
from webapp.store.tokens import token_in
from webapp.wordlists.export import as_csv, as_text
from webapp.wordlists.reader import title_from_name
from webapp.wordlists.report import count_words, excerpt, shortfall


@click.group(invoke_without_command=True)
@click.pass_context
def lists(ctx: click.Context) -> None:
    """List, import, export and delete saved word lists and events."""
    if not ctx.invoked_subcommand:
        ctx.invoke(show)


@lists.command("list")
@click.pass_obj
def show(settings: Settings) -> None:
    """Show every saved list and event. This is the default."""
    with open_database(settings):
        word_lists, events = all_lists(), all_events()
    for word_list in word_lists:
        _echo_list(word_list)
    for event in events:
        click.echo(f"{event.token}  {event.created:%Y-%m-%d}  {'event':>12}  {event.title}")
    if not word_lists and not events:
        click.echo("Nothing is saved yet. Add a list with: spymaster lists import FILE", err=True)


def _echo_list(saved: WordList) -> None:
    size = count_words(saved.count)
    click.echo(f"{saved.token}  {saved.created:%Y-%m-%d}  {size:>12}  {saved.title}")
    click.echo(f"  use at /lists/{saved.token}, edit at /lists/edit/{saved.edit_token}")


@lists.command("import")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--title", help="The list's title. The default is the file's name.")
@reading_options
@table_options
@click.pass_obj
def import_file(
    settings: Settings,
    file: Path,
    title: str | None,
    column: str | None,
    encoding: str | None,
    glossary: str | None,
    first_row: int | None,
) -> None:
    """Save the word list in FILE, or bring back everything in a full export."""
    with file.open("rb") as lines:
        if is_archive(lines.peek()):
            with open_database(settings):
                added, left = import_all(lines)
            click.echo(f"Imported {_tally(added)}.")
            if left:
                click.echo(f"Already here, and left as they are: {_tally(left)}.")
            return
    reading = read_path(str(file), column, encoding, glossary, first_row)
    with open_database(settings):
        _echo_list(save_list(title or title_from_name(file.name), reading.words, reading.glossary))
    if missing := shortfall(len(reading.words)):
        click.echo(missing, err=True)


def _tally(records: list[Record]) -> str:
    counts = {
        noun: sum(isinstance(record, kind) for record in records)
        for noun, kind in (("list", WordList), ("event", Event))
    }
    return " and ".join(f"{count} {noun}{'s' * (count != 1)}" for noun, count in counts.items())


@lists.command()
@click.argument("name", metavar="[LIST]", required=False)
@click.option("-o", "--output", type=click.Path(dir_okay=False, path_type=Path), metavar="FILE")
@click.pass_obj
def export(settings: Settings, name: str | None, output: Path | None) -> None:
    """Write out everything, edit links included, or one LIST's words (as CSV for a .csv FILE)."""
    if name:
        convert = as_csv if output and output.suffix.lower() == ".csv" else as_text
        found = load_words(settings, [name])
        _write([convert(found.words, found.glossary)], output)
        return
    damaged: list[str] = []
    with open_database(settings):
        _write((f"{line}\n".encode() for line in export_all(damaged)), output)
    for record in damaged:
        click.echo(f"Left out, because it is damaged: {excerpt(record)}", err=True)


def _write(chunks: Iterable[bytes], output: Path | None) -> None:
    if not output:
        with click.open_file("-", "wb") as stream:
            stream.writelines(chunks)
    elif output.parent.is_dir():
        replace_file(output, chunks, private=True)
    else:
        raise InputError(f"There is no folder {excerpt(click.format_filename(output.parent))}.")


@lists.command()
@click.argument("link", metavar="TOKEN_OR_LINK")
@click.pass_obj
def delete(settings: Settings, link: str) -> None:
    """Delete a saved list or event, for good."""
    token = token_in(link) or ""
    with open_database(settings):
        if edited := find_list_to_edit(token):
            token = edited.token
        if not (delete_list(token) or delete_event(token)):
            raise InputError("No list or event has that token. `spymaster lists` shows them all.")
    click.echo("Deleted.")
