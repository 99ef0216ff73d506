"""`spymaster export-site`."""

from collections.abc import Iterator
from pathlib import Path

import click

from printables.sheets import Sides
from webapp import site
from webapp.config import Settings
from webapp.game.decks import random_seed
from webapp.game.keys import CLASSIC, VARIANTS
from webapp.printing.jobs import make_pdf
from webapp.printing.keys import SHEET_OF_KEYS, VARIANT_LABELS
from webapp.printing.request import PrintRequest, with_words
from webapp.wordlists.builtin import LIST_LANGUAGES, built_in, default_list

READY_MADE_KEYS = 4 * SHEET_OF_KEYS


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.pass_obj
def export_site(settings: Settings, folder: Path) -> None:
    """Write the phone app as a static site for any HTTPS host."""
    base = settings.public_url
    printouts = list(ready_made(base)) if base else []
    count = site.export_site(settings, folder, printouts)
    click.echo(f"Wrote {count} files to {folder}.")
    if base:
        click.echo(f"Publish them at {base}, where the QR codes in its {len(printouts)} PDFs lead.")
    else:
        click.echo("Publish them, then set SPYMASTER_PUBLIC_URL to their address.")
        click.echo("With that set, an export also holds PDFs that are ready to print.")


def ready_made(base: str) -> Iterator[site.Printout]:
    """Key sheets for each variant, and a box for each English list, that lead back to `base`."""
    for variant in VARIANTS:
        keys = PrintRequest(
            piece="keys",
            seed=random_seed(),
            base=base,
            variant=variant,
            keys=READY_MADE_KEYS,
            sides=Sides.FOLD,
        )
        title = f"Key cards: {VARIANT_LABELS[variant]}"
        yield site.Printout(f"pdf/keys-{variant}.pdf", title, make_pdf(keys).data)
    for name in (name for name, language in LIST_LANGUAGES.items() if language == "en"):
        variant = next(
            (each for each in VARIANTS if default_list("en", each) == name), CLASSIC.name
        )
        box = PrintRequest(
            piece="box", seed=random_seed(), base=base, variant=variant, tuck_box=True
        )
        box = with_words(box, built_in(name), None)
        yield site.Printout(
            f"pdf/box-{name}.pdf", f"The whole box: {box.title}", make_pdf(box).data
        )
