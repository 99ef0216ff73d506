"""`spymaster print`."""

from pathlib import Path
from typing import Any

import click

from printables.event_kit import Part
from printables.key_cards import WIDTH
from printables.sheets import Sides
from webapp.cli.print_options import (
    FILE,
    Job,
    card_options,
    check_not_overwritten,
    integer,
    load_players,
    output_option,
    print_options,
    sides_options,
    variant_option,
    word_options,
    write_pdf,
)
from webapp.config import Settings
from webapp.errors import InputError
from webapp.language import parse_language
from webapp.printing.events import NO_SUCH_KIT, PARTS, USUAL_ROUNDS, has_lost_font
from webapp.printing.keys import SHEET_OF_KEYS
from webapp.printing.options import parse_card_count, parse_card_size
from webapp.printing.request import PrintRequest, plan_for
from webapp.store.database import open_database
from webapp.store.errors import StorageError
from webapp.store.events import find_event, replace_plan, save_event
from webapp.store.tokens import token_in

part_option = click.option(
    "--part",
    type=click.Choice(list(PARTS), case_sensitive=False),
    default="all",
    help="tables is what the players may see; keys is the rest, for the host.",
)


@click.group("print")
def print_group() -> None:
    """Key cards, word cards, the whole box or an event kit, as a PDF."""


@print_group.command(context_settings={"show_default": True})
@click.option("--count", type=integer, default=SHEET_OF_KEYS, help="How many key cards.")
@variant_option
@click.option("--width", metavar="MM", default=float(WIDTH), help="A card's width.")
@sides_options(Sides.FOLD, "How a Duet key gets its second side.", leave_out=Sides.SINGLE)
@print_options
def keys(count: int, width: float, **options: Any) -> None:
    """Sheets of key cards: the first cards of the seed's deck, in order."""
    job = Job(**options)
    job.finish(job.request("keys", keys=count, key_width=width))


@print_group.command(context_settings={"show_default": True})
@word_options("sheet", "backs")
@card_options("How many cards.  [default: all, or with --always alone enough for a board]")
@print_options
def words(count: str | None, size: str, **options: Any) -> None:
    """Word cards, readable from both sides of the table."""
    job, cards = Job(**options), parse_card_count(count or "")
    request = job.request("words", word_cards=cards, card_size=parse_card_size(size))
    job.finish(request, seed_matters=isinstance(request.word_cards, int))


@print_group.command(context_settings={"show_default": True})
@variant_option
@word_options("sheet", "backs")
@card_options("How many word cards.  [default: 45, or all of a shorter list]")
@click.option("--keys", type=integer, default=SHEET_OF_KEYS, help="How many key cards.")
@click.option("--civilians", is_flag=True, help="Add covers for the civilians.")
@click.option("--tuck-box", is_flag=True, help="Add a box to fold, and a stand for the key.")
@print_options
def box(
    count: str | None, size: str, keys: int, civilians: bool, tuck_box: bool, **options: Any
) -> None:
    """The whole game: rules, covers, word cards and key cards."""
    job = Job(**options)
    request = job.request(
        "box",
        word_cards=parse_card_count(count or ""),
        card_size=parse_card_size(size),
        keys=keys,
        civilians=civilians,
        tuck_box=tuck_box,
    )
    job.finish(request)


@print_group.command(context_settings={"show_default": True})
@variant_option
@word_options("sheet")
@click.option("--tables", type=integer, help="How many tables play at once.")
@click.option("--rounds", type=integer, default=USUAL_ROUNDS, help="How many games each plays.")
@click.option("--players", type=FILE, help="A player on each line, for a seating plan.")
@part_option
@click.option("--save/--no-save", default=True, help="Keep the kit, to print it again.")
@print_options
def event(
    tables: int | None, rounds: int, players: Path | None, part: Part, save: bool, **options: Any
) -> None:
    """A kit for many tables: pieces, word sheets and keys, with an index for the host."""
    if tables is None and players is None:
        raise click.UsageError("Missing option '--tables'. Give it, or give --players.")
    job = Job(**options)
    check_not_overwritten(job.output, players)
    plan = plan_for(
        job.request("event", tables=tables, rounds=rounds, players=load_players(players))
    )
    job.finish(PrintRequest(piece="event", plan=plan, part=part))
    if save:
        try:
            with open_database(job.settings):
                token = save_event(plan["title"], plan)
        except StorageError as error:
            click.echo(f"The kit was not saved, so keep the PDF. {error}", err=True)
        else:
            other = {"tables": " --part keys", "keys": " --part tables"}.get(part, "")
            again = f"spymaster print saved {token}{other} -o {'other' if other else 'kit'}.pdf"
            click.echo(
                f"Saved. To {'print the rest' if other else 'reprint it'}: {again}", err=True
            )


@print_group.command()
@click.argument("kit", metavar="TOKEN_OR_LINK")
@part_option
@click.option("--tables", type=integer, help="Enlarge the saved kit to this many tables.")
@click.option("--rounds", type=integer, help="Enlarge the saved kit to this many rounds.")
@click.option("--players", type=FILE, help="Latecomers, to seat at the new tables or rounds.")
@click.option("--language", metavar="CODE", help="Print in this language, not the kit's own.")
@output_option
@click.pass_obj
def saved(
    settings: Settings,
    kit: str,
    output: str,
    part: Part,
    tables: int | None,
    rounds: int | None,
    players: Path | None,
    language: str | None,
) -> None:
    """Reprint or enlarge a saved event kit. `spymaster lists` shows them all."""
    check_not_overwritten(output, players)
    with open_database(settings):
        found = find_event(token_in(kit) or "")
    if not found:
        raise InputError(NO_SUCH_KIT)
    newcomers = load_players(players)
    plan = plan_for(
        PrintRequest(
            piece="event", plan=found.plan, tables=tables, rounds=rounds, players=newcomers
        )
    )
    printed = plan | {"language": parse_language(language)} if language else plan
    write_pdf(PrintRequest(piece="event", plan=printed, part=part), output)
    if plan != found.plan:
        with open_database(settings):
            if not replace_plan(found.token, found.plan, plan):
                raise InputError("The kit was changed elsewhere meanwhile. Run this again.")
        click.echo("The kit is saved at its new size.", err=True)
    if has_lost_font(plan):
        click.echo(f"The kit's font, {plan['font']}, is gone, so the lettering differs.", err=True)
