"""How well and how fast photos of tables are read.

FOLDER holds the photos and a words.json: each file's 25 words, row by row, "" where covered.
"""

import json
from pathlib import Path
from time import perf_counter

import click
from rapidocr import RapidOCR

from webapp.errors import InputError
from webapp.photo import Cell, read_board


def read_or_refuse(photo: bytes) -> list[Cell]:
    try:
        return read_board(photo)
    except InputError:
        return []


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(folder: Path) -> None:
    answers: dict[str, list[str]] = json.loads((folder / "words.json").read_bytes())
    plain = RapidOCR(params={"Global.log_level": "error"})
    # Both load their models before the clock starts.
    first = (folder / next(iter(answers))).read_bytes()
    plain(first)
    read_or_refuse(first)

    right = whole = doubtful = unmarked = 0
    ours = theirs = 0.0
    for name, words in answers.items():
        photo = (folder / name).read_bytes()
        start = perf_counter()
        plain(photo)
        middle = perf_counter()
        cells = read_or_refuse(photo)
        ours += perf_counter() - middle
        theirs += middle - start

        pairs = list(zip(cells, words, strict=False))
        wrong = [(cell, word) for cell, word in pairs if cell.word != word]
        right += len(pairs) - len(wrong)
        whole += bool(cells) and not wrong
        doubtful += sum(cell.doubtful for cell in cells)
        unmarked += sum(not cell.doubtful for cell, _ in wrong)
        slips = ", ".join(f"{cell.word!r} for {word!r}" for cell, word in wrong)
        click.echo(f"{name}: {(slips or 'whole') if cells else 'refused'}")

    total = sum(map(len, answers.values()))
    click.echo(f"Cells right: {right} of {total} ({right / total:.1%})")
    click.echo(f"Boards whole: {whole} of {len(answers)}")
    click.echo(f"Marked doubtful: {doubtful}; wrong and not marked: {unmarked}")
    click.echo(
        f"Time: {ours / len(answers):.1f} s a photo, {ours / theirs:.2f} times rapidocr's own"
    )


if __name__ == "__main__":
    main()
