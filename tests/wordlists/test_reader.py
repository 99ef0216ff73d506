import unicodedata
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.list_forms import AWKWARD, WORDS
from webapp.errors import InputError
from webapp.game.links import MAX_WORD_LENGTH
from webapp.resources import PWA
from webapp.wordlists.builtin import BUILT_IN, built_in
from webapp.wordlists.export import EXPORTS
from webapp.wordlists.limits import MAX_ENTRIES, MAX_FILE_BYTES, MAX_WORDS
from webapp.wordlists.reader import read_edited, read_file, read_pasted
from webapp.wordlists.report import Change, shortfall
from webapp.wordlists.words import Words, fold, mix

THREE = ["ice cream", "Café", "Route 66"]
MESSY = st.lists(
    st.sampled_from(
        [*',;\t\n\n\n"#:_ =[{\0\ud800\u200d\u0301|', "Word", "1. ", "- ", "ß", "a", "12"]
    )
    | st.text(max_size=5)
).map("".join)


@pytest.mark.parametrize(
    "text",
    [
        "ice cream\nCafé\nRoute 66",
        "\ufeffice cream\r\n\r\n  Café \r\nRoute 66\r\n",
        "ice cream\rCafé\rRoute 66",
        "ice cream, Café,Route 66,",
        "ice cream; Café; Route 66",
        "ice cream\tCafé\tRoute 66",
        "ice cream，Café、Route 66",
        "ice cream, Café,\nRoute 66",
        "ice cream,\nCafé,\nRoute 66,",
        '"ice cream", "Café", "Route 66"',
        '"ice\ncream"\n"Café"\n"Route 66"',
        "# Food, drink\nice cream\nCafé\n\n## Places\nRoute 66",
        "\x1b[1;31m# Food, drink\x1b[0m\nice cream\nCafé\nRoute 66",
        "Food:\nice cream\nCafé\nPlaces:\nRoute 66",
        "Food: ice cream, Café\nRoute 66",
        "1. ice cream\n2) Café\n(3) Route 66",
        "1.ice cream 、\n2、Café\n3 - Route 66",
        "1 ice cream\n2 Café\n3 Route 66",
        "#1 ice cream\n#2 Café\n#3 Route 66",
        "1.\tice cream\n2.\tCafé\n3.\tRoute 66",
        "•\tice cream\n•\tCafé\n•\tRoute 66",
        "- ice cream\n* **Café**\n•Route 66",
        "-ice cream\n-Café\n-Route 66",
        "```\nice cream\nCafé\n---\nRoute 66\n```",
        "| Word | Level |\n|---|---|\n| ice cream | 1 |\n| Café | 2 |\n| Route 66 | 1 |",
        "ice_cream\nCafe\u0301\nRoute\xa0\xa066",
        "ｉｃｅ cream\u200b\nCafé\0\nRoute 66\nICE CREAM\ncafe\u0301",
        '%% food\n"ice cream".\n"Café".\n"Route 66".',
        '%%\xa0food\n"ice cream".\n"Café".\n"Route 66".',
        "#html:true\nice&nbsp;cream<BR>\n<b>Café</b>\nRoute 66",
        '```json\n// food\n[\n"ice cream",\n  # drink\n"Café",\n"Route 66"\n]\n```',
        "const words = [\n  'ice cream',\n  'Café',\n  'Route 66',\n];",
        'WORDS = ["ice cream", "Café", "Route 66"]',
        "// food\nice cream\n#\nCafé\nRoute 66",
        "ice cream\nCafé\nRoute 66\nice-cream\n🍦 icecream",
        "Words\nice cream\nCafé\nRoute 66",
        "Class 7b\n\nWord\nice cream\nCafé\nRoute 66",
    ],
)
def test_every_way_of_typing_gives_the_same_words(text):
    assert read_pasted(text).words == THREE


@pytest.mark.parametrize(
    "word",
    [
        *AWKWARD,
        *("3 Musketeers", "3.14", "1984", "20,000 Leagues", "Paris, Texas", "C#", "__init__"),
        *("-ing", "x²", "Word", '12" single', '"Big" Ben', "می\u200cخواهم", "น้ำ", "👨\u200d🎨"),
        *("pizza 🍕", "🍕", "#\ufe0f\u20e3", "✔\ufe0f Done", "Star Wars: Andor", "{braces}"),
        "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f Wales",
    ],
)
def test_a_word_that_looks_like_something_else_stays_whole(word):
    assert read_pasted("\n".join([word, *WORDS])).words == [word, *WORDS]


