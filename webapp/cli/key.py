import json
from collections.abc import Iterable

import click

from webapp.cli.terminal import echo_key, echo_qr
from webapp.config import DEFAULT_PORT, Settings
from webapp.game.decks import MAX_CARD, deck, random_seed
from webapp.game.describe import describe_key
from webapp.game.keys import VARIANTS, Key, parse_variant
from webapp.game.links import key_link, parse_key


@click.command()
@click.argument("code", nargs=-1)
@click.option("--seed", metavar="TEXT", help="Any text; the same text gives the same deck.")
@click.option("--variant", metavar="|".join(VARIANTS), help="[default: classic]")
@click.option("--count", type=click.IntRange(1, MAX_CARD), help="How many keys.  [default: 1]")
@click.option("--json", "as_json", is_flag=True, help="One key a line, as JSON.")
@click.pass_obj
def key(
    settings: Settings,
    code: tuple[str, ...],
    seed: str | None,
    variant: str | None,
    count: int | None,
    as_json: bool,
) -> None:
    """Show a key: the one with this CODE, the first of a seed's deck, or a new one."""
    keys: Iterable[Key]
    if not code:
        seed = random_seed() if seed is None else seed
        keys = deck(seed, parse_variant(variant or "classic"), count or 1)
    elif (seed, variant, count) == (None, None, None):
        keys = [parse_key(" ".join(code))]
    else:
        raise click.UsageError("A code is one whole key: leave out --seed, --variant and --count.")

    for card in keys:
        if as_json:
            base = settings.public_url or f"http://127.0.0.1:{DEFAULT_PORT}/"
            click.echo(json.dumps(describe_key(card, base)))
            continue
        echo_key(card)
        echo_qr(link := key_link(settings.public_url, card))
        click.echo(link if settings.public_url else "Scan this from inside the app.")
        click.echo()
