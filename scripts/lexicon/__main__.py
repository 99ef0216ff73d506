"""Builds pwa/lexicon/english.lex. docs/advisor.md says how to get the sources."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

import click
import numpy as np
from nltk.corpus import wordnet
from numpy.typing import NDArray

from scripts.lexicon import links, meanings, sources
from scripts.lexicon.models import WebVectors, sentence_vectors
from scripts.lexicon.suitability import Judge
from scripts.lexicon.vocabulary import choose_words
from webapp.advisor import lexicon_file
from webapp.advisor.lexicon import CLUE, FAMILIAR, LINK, Lexicon, quantise
from webapp.advisor.library import BUILT_IN_PATH
from webapp.game.word_forms import fold

BITS = 4
CREDITS = (
    "Explosion's en_core_web_lg vectors (CC0)",
    "all-mpnet-base-v2 (Apache-2.0)",
    "the Edinburgh Associative Thesaurus by Kiss et al. (Open Government Licence)",
    "cuss (MIT)",
    "naughty-words (CC BY 4.0)",
)
FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
FILE = click.Path(dir_okay=False, path_type=Path)


@click.command(help=__doc__)
@click.option("--spacy-model", type=FOLDER, required=True, help="The folder that holds vocab/.")
@click.option("--node-modules", type=FOLDER, required=True, help="With cuss and naughty-words.")
@click.option("--associations", type=FILE, required=True, help="The thesaurus, as a table.")
@click.option("--cache", type=FILE, required=True, help="An .npz file for the slow step.")
@click.option("-o", "--output", type=FILE, default=BUILT_IN_PATH)
def build(
    spacy_model: Path, node_modules: Path, associations: Path, cache: Path, output: Path
) -> None:
    table = sources.human_associations(associations)
    click.echo("Choosing words")
    web = WebVectors(spacy_model)
    words = choose_words(web)
    index = make_index(words)

    from_web = np.array([web.vector(word) for word in words])
    blended = meanings.blend((1, from_web), (0.85, sentence_vectors(words, cache)))
    click.echo("Linking words")
    pulls = [
        (0.45, links.associations(table)),
        (0.35, links.associates()),
        (0.22, links.definitions(words)),
        (0.15, links.kin(words)),
        (0.10, links.compounds()),
    ]
    pulled = (weight * meanings.pull(blended, pairs, index) for weight, pairs in pulls)
    vectors = meanings.compact(sum(pulled, blended))

    click.echo("Judging words as clues")
    judge = Judge(web, table, sources.offensive_words(node_modules))
    flags = np.array([judge.flags(word) for word in words], np.uint8)
    spelt = {fold(w): judge.spelling(w) for w, f in zip(words, flags, strict=True) if f & FAMILIAR}
    clues = {word for word, flag in zip(words, flags, strict=True) if flag & CLUE}
    lexicon = replace(
        index,
        credit=sources.credit(*CREDITS),
        flags=flags,
        appeal=judge.appeal(words, vectors),
        levels=quantise(vectors, BITS),
        links=link_table(links.levels(table), index),
        spellings={key: text for key, text in spelt.items() if text != key},
        synonyms=synonyms(sorted(clues.union(sources.cards())), clues),
    )
    output.parent.mkdir(parents=True, exist_ok=True)
    draft = output.with_suffix(".part")
    size = draft.write_bytes(lexicon_file.encode(lexicon))
    draft.replace(output)
    click.echo(f"{output}: {len(words):,} words, {len(clues):,} of them clues, {size:,} bytes")


def make_index(words: list[str]) -> Lexicon:
    """A lexicon that can find a word's row, but has nothing in the rows yet."""
    empty = np.zeros(0, np.uint8)
    keys = [fold(word) for word in words]
    index = Lexicon(keys, empty, empty, empty, BITS, english=True, calibrated=True)
    for form, bases in sorted(sources.irregular_forms().items()):
        known = sorted(bases & index.rows.keys())
        if known and form.isalpha() and index.find(form) is None:
            index.forms[form] = known[0]
    return index


def link_table(pairs: Iterable[links.Link], index: Lexicon) -> NDArray[np.void]:
    """Each pair of rows once, at its highest level."""
    levels = {}
    for one, other, level in sorted(pairs, key=lambda pair: pair[2]):
        first, second = index.find(fold(one)), index.find(fold(other))
        if first is not None and second is not None and first != second:
            levels[min(first, second), max(first, second)] = round(100 * level)
    return np.array([(*rows, level) for rows, level in sorted(levels.items())], LINK)


def synonyms(words: list[str], clues: set[str]) -> dict[str, str]:
    found = {
        fold(word): {name for sense in wordnet.synsets(word) for name in sense.lemma_names()}
        for word in words
    }
    usable = {key: sorted(names & clues - {key}) for key, names in found.items()}
    return {key: " ".join(names) for key, names in usable.items() if names}


if __name__ == "__main__":
    build()
