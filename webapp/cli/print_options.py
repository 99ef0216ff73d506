"""The options that the print commands share, and the writing of the PDF."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import click

from printables.document import Printout
from printables.geometry import PAPERS
from printables.sheets import Setup, Sides
from printables.style import Style
from printables.word_cards import SIZE
from webapp.cli.sources import load_words
from webapp.config import Settings
from webapp.errors import InputError
from webapp.game.decks import random_seed
from webapp.printing.options import Edition
from webapp.wordlists.words import Words

Command = Callable[..., object]
Decorator = Callable[[Command], Command]


def _check_output(_context: object, _option: object, output: str) -> str:
    # Before the work, which can take a while.
    if not (Path(output).name and Path(output).parent.is_dir()):
        raise click.BadParameter("name a file in a folder that exists.")
    return output


output_option = click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, writable=True, readable=False, allow_dash=True),
    required=True,
    callback=_check_output,
    help="The PDF to write.",
)


def print_options(command: Command) -> Command:
    font = click.Path(exists=True, dir_okay=False, path_type=Path)
    return _together(
        click.option("--seed", metavar="TEXT", help="The same text gives the same cards."),
        click.option("--title", metavar="TEXT", help="The name on the cards."),
        click.option("--paper", type=_choice(*PAPERS), default="a4"),
        click.option("--style", type=_choice(*Style), default="colour"),
        click.option("--font", type=font, help="A .ttf or .otf file for the lettering."),
        output_option,
    )(command)


def sides_options(default: Sides, text: str, leave_out: Sides | None = None) -> Decorator:
    choices = _choice(*(sides for sides in Sides if sides is not leave_out))
    return _together(
        click.option("--sides", type=choices, default=default.value, help=text),
        click.option(
            "--offset",
            type=(float, float),
            metavar="RIGHT DOWN",
            default=(0, 0),
            help="Move the backs by these millimetres, if they miss their fronts.",
        ),
    )


def card_options(count_help: str) -> Decorator:
    size = "{:g}x{:g}".format(*SIZE)
    return _together(
        click.option("--count", metavar="N|all", help=count_help),
        click.option("--size", metavar="WxH", default=size, help="A card's size in millimetres."),
        sides_options(Sides.SINGLE, "Any but single puts a second word on each card's back."),
    )


@dataclass
class Job:
    """The shared options of one command."""

    output: str
    seed: str | None
    title: str | None
    paper: str
    style: str
    font: Path | None
    sides: str = Sides.SINGLE
    offset: tuple[float, float] = (0, 0)
    lists: Sequence[str] = ()
    column: str | None = None
    encoding: str | None = None
    settings: Settings = field(default_factory=lambda: click.get_current_context().obj)
    spare_seed: str = field(default_factory=random_seed)

    def words(self) -> Words:
        if Path(self.output).resolve() in (Path(name).resolve() for name in self.lists):
            raise InputError("The PDF would overwrite the word list. Give -o another name.")
        return load_words(self.settings, self.lists, self.column, self.encoding)

    def edition(self, list_title: str = "") -> Edition:
        setup = Setup(PAPERS[self.paper], Style(self.style), Sides(self.sides), self.offset)
        seed = self.spare_seed if self.seed is None else self.seed
        return Edition(seed, self.title or list_title, setup, self.settings.public_url, self.font)

    def finish(self, printout: Printout, seed_matters: bool = True) -> None:
        write_pdf(printout, self.output)
        if self.seed is None and seed_matters:
            click.echo(f"For the same cards again, add --seed {self.spare_seed}", err=True)


def write_pdf(printout: Printout, output: str) -> None:
    hidden = not sys.stderr.isatty()
    with click.progressbar(printout.pages, label="Drawing", file=sys.stderr, hidden=hidden) as bar:
        pdf = printout.pdf(bar)
    with click.open_file(output, "wb") as file:
        file.write(pdf)
    pages = f"{len(printout.pages):,} page{'s' * (len(printout.pages) > 1)}"
    click.echo(f"Wrote {click.format_filename(output)}: {pages}. Print at 100% scale.", err=True)


def _choice(*names: str) -> "click.Choice[str]":
    return click.Choice([str(name) for name in names], case_sensitive=False)


def _together(*options: Decorator) -> Decorator:
    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate
