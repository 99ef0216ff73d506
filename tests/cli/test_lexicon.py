import json
import sys

import numpy as np
import pytest
from gensim import downloader
from gensim.models import FastText, KeyedVectors
from gensim.models.fasttext import save_facebook_model

from tests.support.vectors import ENGLISH, RUSSIAN, topic_vectors, write_glove
from webapp.advisor.library import SHIPPED


def model(topics=ENGLISH):
    words, vectors = topic_vectors(topics)
    keyed = KeyedVectors(vectors.shape[1])
    keyed.add_vectors(words, vectors)
    return keyed


def advice(cli, name, own="dog, cat", assassin="bread"):
    result = cli("advise", "--json", "--lexicon", name, "--own", own, "--assassin", assassin)
    return json.loads(result.out)


WRITERS = {
    "pets.txt": lambda path: write_glove(path, ENGLISH),
    "pets.vec": lambda path: model().save_word2vec_format(str(path)),
    "pets.vec.gz": lambda path: model().save_word2vec_format(str(path)),
    "Pets.bin": lambda path: model().save_word2vec_format(str(path), binary=True),
    "pets.kv": lambda path: model().save(str(path)),
}


@pytest.mark.parametrize("file", WRITERS)
def test_each_kind_of_file_gives_the_same_clue(cli, tmp_path, file):
    WRITERS[file](tmp_path / file)
    assert cli("lexicon", "import", tmp_path / file).out.startswith(
        "Imported pets: 14 words, 12 of"
    )
    answer = advice(cli, "pets", own="dogs, cat")
    assert (answer["best"]["word"], answer["best"]["number"]) == ("animal", 2)
    assert answer["calibrated"] is False


def test_a_native_fasttext_file(cli, tmp_path):
    sentences = [topic.split() for topic in ENGLISH]
    trained = FastText(sentences, vector_size=8, min_count=1, bucket=50, epochs=1, workers=1)
    save_facebook_model(trained, str(tmp_path / "pets.bin"))
    assert cli("lexicon", "import", tmp_path / "pets.bin").status == 0
    assert advice(cli, "pets")["unknown"] == []


def test_a_model_by_name_comes_from_gensims_downloader(cli, monkeypatch):
    monkeypatch.setattr(downloader, "load", {"glove-twitter-25": model()}.__getitem__)
    assert cli("lexicon", "import", "glove-twitter-25").status == 0
    assert advice(cli, "glove-twitter-25")["best"]["word"] == "animal"
    assert "Could not fetch glove-typo" in cli("lexicon", "import", "glove-typo").refusal


def test_another_language_with_words_to_avoid(cli, tmp_path):
    file = write_glove(tmp_path / "ru.txt", RUSSIAN)
    assert "--avoid" in cli("lexicon", "import", file).out
    assert advice(cli, "ru", "Кошка, Собака", "новый год")["best"]["word"] == "зверь"
    (tmp_path / "rude.txt").write_text("Зверь\r\n", encoding="utf-8-sig")
    assert "already" in cli("lexicon", "import", file).refusal
    cli("lexicon", "import", file, "--replace", "--avoid", tmp_path / "rude.txt")
    assert advice(cli, "ru", "Кошка, Собака", "хлеб")["best"]["word"] == "волк"
    assert "%" not in cli("advise", "--lexicon", "ru", "--own", "кошка").out


def test_rows_with_no_direction_are_left_out(cli, tmp_path):
    keyed = model()
    for word, factor in {"wolf": np.nan, "soup": 0, "drum": 1e30}.items():
        keyed[word] = keyed[word] * factor
    keyed.save(str(tmp_path / "pets.kv"))
    cli("lexicon", "import", tmp_path / "pets.kv")
    assert advice(cli, "pets", own="dog, wolf, soup, drum")["unknown"] == ["wolf", "soup"]


@pytest.mark.parametrize("name", ["a.txt", "a.bin", "a.kv", "a.gz"])
@pytest.mark.parametrize(
    "data",
    [b"", b"dog\ncat\n", b"\0\xff" * 40, b"50 3\ndog 1 2 3\n", b"dog 1 2\ncat 1\n"],
    ids=range(5),
)
def test_a_bad_file_is_refused_and_leaves_nothing(cli, tmp_path, name, data):
    (tmp_path / name).write_bytes(data)
    assert cli("lexicon", "import", tmp_path / name).refusal
    assert len(cli("lexicon", "list").out.splitlines()) == len(SHIPPED)


@pytest.mark.parametrize("name", ["english", "../up", "Two Words", "x" * 61])
def test_a_bad_name_is_refused_before_any_work(cli, name):
    assert "--name" in cli("lexicon", "import", "absent.txt", "--name", name).refusal


def test_without_the_extra_it_says_how_to_install(cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "gensim", None)
    assert ".[models]" in cli("lexicon", "import", "vectors.txt").refusal


def test_listing_and_removing_even_a_damaged_lexicon(cli, client, tmp_path):
    cli("lexicon", "import", write_glove(tmp_path / "pets.txt", ENGLISH))
    (tmp_path / "instance" / "lexicons" / "torn.lex").touch()
    listed = cli("lexicon", "list").out.splitlines()
    assert [line.split(":")[0] for line in listed] == ["english", "german", "pets", "torn"]
    assert "damaged" in listed[3]
    assert client.get("/api/lexicons").json["lexicons"] == [
        {"name": "english", "calibrated": True},
        {"name": "german", "calibrated": True},
        {"name": "pets", "calibrated": False},
    ]
    assert [cli("lexicon", "remove", name).status for name in ("torn", "pets")] == [0, 0]
    assert client.get("/api/lexicons/pets/words").status_code == 404
    assert "No such lexicon" in cli("lexicon", "remove", "pets").refusal
    assert "cannot be removed" in cli("lexicon", "remove", "english").refusal
