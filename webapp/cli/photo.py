from typing import BinaryIO

import click

from webapp.photo import MAX_PHOTO_BYTES, SIDE, read_board


@click.command()
@click.argument("file", type=click.File("rb"))
def read_photo(file: BinaryIO) -> None:
    """Read the words in a photo of the table.

    Prints them row by row, one a line. A covered card gives an empty line.
    """
    cells = read_board(file.read(MAX_PHOTO_BYTES + 1))
    for cell in cells:
        click.echo(cell.word)
    for index, cell in enumerate(cells):
        if cell.doubtful:
            row, column = divmod(index, SIDE)
            found = cell.word or "no word was read"
            click.echo(f"Check row {row + 1}, column {column + 1}: {found}", err=True)