@pytest.mark.parametrize("width", [4, 5, 7, 13])
def test_several_words_to_a_line_are_all_words(width):
    words = ["sun", "term", *WORDS]
    lines = [", ".join(words[start : start + width]) for start in range(0, len(words), width)]
    assert read_pasted("\n".join(lines)).words == words


def test_duplicates_are_found_in_any_alphabet():
    text = "Straße, STRASSE, ΟΔΟΣ, οδος, İz, iz, Ёж, ёж, ﬁn, FIN"
    assert read_pasted(text).words == ["Straße", "ΟΔΟΣ", "İz", "Ёж", "fin"]


def test_the_report_names_each_change_and_its_line():
    long = "x" * (MAX_WORD_LENGTH + 1)
    lines = ["# Pets", "1. cat", "CAT", "", "guinea_pig", long, "caf\ufffd", "***", "a  b"]
    reading = read_pasted("\n".join([*lines, "x" * MAX_WORD_LENGTH]))
    assert reading.words == ["cat", "guinea pig", "a b", "x" * MAX_WORD_LENGTH]
    assert reading.report.blank_lines == 1
    assert str(MAX_WORD_LENGTH) in Change.TOO_LONG
    assert reading.report.notes == {
        Change.HEADING: [(1, "# Pets")],
        Change.MARKER: [(2, "1. cat → cat")],
        Change.DUPLICATE: [(3, "CAT")],
        Change.UNDERSCORES: [(5, "guinea_pig → guinea pig")],
        Change.TOO_LONG: [(6, long)],
        Change.DAMAGED: [(7, "caf\ufffd")],
        Change.NOT_A_WORD: [(8, "***")],
        Change.TIDIED: [(9, "a  b → a b")],
    }


def test_a_line_that_may_be_a_title_is_kept_and_pointed_out():
    reading = read_pasted("Week 3\n\ncat\ndog\nfish")
    assert reading.words[0] == "Week 3"
    assert reading.report.notes == {Change.MAYBE_TITLE: [(1, "Week 3")]}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("bullet", ["", "• "])
@pytest.mark.parametrize(
    "words", [["Château", "Œuf", "Forêt", "Élève", "Garçon"], ["Niño", "Corazón", "Pingüino"]]
)
def test_accents_survive_the_encodings_that_excel_saves(words, bullet, encoding):
    reading = read_file("\r\n".join(bullet + word for word in words).encode(encoding), "a.txt")
    assert (reading.words, reading.encoding) == (words, encoding.removesuffix("-sig"))


@pytest.mark.parametrize("first", ["tea\0", "\x1b[1;31mtea\x1b[0m", "tea\u200b", "\uf0b7 tea"])
def test_a_hidden_character_does_not_hide_that_a_file_is_utf8(first):
    lines = "\n".join(WORDS)
    reading = read_file(f"{first}\nCafé\nbär\n{lines}".encode(), "a.txt")
    assert reading.words == ["tea", "Café", "bär", *WORDS]


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1250", "żółw,łyżka,książka,gęś"),
        ("cp1251", "ключ,замок,викинг"),
        ("cp1253", "σπίτι,γάτα"),
    ],
)
def test_the_encodings_of_other_countries_are_recognised(encoding, text):
    reading = read_file(text.replace(",", "\r\n").encode(encoding), "a.txt")
    assert (reading.words, reading.encoding) == (text.split(","), encoding)


def test_another_encoding_can_be_named():
    data = "ключ\nзамок\nвикинг".encode("cp1251")
    assert read_file(data, "a.txt", encoding="Windows-1251").words == ["ключ", "замок", "викинг"]
    with pytest.raises(InputError, match="is not utf-8"):
        read_file(data, "a.txt", encoding="utf-8")


