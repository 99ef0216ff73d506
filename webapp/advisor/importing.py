"""Turns a gensim model into a lexicon. Needs the `models` extra."""

import contextlib
import re
import sys
from collections.abc import Collection
from itertools import islice
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import numpy as np

from webapp.advisor.lexicon import CLUE, FAMILIAR, Floats, Lexicon, lengths, quantise
from webapp.advisor.tuning import TUNING
from webapp.errors import InputError, how_to_install
from webapp.game.word_forms import fold

DEFAULT_WORDS = 60_000
MAX_WORDS = 500_000
MIN_WORDS = 10
FAMILIAR_WORDS = 15_000
# In another language, the commonest words are taken for stop words: one in this many.
STOP_WORD_RATIO = 75
SAMPLE_WORDS = 2000
SCALES = (0.5, 1.0)
DIMENSIONS_PER_COMMON_DIRECTION = 100
PICKLE_SUFFIXES = {".kv", ".model", ".wordvectors"}
FASTTEXT_MAGIC = (793712314).to_bytes(4, "little")
MODEL_NAME = re.compile(r"[a-z0-9]+(-[a-z0-9]+)+")


def load_model(source: str, limit: int) -> tuple[list[str], Floats]:
    """The first words and vectors of a file, or of a model that gensim downloads by name."""
    try:
        from gensim import downloader
    except ImportError:
        raise InputError(
            f"Importing vectors needs the models extra. {how_to_install('models')}"
        ) from None
    path = Path(source).expanduser()
    by_name = MODEL_NAME.fullmatch(source) and not path.exists()
    if not by_name and not path.is_file():
        raise InputError(f"There is no file {source}.")
    try:
        with contextlib.redirect_stdout(sys.stderr):
            model = downloader.load(source) if by_name else _read(path.resolve(), limit)
        model = getattr(model, "wv", model)
        return [str(key) for key in model.index_to_key[:limit]], model.vectors[:limit]
    # gensim reports a bad file or a failed download with almost any exception.
    except Exception as error:
        if by_name:
            raise InputError(
                f"Could not fetch {source} through gensim. Check the name and the network."
            ) from error
        raise InputError(
            f"{source} is not a whole word2vec, GloVe, fastText or KeyedVectors file."
        ) from error


def _read(path: Path, limit: int) -> Any:
    from gensim import utils
    from gensim.models import KeyedVectors, fasttext

    # Unpickling runs code, so only a file that says what it is gets unpickled.
    if path.suffix in PICKLE_SUFFIXES:
        return utils.SaveLoad.load(str(path))
    with utils.open(str(path), "rb") as file:
        first_line = file.readline(100)
    if first_line.startswith(FASTTEXT_MAGIC):
        return fasttext.load_facebook_vectors(str(path))
    if re.fullmatch(rb"\d+ \d+\s*", first_line):
        return KeyedVectors.load_word2vec_format(
            str(path), binary=".bin" in path.suffixes, limit=limit, unicode_errors="replace"
        )
    # gensim's own reader for GloVe leaves the file open, and fails on words with spaces.
    with utils.open(str(path), encoding="utf-8-sig", errors="replace") as file:
        lines = [line.rstrip() for line in islice(file, limit) if line.strip()]
    dimensions = lines[0].count(" ")
    words = [line.rsplit(" ", dimensions)[0] for line in lines]
    vectors = np.array([np.array(line.split(" ")[1:][-dimensions:], np.float32) for line in lines])
    return SimpleNamespace(index_to_key=words, vectors=vectors)


def make_lexicon(
    words: list[str], vectors: Floats, built_in: Lexicon, avoid: Collection[str] = ()
) -> Lexicon:
    """English words take their flags and synonyms from the built-in lexicon."""
    usable = np.isfinite(vectors).all(axis=1) & vectors.any(axis=1)
    kept: dict[str, int] = {}
    # A word outranks the tokens that fold to it, such as "cat." and "_cat".
    for row in sorted(np.flatnonzero(usable).tolist(), key=lambda row: not words[row].isalpha()):
        if (key := fold(words[row])) and words[row].isprintable():
            kept.setdefault(key, row)
    if len(kept) < MIN_WORDS:
        raise InputError(f"A lexicon needs at least {MIN_WORDS} words with vectors.")
    keys = sorted(kept, key=kept.__getitem__)
    spellings = {key: words[kept[key]].replace("_", " ") for key in keys}
    sample = keys[:SAMPLE_WORDS]
    english = sum(key in built_in.rows for key in sample) > len(sample) / 2

    if english:
        rows = [built_in.rows.get(key) for key in keys]
        marks = [
            (0, 0) if row is None else (built_in.flags[row], built_in.appeal[row]) for row in rows
        ]
        spellings |= {key: built_in.spellings.get(key, key) for key in keys if key in built_in.rows}
    else:
        marks = [
            (_flags(spellings[key], rank, len(keys)), TUNING.typical_appeal)
            for rank, key in enumerate(keys)
        ]
    flags, appeal = np.array(marks, np.uint8).T.copy()
    avoided = set(map(fold, avoid))
    flags[[key in avoided for key in keys]] &= FAMILIAR

    cleaned = _centred(vectors[[kept[key] for key in keys]])
    return Lexicon(
        keys=keys,
        flags=flags,
        appeal=appeal,
        levels=quantise(cleaned, 8),
        bits=8,
        english=english,
        language="en" if english else "",
        scale=float(np.clip(_spread(built_in.candidates.vectors) / _spread(cleaned), *SCALES)),
        spellings={key: text for key, text in spellings.items() if text != key},
        forms=built_in.forms if english else {},
        synonyms=built_in.synonyms if english else {},
    )


def _flags(spelling: str, rank: int, count: int) -> int:
    is_word = spelling.isalpha() or (spelling.isidentifier() and not spelling.isascii())
    if rank >= FAMILIAR_WORDS or not is_word:
        return 0
    return FAMILIAR | CLUE * (rank >= min(count, FAMILIAR_WORDS) // STOP_WORD_RATIO)


def _centred(vectors: Floats) -> Floats:
    """Without the mean and the main directions, which tell a word's frequency, not its meaning."""
    vectors = (vectors / np.abs(vectors).max(axis=1, keepdims=True)).astype(np.float32)
    vectors /= lengths(vectors)[:, None]
    vectors -= vectors[:FAMILIAR_WORDS].mean(axis=0)
    common = vectors[:FAMILIAR_WORDS]
    count = min(vectors.shape) // DIMENSIONS_PER_COMMON_DIRECTION
    directions = np.linalg.eigh(common.T @ common).eigenvectors[:, ::-1][:, :count]
    cleaned: Floats = vectors - vectors @ directions @ directions.T
    return cleaned


def _spread(vectors: Floats) -> float:
    """How far from zero the similarity of two words typically lies."""
    sample = vectors[:SAMPLE_WORDS] / lengths(vectors[:SAMPLE_WORDS])[:, None]
    return max(float((sample[::2] @ sample[1::2].T).std()), 1e-6)
