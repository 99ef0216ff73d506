"""`--list`: where a command gets its words."""

from collections.abc import Sequence
from pathlib import Path

import click

from webapp.cli.words import Command, read_path, reading_options
from webapp.config import Settings
from webapp.errors import InputError
from webapp.language import _
from webapp.store.database import open_database
from webapp.store.lists import NO_SUCH_LIST, find_list, find_list_to_edit, words_of
from webapp.store.tokens import token_in
from webapp.wordlists.builtin import BUILT_IN, built_in
from webapp.wordlists.reader import title_from_name
from webapp.wordlists.report import count_words, excerpt
from webapp.wordlists.words import Words, check_mix_size, mix


def list_options(command: Command) -> Command:
    """Gives a command `lists`, `column` and `encoding`, to pass on to `load_words`."""
    lists = click.option(
        "--list",
        "lists",
        metavar="NAME_OR_FILE",
        multiple=True,
        default=["general"],
        help="A built-in list (general by default), a file, or a saved list's link. Repeat to mix.",
    )
    return lists(reading_options(command))


def load_words(
    settings: Settings,
    lists: Sequence[str],
    column: str | None = None,
    encoding: str | None = None,
    glossary: str | None = None,
) -> Words:
    """The title and words of the named lists, mixed. Reports go to stderr."""
    check_mix_size(lists)
    found = [_load(settings, name, column, encoding, glossary) for name in dict.fromkeys(lists)]
    mixed = mix(found)
    if shared := sum(len(each.words) for each in found) - len(mixed.words):
        click.echo(f"Dropped {count_words(shared)} that an earlier list already has.", err=True)
    return mixed


def _load(
    settings: Settings, name: str, column: str | None, encoding: str | None, glossary: str | None
) -> Words:
    if name.lower() in BUILT_IN:
        return built_in(name.lower())
    if name == "-" or ("://" not in name and Path(name).exists()):
        title = title_from_name("" if name == "-" else name)
        reading = read_path(name, column, encoding, glossary)
        return Words(title, reading.words, reading.glossary)
    if token := token_in(name):
        with open_database(settings):
            saved = find_list(token) or find_list_to_edit(token)
        if not saved:
            raise InputError(_(NO_SUCH_LIST))
        return words_of(saved)
    raise InputError(
        f"“{excerpt(name)}” is not a file, a saved list's link "
        f"or a built-in list ({', '.join(BUILT_IN)})."
    )
