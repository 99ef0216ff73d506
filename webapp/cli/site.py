from pathlib import Path

import click

from webapp import site
from webapp.config import Settings


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.pass_obj
def export_site(settings: Settings, folder: Path) -> None:
    """Write the phone app as a static site for any HTTPS host."""
    count = site.export_site(settings, folder)
    click.echo(f"Wrote {count} files to {folder}.")
    click.echo("Publish them, then set SPYMASTER_PUBLIC_URL to their address.")