@pytest.mark.parametrize("name", ["klingon", "zip", "rot13", "\0"])
def test_an_unknown_encoding_is_refused(name):
    with pytest.raises(InputError, match="no encoding called"):
        read_file(b"cat", "a.txt", encoding=name)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "no words"),
        (b"# only\n,,\n", "no words"),
        (b"%PDF-1.7 ...", "Paste the words"),
        (b"a" * (MAX_FILE_BYTES + 1), "at most 2 MB"),
        (b"a\n" * (MAX_ENTRIES + 1), "lines or items"),
        (b"a," * (MAX_ENTRIES + 1), "lines or items"),
        (b"\n".join(b"w%d" % n for n in range(MAX_WORDS + 1)), "over 20,000 words"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals_name_the_cause(data, message):
    with pytest.raises(InputError, match=message):
        read_file(data, "a.txt")


def test_the_largest_list_is_accepted():
    assert len(read_pasted("\n".join(f"w{n}" for n in range(MAX_WORDS))).words) == MAX_WORDS


def test_too_few_words_says_how_many_are_missing():
    assert "add 3 more" in shortfall(22)
    assert shortfall(25) is None


def test_editing_cleans_new_lines_and_leaves_saved_words_alone():
    saved = ["#include", "a, b, c", "Words", "1. FC"]
    reading = read_edited("\r\n".join([*saved, "- cat, dog, CAT"]), saved)
    assert reading.words == [*saved, "cat", "dog"]


def test_mixing_keeps_each_word_once():
    mixed = mix([Words("A", ["Salt", "Sea"]), Words("B" * 60, ["salt", "Sky"])])
    assert mixed == (f"A + {'B' * 55}…", ["Salt", "Sea", "Sky"])


def test_mixing_keeps_meanings_and_never_thins_an_old_list():
    old = Words("Old", ["ice cream", "ice-cream", "Salt"], {"ice-cream": "lody"})
    mixed = mix([old, Words("New", ["salt", "Sky"], {"salt": "sól"})])
    assert mixed.words == [*old.words, "Sky"]
    assert mixed.glossary == {"ice-cream": "lody", "Salt": "sól"}


def test_the_index_names_every_built_in_list():
    assert set(BUILT_IN) == {path.stem for path in (PWA / "data" / "lists").iterdir()}


@pytest.mark.parametrize("name", BUILT_IN)
def test_built_in_lists_are_already_clean(name):
    words = built_in(name).words
    assert read_edited("\n".join(words), saved=[]).words == words


@pytest.mark.parametrize("kind", EXPORTS)
def test_an_export_reads_back_the_same(kind):
    words = [*AWKWARD, "+1", "@home", "Paris, Texas", "a;b;c", "#tag", 'say "hi"', "Ёж", *WORDS]
    assert read_file(EXPORTS[kind](words), f"a.{kind}").words == words
    glossary = dict(zip(words[1:], [*AWKWARD, "#1", "a, b", "-ing", "x = y"], strict=False))
    reading = read_file(EXPORTS[kind](words, glossary), f"a.{kind}")
    assert (reading.words, reading.glossary) == (words, glossary)
    films = ["Alien: Romulus", "Dune - Part Two", "Tron: Legacy"]
    assert read_file(EXPORTS[kind](films), f"a.{kind}").words == films


@given(MESSY, st.booleans(), st.sampled_from([None, "1", "all", "Word"]))
def test_any_text_gives_sound_words_or_a_refusal(text, as_csv, column):
    with suppress(InputError):
        data = text.encode(errors="replace")
        words = (read_file(data, "a.csv", column) if as_csv else read_pasted(text, column)).words
        assert len(set(map(fold, words))) == len(words)
        for word in words:
            assert 0 < len(word) <= MAX_WORD_LENGTH
            assert word == unicodedata.normalize("NFC", word.strip())
            assert not {"Cc", "Cs"} & set(map(unicodedata.category, word))
        assert read_edited("\n".join(words), words).words == words


@given(st.binary())
def test_any_bytes_give_words_or_a_refusal(data):
    with suppress(InputError):
        assert read_file(data, "a.csv").words


@pytest.mark.parametrize("text", ["\x1b[1mtea\x1b[0m\njam", "tea\fjam", "tea\r\njam\r\n\x1a"])
def test_a_short_file_with_control_characters_is_still_text(text):
    assert read_file(text.encode(), "a.txt").words == ["tea", "jam"]
