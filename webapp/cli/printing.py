"""`spymaster print`."""

from typing import Any

import click

from printables.key_cards import WIDTH
from printables.sheets import Sides
from webapp.cli.print_options import (
    Job,
    card_options,
    output_option,
    print_options,
    sides_options,
    write_pdf,
)
from webapp.cli.sources import list_options
from webapp.config import Settings
from webapp.errors import InputError
from webapp.game.keys import VARIANTS, parse_variant
from webapp.printing.events import (
    NO_SUCH_KIT,
    USUAL_ROUNDS,
    event_printout,
    has_lost_font,
    plan_event,
)
from webapp.printing.keys import SHEET_OF_KEYS, key_sheets
from webapp.printing.options import parse_card_count, parse_card_size
from webapp.printing.words import whole_box, word_sheets
from webapp.store.database import open_database
from webapp.store.errors import StorageError
from webapp.store.events import find_event, save_event
from webapp.store.tokens import token_in


@click.group("print")
def print_group() -> None:
    """Key cards, word cards, the whole box or an event kit, as a PDF."""


@print_group.command(context_settings={"show_default": True})
@click.option("--count", default=SHEET_OF_KEYS, help="How many key cards.")
@click.option("--variant", metavar="|".join(VARIANTS), default="classic")
@click.option("--width", metavar="MM", default=float(WIDTH), help="A card's width.")
@sides_options(Sides.FOLD, "How a Duet key gets its second side.", leave_out=Sides.SINGLE)
@print_options
def keys(count: int, variant: str, width: float, **options: Any) -> None:
    """Sheets of key cards: the first cards of the seed's deck, in order."""
    job = Job(**options)
    job.finish(key_sheets(job.edition(), parse_variant(variant), count, width))


@print_group.command(context_settings={"show_default": True})
@list_options
@card_options("How many cards.  [default: all]")
@print_options
def words(count: str | None, size: str, **options: Any) -> None:
    """Word cards, readable from both sides of the table."""
    job, cards, card_size = Job(**options), parse_card_count(count or ""), parse_card_size(size)
    title, found = job.words()
    job.finish(word_sheets(job.edition(title), found, cards, card_size), isinstance(cards, int))


@print_group.command(context_settings={"show_default": True})
@list_options
@card_options("How many word cards.  [default: 45, or all of a shorter list]")
@click.option("--keys", "key_count", default=SHEET_OF_KEYS, help="How many key cards.")
@click.option("--civilians", is_flag=True, help="Add covers for the civilians.")
@print_options
def box(count: str | None, size: str, key_count: int, civilians: bool, **options: Any) -> None:
    """The whole game: rules, covers, word cards and key cards."""
    job, cards, card_size = Job(**options), parse_card_count(count or ""), parse_card_size(size)
    title, found = job.words()
    job.finish(whole_box(job.edition(title), found, cards, card_size, key_count, civilians))


@print_group.command(context_settings={"show_default": True})
@list_options
@click.option("--tables", type=int, required=True, help="How many tables play at once.")
@click.option("--rounds", default=USUAL_ROUNDS, help="How many games each table plays.")
@click.option("--save/--no-save", default=True, help="Keep the kit, to print it again.")
@print_options
def event(tables: int, rounds: int, save: bool, **options: Any) -> None:
    """A kit for many tables: pieces, word sheets and keys, with an index for the host."""
    job = Job(**options)
    title, found = job.words()
    plan = plan_event(job.edition(title), found, tables, rounds)
    job.finish(event_printout(plan))
    if save:
        try:
            with open_database(job.settings):
                token = save_event(plan["title"], plan)
        except StorageError as error:
            click.echo(f"The kit was not saved, so keep the PDF. {error}", err=True)
        else:
            click.echo(f"Saved. To reprint it: spymaster print saved {token} -o kit.pdf", err=True)


@print_group.command()
@click.argument("kit", metavar="TOKEN_OR_LINK")
@output_option
@click.pass_obj
def saved(settings: Settings, kit: str, output: str) -> None:
    """Reprint a saved event kit. `spymaster lists` shows them all."""
    with open_database(settings):
        found = find_event(token_in(kit) or "")
    if not found:
        raise InputError(NO_SUCH_KIT)
    write_pdf(event_printout(found.plan), output)
    if has_lost_font(found.plan):
        font = found.plan["font"]
        click.echo(f"The kit's font, {font}, is gone, so the lettering differs.", err=True)
