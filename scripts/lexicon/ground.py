"""The first half of the recipe, which the weights do not affect: words, vectors and evidence."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import compress
from pathlib import Path
from typing import Any

import click
import numpy as np

from scripts.lexicon import meanings, strengths
from scripts.lexicon.english import English
from scripts.lexicon.evidence import Evidence, Graph, Signs
from scripts.lexicon.labels import Labels
from scripts.lexicon.language import German, Language
from scripts.lexicon.models import WebVectors, sentence_vectors
from webapp.advisor.deep_lists import GENERAL
from webapp.advisor.lexicon import CLUE, FAMILIAR, Lexicon, quantise
from webapp.game.word_forms import fold

LANGUAGES: dict[str, type[Language]] = {"english": English, "german": German}
FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


@dataclass
class Ground:
    lexicon: Lexicon  # with no deep lists or appeal yet
    labels: Labels
    evidence: Evidence
    traits: Signs


def source_options(command: Callable[..., Any]) -> Callable[..., Any]:
    for option in (
        click.option("--cache", type=FOLDER, required=True, help="Keeps the slow step's result."),
        click.option("--node-modules", type=FOLDER, required=True, help="With the rude words."),
        click.option("--spacy-model", type=FOLDER, required=True, help="The folder with vocab/."),
        click.argument("name", type=click.Choice(list(LANGUAGES))),
    ):
        command = option(command)
    return command


def prepare(name: str, spacy_model: Path, node_modules: Path, cache: Path) -> Ground:
    click.echo("Choosing words")
    language = LANGUAGES[name](WebVectors(spacy_model), node_modules)
    labels, words = language.labels, language.words()
    index = language.index(words)
    flags = np.array(language.flags(words), np.uint8)
    familiar = [word for word, flag in zip(words, flags, strict=True) if flag & FAMILIAR]
    clues = {word for word, flag in zip(words, flags, strict=True) if flag & CLUE}

    click.echo("Placing words")
    graph = Graph(labels, index)
    from_web = np.array([language.web.vector(word) for word in words])
    # For an unfamiliar word the word vectors are enough, if they have it.
    needed = (flags & FAMILIAR > 0) | ~from_web.any(axis=1)
    wanted = list(compress(words, needed))
    embedded = sentence_vectors(language.sentence_model, words, wanted, cache / f"{name}.npz")
    blended = meanings.blend((1, from_web), (language.sentence_weight, embedded))
    others = [(weight, meanings.graph(links, index)) for weight, links in language.pulls(words)]
    vectors = meanings.place(blended, graph.all, others)

    spellings = {fold(word): language.spelling(word) for word in familiar}
    lexicon = replace(
        index,
        calibrated=True,
        credit=language.credit(),
        flags=flags,
        levels=quantise(vectors, index.bits),
        spellings={key: text for key, text in spellings.items() if text != key},
        synonyms=language.synonyms(sorted(clues), clues),
    )
    facts = language.facts([words[row] for row in graph.cards(GENERAL)])
    matrices = {name: meanings.graph(links, index).minimum(1) for name, links in facts.items()}
    evidence = Evidence(graph, vectors, matrices)
    frequencies = np.array(list(map(language.frequency, words)))
    return Ground(
        lexicon, labels, evidence, strengths.traits(evidence, labels, lexicon, frequencies)
    )
