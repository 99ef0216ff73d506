"""Keys and QR codes as text."""

import io

import click
import qrcode

from webapp.game.codes import format_code
from webapp.game.keys import Key, Role

# Symbol and background colour; a civilian's dot keeps the grid readable with no colour.
CELLS = {
    Role.RED: ("◆", "red"),
    Role.BLUE: ("●", "blue"),
    Role.AGENT: ("▲", "green"),
    Role.CIVILIAN: ("·", "bright_black"),
    Role.ASSASSIN: ("X", "black"),
}


def echo_qr(text: str) -> None:
    code, drawing = qrcode.QRCode(), io.StringIO()
    code.add_data(text)
    code.print_ascii(drawing)
    # Fixed colours, since not every camera reads the negative that a dark terminal would give.
    for line in drawing.getvalue().splitlines():
        click.secho(line, fg=16, bg=231)


def echo_key(key: Key) -> None:
    starts = f", {key.starts} starts" if key.starts else ""
    click.secho(f"{format_code(key)}  {key.variant.name}{starts}", bold=True)
    columns = key.variant.columns
    for side, cells in key.sides.items():
        click.echo("" if key.starts else f"\nSide {side.upper()}, from its own seat")
        click.echo("   " + "  ".join("ABCDE"[:columns]))
        for row in range(key.variant.rows):
            roles = cells[row * columns : (row + 1) * columns]
            click.echo(f"{row + 1} {''.join(map(_cell, roles))}")
    legend = (f"{_cell(role)} {role}" for role in Role if role in key.cells)
    click.echo(f"\n{'  '.join(legend)}")


def _cell(role: Role) -> str:
    symbol, colour = CELLS[role]
    return click.style(f" {symbol} ", fg="bright_white", bg=colour)
