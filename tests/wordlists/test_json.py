import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from webapp.errors import InputError
from webapp.game.links import MAX_WORD_LENGTH
from webapp.wordlists.columns import WhichColumnError
from webapp.wordlists.reader import read_file, read_pasted

WORDS = ["word", "piñata", "Paris, Texas", "1984"]
RECORDS = [{"id": n, "word": word, "taboo": ["x"]} for n, word in enumerate(WORDS)]
KEYS = st.sampled_from(["word", "words", "name", "meaning", "0", "1", ""]) | st.text(max_size=3)
VALUES = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | KEYS | st.just("\ud800"),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(KEYS, inner, max_size=4),
)


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize(
    "value",
    [
        WORDS,
        [*WORDS[:3], None, 1984],
        dict(enumerate(WORDS)),
        {"name": "Party", "version": 2, "words": WORDS},
        {"language": {"code": "en"}, "words": WORDS, "authors": ["Ann"]},
        {"data": {"en": WORDS}},
        RECORDS,
        {"cards": RECORDS},
        dict(enumerate(RECORDS)),
        [{"text": word, "level": 1} for word in WORDS],
    ],
)
def test_every_shape_gives_the_same_words(value, indent):
    assert read_file(json.dumps(value, indent=indent).encode("utf-8-sig"), "a.json").words == WORDS


def test_a_last_comma_and_a_record_to_a_line_are_read():
    assert read_pasted(json.dumps(WORDS).replace("]", ",\n]")).words == WORDS
    assert read_pasted("\r\n".join(map(json.dumps, RECORDS))).words == WORDS


@pytest.mark.parametrize(
    "value",
    [
        {"Birds": ["owl", "emu", "jay", "tit", "hen"], "Fish": ["eel"]},
        [
            {"name": "Birds", "words": ["owl", "emu", "jay", "tit", "hen"]},
            {"name": "Fish", "words": ["eel"]},
        ],
        {"Birds": {"words": ["owl", "emu", "jay", "tit", "hen"]}, "Fish": {"words": ["eel"]}},
    ],
)
def test_it_asks_which_pack(value):
    with pytest.raises(WhichColumnError, match=r"one of: Birds, Fish\."):
        read_pasted(json.dumps(value))
    assert read_pasted(json.dumps(value), "fish").words == ["eel"]
    assert read_pasted(json.dumps(value), "all").words == ["owl", "emu", "jay", "tit", "hen", "eel"]


def test_an_object_of_translations_is_two_columns():
    pairs = {"Igel": "jeż", "Eule": "sowa"}
    assert read_pasted(json.dumps(pairs), "1", "2").glossary == pairs


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[\n"owl",\n"emu" "jay"]', "line 3 is broken"),
        ("[]", "no words"),
        ("[" * 100_000, "nested too deeply"),
        (json.dumps(["a"] * 100_001), "lines or items"),
        (json.dumps([{f"k{n}": "a"} for n in range(201)]), "over 200 columns"),
        (json.dumps([{f"k{n % 200}": "a"} for n in range(90_000)]), "over 500,000 cells"),
    ],
    ids=range(6),
)
def test_refusals_name_the_cause(text, message):
    with pytest.raises(InputError, match=message):
        read_pasted(text)


@given(VALUES, st.sampled_from([None, "1", "all", "word"]), st.none() | st.integers(0, 40))
def test_any_json_whole_or_cut_gives_sound_words_or_a_refusal(value, column, cut):
    with suppress(InputError):
        reading = read_pasted(json.dumps([value])[:cut], column, "other")
        assert all(0 < len(word) <= MAX_WORD_LENGTH and word.encode() for word in reading.words)
        assert set(reading.glossary) <= set(reading.words)
