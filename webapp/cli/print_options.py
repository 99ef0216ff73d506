"""The options that the print commands share, and the writing of the PDF."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource
from msgspec.structs import replace

from printables.document import Printout
from printables.geometry import PAPERS
from printables.logo import MAX_LOGO_BYTES
from printables.seating import Player
from printables.sheets import Sides
from printables.style import Style
from printables.word_cards import SIZE
from webapp.cli.sources import list_options, load_words
from webapp.config import Settings
from webapp.errors import InputError
from webapp.files import replace_file
from webapp.game.dealing import require_words
from webapp.game.decks import random_seed
from webapp.game.keys import VARIANTS, parse_variant
from webapp.language import LANGUAGES, parse_language
from webapp.printing.jobs import Pdf, make_pdf
from webapp.printing.options import WHOLE_NUMBER, Edition, parse_whole
from webapp.printing.players import MAX_PLAYERS_TEXT, read_players
from webapp.printing.request import GlossaryPlace, Piece, PrintRequest, edition_for, with_words
from webapp.wordlists.encodings import decode
from webapp.wordlists.words import Words
from webapp.wordlists.workbook import is_workbook, read_sheets

Command = Callable[..., object]
Decorator = Callable[[Command], Command]
FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


def integer(typed: str | int) -> int:
    """The type of an option whose number may be typed as 1,000. Click shows this name."""
    if not WHOLE_NUMBER.fullmatch(str(typed).strip()):
        raise click.BadParameter("give a whole number.")
    return parse_whole(str(typed), "")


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
variant_option = click.option("--variant", metavar="|".join(VARIANTS), default="classic")
bleed_option = click.option(
    "--bleed",
    metavar="MM",
    default=0.0,
    help="For a copy shop: colour past each cut, crop marks and a page of instructions.",
)


def print_options(command: Command) -> Command:
    languages = f"The language on the paper: {', '.join(LANGUAGES)}."
    return _together(
        click.option("--seed", metavar="TEXT", help="The same text gives the same cards."),
        click.option("--title", metavar="TEXT", help="The name on the cards."),
        click.option("--language", metavar="CODE", default="en", help=languages),
        click.option("--logo", type=FILE, help="A PNG, JPEG or SVG file for the pieces."),
        click.option("--accent", metavar="COLOUR", help="A colour's name, or one like #1f6b45."),
        click.option("--paper", type=_choice(*PAPERS), default="a4"),
        click.option("--style", type=_choice(*Style), default="colour"),
        click.option("--font", type=FILE, help="A .ttf or .otf file for the lettering."),
        output_option,
    )(command)


def word_options(*places: GlossaryPlace) -> Decorator:
    """Where the words come from. `places` are where this command can put a glossary."""
    return _together(
        list_options,
        click.option(
            "--always",
            metavar="LIST",
            multiple=True,
            help="A list whose words are on every board. --list fills the rest.",
        ),
        click.option("--glossary", metavar="COLUMN", help="The column that explains the words."),
        click.option(
            "--glossary-on",
            type=_choice(*places),
            help="Where the glossary goes. For a saved list's glossary, give this alone.",
        ),
    )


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
        bleed_option,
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
    variant: str = "classic"
    language: str = "en"
    logo: Path | None = None
    accent: str | None = None
    bleed: float = 0
    always: Sequence[str] = ()
    glossary: str | None = None
    glossary_on: GlossaryPlace | None = None

    def request(self, piece: Piece, **own: Any) -> PrintRequest:
        """`own` are the fields that only this command has."""
        check_not_overwritten(self.output, self.font, self.logo, *self.lists, *self.always)
        # With backs to print on, that is where a glossary goes.
        usual_place: GlossaryPlace = "sheet" if self.sides == Sides.SINGLE else "backs"
        request = PrintRequest(
            piece=piece,
            seed=self.spare_seed if self.seed is None else self.seed,
            title=self.title or "",
            language=parse_language(self.language),
            variant=parse_variant(self.variant).name,
            base=self.settings.public_url,
            paper=self.paper,
            style=Style(self.style),
            sides=Sides(self.sides),
            offset=self.offset,
            bleed=self.bleed,
            font=str(self.font) if self.font else None,
            accent=self.accent,
            logo=_read_start(self.logo, MAX_LOGO_BYTES + 1) if self.logo else None,
            glossary_on=self.glossary_on or (usual_place if self.glossary else "none"),
            **own,
        )
        return request if piece == "keys" else self._with_words(request)

    def _with_words(self, request: PrintRequest) -> PrintRequest:
        source = click.get_current_context().get_parameter_source("lists")
        listed = None if source is ParameterSource.DEFAULT else self.words()
        request = with_words(request, listed, self.words(self.always) if self.always else None)
        board = parse_variant(request.variant).size
        if len(request.words) < board and not (
            request.always or isinstance(request.word_cards, int)
        ):
            try:
                require_words(request.words, board)
            except InputError as error:
                raise InputError(f"{error} To top a list up, give it as --always.") from None
        if request.glossary_on != "none" and not request.glossary:
            raise InputError("None of these lists has a glossary. Name its column with --glossary.")
        return request

    def words(self, lists: Sequence[str] = ()) -> Words:
        """The words of these lists, by default those of --list."""
        lists = lists or self.lists
        return load_words(self.settings, lists, self.column, self.encoding, self.glossary)

    def edition(self, list_title: str = "") -> Edition:
        return edition_for(replace(self.request("keys"), title=self.title or list_title))

    def finish(self, printout: Printout | PrintRequest, seed_matters: bool = True) -> None:
        write_pdf(printout, self.output)
        if self.seed is None and seed_matters:
            click.echo(f"For the same cards again, add --seed {self.spare_seed}", err=True)


def check_not_overwritten(output: str, *inputs: str | Path | None) -> None:
    if Path(output).resolve() in (
        Path(name).resolve() for name in inputs if name not in (None, "-")
    ):
        raise InputError("The PDF would overwrite a file that it is made from. Change -o.")


def load_players(path: Path | None) -> list[Player]:
    if path is None:
        return []
    # No encoding takes more than four bytes a letter, so a longer file is refused as too long.
    data = _read_start(path, 4 * (MAX_PLAYERS_TEXT + 1))
    if is_workbook(data):
        rows = next(iter(read_sheets(data).values()), [])
        text = "\n".join("\t".join(row.cells) for row in rows)
    else:
        text, _encoding = decode(data, None)
    if not (players := read_players(text)):
        raise InputError("The file of players names nobody.")
    click.echo(f"Seating {len(players):,} players.", err=True)
    return players


def write_pdf(printout: Printout | PrintRequest, output: str) -> None:
    if isinstance(printout, PrintRequest):
        pdf = make_pdf(printout, _draw)
    else:
        pdf = Pdf(printout.title, _draw(printout), len(printout.pages))
    if output == "-":
        sys.stdout.buffer.write(pdf.data)
    else:
        replace_file(Path(output), pdf.data)
    pages = f"{pdf.pages:,} page{'s' * (pdf.pages > 1)}"
    click.echo(f"Wrote {click.format_filename(output)}: {pages}. Print at 100% scale.", err=True)


def _draw(printout: Printout) -> bytes:
    hidden = not sys.stderr.isatty()
    with click.progressbar(printout.pages, label="Drawing", file=sys.stderr, hidden=hidden) as bar:
        return printout.pdf(bar)


def _read_start(path: Path, most: int) -> bytes:
    with path.open("rb") as file:
        return file.read(most)


def _choice(*names: str) -> "click.Choice[str]":
    return click.Choice([str(name) for name in names], case_sensitive=False)


def _together(*options: Decorator) -> Decorator:
    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate
