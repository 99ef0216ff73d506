"""Writes the referee's table."""

import json
from pathlib import Path

import click

from scripts.lexicon.sources import credit
from scripts.lexicon.word_forms import english, german
from scripts.lexicon.word_forms.table import Meanings, as_json
from webapp.game.word_forms import TABLE

MODEL = click.Path(exists=True, file_okay=False, path_type=Path)
CREDITS = (
    "Explosion's en_core_web_lg and de_core_news_lg vectors (CC0)",
    "the CMU Pronouncing Dictionary (BSD)",
    "simplemma's German dictionary (from Wiktionary and others; CC BY-SA 4.0 and ODbL)",
)


@click.command()
@click.option("--english-model", type=MODEL, required=True, help="spaCy's en_core_web_lg.")
@click.option("--german-model", type=MODEL, required=True, help="spaCy's de_core_news_lg.")
def main(english_model: Path, german_model: Path) -> None:
    en = english.English(Meanings(english_model))
    usual = en.spellings()
    table = {"version": 2, "credit": credit(*CREDITS)}
    table |= as_json(en.table(usual), usual, english.GRAMMAR)
    de = german.German(Meanings(german_model))
    table["german"] = as_json(de.table(), de.spellings(usual), german.GRAMMAR)
    TABLE.write_text(json.dumps(table, ensure_ascii=False) + "\n", encoding="utf-8")
    print(f"{TABLE.stat().st_size:,} bytes in {TABLE}")


main()
