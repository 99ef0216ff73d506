import re
from pathlib import Path
from typing import TextIO

import click

from webapp.advisor import importing
from webapp.advisor.lexicon import CLUE, Lexicon
from webapp.advisor.library import BUILT_IN, Library
from webapp.config import Settings


@click.group()
@click.pass_context
def lexicon(ctx: click.Context) -> None:
    """Give the advisor other word vectors, or another language."""
    settings: Settings = ctx.obj
    ctx.obj = Library(settings.instance)


@lexicon.command("import")
@click.argument("source")
@click.option("--name", help="What to call it.  [default: after SOURCE]")
@click.option(
    "--words",
    type=click.IntRange(importing.MIN_WORDS, importing.MAX_WORDS),
    default=importing.DEFAULT_WORDS,
    show_default=True,
    help="How many of the model's first words to read.",
)
@click.option(
    "--avoid",
    type=click.File(encoding="utf-8-sig", errors="replace"),
    help="Words never to suggest: one a line, in UTF-8.",
)
@click.option("--replace", is_flag=True, help="Overwrite a lexicon of the same name.")
@click.pass_obj
def import_(
    library: Library, source: str, name: str | None, words: int, avoid: TextIO | None, replace: bool
) -> None:
    """Import a gensim model by name, or a word2vec, GloVe, fastText or KeyedVectors file.

    Import only what you trust. A file saved by gensim (.kv, .model, .wordvectors) can run code,
    and for a name, gensim's downloader runs the code that it fetches with the model.
    """
    name = name or re.sub(r"[^a-z0-9]+", "-", Path(source.removesuffix(".gz")).stem.lower())
    library.check_free(name, replace)
    model = importing.load_model(source, words)
    made = importing.make_lexicon(*model, library.open(BUILT_IN), list(avoid or ()))
    library.save(name, made, replace)
    click.echo(f"Imported {name}: {_summary(made)}.")
    if not made.english and not avoid:
        click.echo("Offensive words are filtered in English only. List others with --avoid.")
    click.echo(f"Choose it on the advisor's screen, or with --lexicon {name}.")


@lexicon.command("list")
@click.pass_obj
def list_(library: Library) -> None:
    """Show the lexicons on this machine."""
    usable = library.usable()
    for name in library.names():
        summary = _summary(usable[name]) if name in usable else "damaged; import it again"
        click.echo(f"{name}: {summary}")


@lexicon.command()
@click.argument("name")
@click.pass_obj
def remove(library: Library, name: str) -> None:
    """Delete an imported lexicon."""
    library.remove(name)
    click.echo(f"Removed {name}.")


def _summary(made: Lexicon) -> str:
    clues = len(made.flagged(CLUE))
    return f"{len(made.keys):,} words, {clues:,} of them clues, in {made.dimensions} dimensions"
