"""Builds a language's lexicon in pwa/lexicon. docs/lexicons.md says how to get the sources."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from scripts.lexicon import strengths
from scripts.lexicon.ground import LANGUAGES, Ground, prepare, source_options
from scripts.lexicon.strengths import Weights
from webapp.advisor import lexicon_file
from webapp.advisor.lexicon import CLUE, Lexicon
from webapp.advisor.library import BUILT_IN_PATH
from webapp.files import replace_file


def finish(ground: Ground, weights: Weights, list_length: int) -> Lexicon:
    lexicon = ground.lexicon
    return replace(
        lexicon,
        scale=weights.scale,
        curve=weights.curve,
        appeal=strengths.appeal(weights, ground.traits),
        deep=strengths.deep_lists(ground.evidence, ground.labels, lexicon, weights, list_length),
    )


@click.command(help=__doc__)
@source_options
@click.option("-o", "--output", type=click.Path(dir_okay=False, path_type=Path))
def build(name: str, output: Path | None, **sources: Any) -> None:
    language, ground = LANGUAGES[name], prepare(name, **sources)
    click.echo("Weighing links")
    lexicon = finish(ground, Weights.read(strengths.WEIGHTS), language.list_length)
    output = output or BUILT_IN_PATH.with_stem(name)
    replace_file(output, data := lexicon_file.encode(lexicon))
    click.echo(
        f"{output}: {len(lexicon.keys):,} words, {len(lexicon.flagged(CLUE)):,} of them clues, "
        f"{len(ground.evidence.cards):,} with deep lists, {len(data):,} bytes"
    )


if __name__ == "__main__":
    build()
