import pytest

from tests.support.list_forms import WORDS
from webapp.errors import InputError
from webapp.wordlists.columns import WhichColumnError
from webapp.wordlists.limits import MAX_COLUMNS
from webapp.wordlists.reader import read_file, read_pasted
from webapp.wordlists.report import Change

ANIMALS = ["Bär", "Löwe", "Roter Panda", "Möwe"]
BODY = "Bär;Zoo\nLöwe;Zoo\nRoter Panda;Zoo\nMöwe;Zoo\n"
TWO_LANGUAGES = "English,French\ncat,chat\ndog,chien\nbird,oiseau\n"


def read_csv(text, column=None):
    return read_file(text.encode(), "a.CSV", column)


@pytest.mark.parametrize("read", [read_csv, read_pasted])
@pytest.mark.parametrize("delimiter", ";,\t")
@pytest.mark.parametrize(
    "text",
    [
        BODY,
        "Wort;Thema\n" + BODY,
        "Tier;Ort\n" + BODY,
        "sep=;\nTier;Ort\n" + BODY + ";\n;\n",
        "Tiere für Klasse 7b;\n;\nTier;Ort\n" + BODY,
        "Tiere für Klasse 7b\nTier;Ort\n" + BODY,
        "Exportiert;Montag\nVon;Schule\n\nWort;Thema\n" + BODY,
        "Wort;Thema\n# Zoo;\n" + BODY + "Total;4\n",
        '"Wort";"Thema"\n"Bär";"a;b"\n"Löwe"; "x"\n"Roter\nPanda";""\nMöwe;"stray\n',
        "#;Tier\n1;Bär\n2;Löwe\n3;Roter Panda\n4;Möwe\n",
        "1;Bär\n2;Löwe\n3;Roter Panda\n4;Möwe\n",
    ],
)
def test_the_only_column_of_words_is_found(text, delimiter, read):
    assert read(text.replace(";", delimiter)).words == ANIMALS


@pytest.mark.parametrize("title", ["", 'My report\n""\n', "Animals for class 7b\n"])
def test_a_single_column_loses_its_header(title):
    assert read_csv(title + "\n".join(["Word", *ANIMALS])).words == ANIMALS


def test_a_single_column_with_an_unusual_header_can_be_named():
    assert read_csv("\n".join(["Tier", *ANIMALS]), "tier").words == ANIMALS


@pytest.mark.parametrize("read", [read_csv, read_pasted])
def test_it_asks_by_name_when_several_columns_could_be_the_words(read):
    with pytest.raises(WhichColumnError, match=r"Several columns.*English, French"):
        read(TWO_LANGUAGES)
    with pytest.raises(WhichColumnError, match=r"no column called “German”.*English, French"):
        read(TWO_LANGUAGES, "German")


@pytest.mark.parametrize(
    ("column", "words"),
    [
        (" french", "chat chien oiseau"),
        ("2", "French chat chien oiseau"),
        ("all", "English French cat chat dog chien bird oiseau"),
        ("all-but-header", "cat chat dog chien bird oiseau"),
    ],
)
def test_the_answer_picks_the_words(column, words):
    reading = read_csv(TWO_LANGUAGES, column)
    assert reading.words == words.split()
    assert read_csv(TWO_LANGUAGES, reading.column).words == reading.words


def test_a_grid_that_holds_the_word_term_is_not_taken_for_a_table_with_a_header():
    words = ["sun", "term", *WORDS[2:]]
    grid = "\n".join(",".join(words[start : start + 5]) for start in range(0, 25, 5))
    with pytest.raises(WhichColumnError):
        read_csv(grid)


def test_pasted_columns_that_could_each_fill_a_board_are_asked_about():
    rows = [", ".join(f"{word} {language}" for language in "wxyz") for word in ["in", *WORDS]]
    with pytest.raises(WhichColumnError):
        read_pasted("\n".join(rows))
    assert read_pasted("\n".join(rows[:3]), "in y").words == ["suna y", "sunb y"]


def test_what_a_table_leaves_out_is_reported():
    assert read_csv("Klasse 7b;\nWort;Thema\n" + BODY).report.notes == {
        Change.HEADING: [(1, "Klasse 7b"), (2, "Wort")],
        Change.COLUMN: [(2, "Thema")],
    }


def test_an_empty_column_of_words_is_named():
    with pytest.raises(WhichColumnError, match=r"“Word” has no words.*Topic"):
        read_csv("Word,Topic\n,pets\n,food\n")


def test_too_many_columns_are_refused():
    with pytest.raises(InputError, match=f"over {MAX_COLUMNS} columns"):
        read_csv("a,b\n" * 300 + "c," * (MAX_COLUMNS + 1))
    with pytest.raises(InputError, match="over 500,000 cells"):
        read_csv("a,b,c,d,e,f\n" * 90_000)


def test_quotes_that_never_close_cost_only_their_own_lines():
    reading = read_csv('Word,Note\ncat,"open\n' + 'dog","x\n' * 40 + "emu,x\n")
    assert (reading.words[0], reading.words[-1]) == ("cat", "emu")


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("column", [None, "word"])
def test_a_text_table_that_is_too_wide_is_refused_and_not_read_as_loose_words(separator, column):
    rows = [["word", *["x"] * MAX_COLUMNS], *([f"w{n}", *["1"] * MAX_COLUMNS] for n in range(30))]
    with pytest.raises(InputError, match=f"over {MAX_COLUMNS} columns"):
        read_file("\n".join(map(separator.join, rows)).encode(), "wide.csv", column)
