"""Tiny word vectors: each topic has an axis, and its first word lies right on it."""

import numpy as np

ENGLISH = ["animal dog cat wolf", "food bread soup cheese", "music piano violin drum", "the damn ."]
RUSSIAN = ["зверь кошка собака волк", "еда хлеб суп сыр", "музыка рояль скрипка Новый_Год"]


def topic_vectors(topics):
    words = [(axis, *word) for axis, t in enumerate(topics) for word in enumerate(t.split())]
    vectors = np.zeros((len(words), len(topics) + len(words)), np.float32)
    for row, (axis, place, _) in enumerate(words):
        vectors[row, [axis, len(topics) + row]] = 1, place > 0
    return [word for *_, word in words], vectors


def write_glove(path, topics):
    rows = zip(*topic_vectors(topics), strict=True)
    path.write_text("".join(f"{w} {' '.join(map(str, v))}\n" for w, v in rows), encoding="utf-8")
    return path
