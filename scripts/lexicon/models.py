"""The two pretrained models whose vectors the lexicon starts from."""

from importlib import import_module
from itertools import islice
from pathlib import Path

import numpy as np

from webapp.advisor.lexicon import Floats

WORDS_PER_SAVE = 2048


class WebVectors:
    """The word vectors of a spaCy model, which also tell how a word is usually written."""

    def __init__(self, model: Path) -> None:
        self.vocab = import_module("spacy.vocab").Vocab().from_disk(model / "vocab")
        self.ranks = {key: rank for rank, key in enumerate(self.vocab.vectors.key2row)}

    def rank(self, text: str) -> int:
        return self.ranks.get(self.vocab.strings[text], len(self.ranks))

    def commonest(self, count: int) -> list[str]:
        return [self.vocab.strings[key] for key in islice(self.ranks, count)]

    def spelling(self, word: str) -> str | None:
        """The commonest way to write the word, if the model has it."""
        joined = word.replace(" ", "-")
        best = min((joined, joined.title(), joined.upper(), word.replace(" ", "")), key=self.rank)
        return best if self.rank(best) < len(self.ranks) else None

    def vector(self, word: str) -> Floats:
        """Zeros for a word that is too new, and the sum of its words for an unlisted phrase."""
        spelling = self.spelling(word)
        parts = [spelling] if spelling else word.split()
        total: Floats = np.sum([self.vocab.get_vector(part) for part in parts], axis=0)
        return total


def sentence_vectors(name: str, words: list[str], wanted: list[str], cache: Path) -> Floats:
    """The slow step, so it saves as it goes. A word that is not wanted gets zeros."""
    known: dict[str, Floats] = {}
    if cache.exists():
        with np.load(cache) as saved:
            known = dict(zip(saved["words"].tolist(), saved["vectors"], strict=True))
    if missing := [word for word in wanted if word not in known]:
        from sentence_transformers import SentenceTransformer

        model = SentenceTransformer(name)
        for start in range(0, len(missing), WORDS_PER_SAVE):
            print(f"Embedding words: {start:,} of {len(missing):,}", flush=True)
            batch = missing[start : start + WORDS_PER_SAVE]
            known.update(zip(batch, model.encode(batch, batch_size=256), strict=True))
            np.savez(cache, words=list(known), vectors=np.array(list(known.values()), np.float16))
    found, nothing = {word: known[word] for word in wanted}, 0 * known[wanted[0]]
    return np.array([found.get(word, nothing) for word in words], np.float16).astype(np.float32)
