import csv
import io

import pytest

from tests.support.list_forms import WORDS
from tests.support.workbooks import xlsx
from webapp.errors import InputError
from webapp.wordlists.columns import WhichColumnError
from webapp.wordlists.limits import MAX_COLUMNS, MAX_MEANING_LENGTH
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
        ("2", "chat chien oiseau"),
        ("all", "cat chat dog chien bird oiseau"),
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


PAIRS = {"Igel": "jeż", "Fuchs": "lis", "Eule": "sowa", "Maus": "mysz", "Wal": "wieloryb"}
ROWS = [list(pair) for pair in PAIRS.items()]


def saved_as(kind, rows):
    """The name and bytes of a table as a spreadsheet, or Windows, would save it."""
    if kind == "xlsx":
        return xlsx({"Sheet1": rows}), "a.xlsx"
    delimiter, encoding, quoting = {
        "csv": (",", "utf-8", csv.QUOTE_MINIMAL),
        "excel": (";", "utf-8-sig", csv.QUOTE_MINIMAL),
        "quoted": (",", "utf-8", csv.QUOTE_ALL),
        "unicode": ("\t", "utf-16", csv.QUOTE_MINIMAL),
    }[kind]
    width, file = max(map(len, rows)), io.StringIO()
    padded = (row + [""] * (width - len(row)) for row in rows)
    csv.writer(file, delimiter=delimiter, quoting=quoting).writerows(padded)
    return file.getvalue().encode(encoding), "a.txt" if kind == "unicode" else "a.csv"


every_kind = pytest.mark.parametrize("kind", ["csv", "excel", "quoted", "unicode", "xlsx"])


@every_kind
@pytest.mark.parametrize(
    "rows",
    [
        [["German", "Polish"], *ROWS],
        [["Deutsch", "Polski"], *ROWS[:2], [""], ["Deutsch", "Polski"], *ROWS[2:]],
        [["Class 4 animals", "Spring term"], ["de", "pl"], *ROWS],
        [["Animals of the wood"], [""], ["Front", "Back"], *ROWS],
        ROWS,
        [[f"{word} - {meaning}"] for word, meaning in ROWS],
    ],
    ids=["header", "repeated header", "two-cell title", "title", "no header", "pairs"],
)
def test_every_choice_that_is_offered_gives_a_whole_column(kind, rows):
    with pytest.raises(WhichColumnError) as question:
        read_file(*saved_as(kind, rows))
    left, right = (column.label for column in question.value.columns)
    assert f"one of: {left}" in str(question.value)
    assert read_file(*saved_as(kind, rows), left).words == list(PAIRS)
    assert read_file(*saved_as(kind, rows), glossary=right).glossary == PAIRS


@every_kind
@pytest.mark.parametrize("header", [["German", "Notes"], ["Tier", "Hinweis"]])
def test_a_title_and_a_header_above_a_half_empty_column(kind, header):
    rows = [
        ["Animals for class 4"],
        header,
        ["Igel"],
        ["Fuchs", "hard"],
        ["Eule"],
        ["Maus"],
        ["Wal"],
    ]
    assert read_file(*saved_as(kind, rows)).words == list(PAIRS)


@every_kind
def test_a_first_row_that_is_shorter_than_the_rest_is_kept(kind):
    rows = [ROWS[0], *([*row, "der", "noun"] for row in ROWS[1:])]
    assert read_file(*saved_as(kind, rows), "1").words == list(PAIRS)


@pytest.mark.parametrize("row", ["term,semestr", "French,français", "level,poziom"])
def test_a_word_that_could_be_a_heading_is_a_word_below_the_first_row(row):
    for above, words in (("English,Polish", []), ("cat,kot", ["cat"])):
        reading = read_csv(f"{above}\n{row}\ndog,pies\nowl,sowa", "1")
        assert reading.words == [*words, row.partition(",")[0], "dog", "owl"]


@pytest.mark.parametrize(
    "mark", [" - ", " -- ", " – ", "—", "- ", " = ", "=", ": ", ":", " : ", " -> ", " → "]
)
@pytest.mark.parametrize("start", ["", "- ", "7. "])
def test_pairs_are_two_columns(mark, start):
    pairs = {"E-Mail": "list, wiadomość", **PAIRS}
    text = "Woche 3:\n" + "\n".join(start + mark.join(pair) for pair in pairs.items())
    with pytest.raises(WhichColumnError):
        read_pasted(text)
    assert read_pasted(text, "1", "2").glossary == pairs


def test_topics_with_their_words_are_not_pairs():
    assert read_pasted("Pets: cat, dog, emu\nFood - egg, jam, tea").words == [
        *("cat", "dog", "emu", "egg", "jam", "tea")
    ]


@pytest.mark.parametrize("settings", ["", "#separator:tab\n#html:true\n#tags column:3\n"])
def test_flash_cards_lose_their_markup(settings):
    text = "Igel[sound:i.mp3]\t<b>jeż</b><br>\nRoter&nbsp;Wal\t<div>duży</div><div>ssak</div>\n"
    reading = read_pasted(settings + text + "<br>\ta line break", "1", "2")
    assert reading.glossary == {"Igel": "jeż", "Roter Wal": "duży ssak", "<br>": "a line break"}


def test_the_user_has_the_last_word_on_the_first_row():
    assert read_pasted(TWO_LANGUAGES, "1", first_row=1).words[0] == "English"
    assert read_pasted(TWO_LANGUAGES, "1", first_row=3).words == ["dog", "bird"]
    assert read_pasted("Tier\nBär\nLöwe", first_row=2).words == ["Bär", "Löwe"]


def test_a_glossary_follows_its_words_through_cleaning():
    text = f"Word,Meaning\n1. cat,kot\nCAT,kotek\ndog,\n,pusty\nowl,{'x' * 121}"
    reading = read_csv(text)
    assert reading.glossary == {"cat": "kot", "owl": "x" * 119 + "…"}
    assert str(MAX_MEANING_LENGTH) in Change.SHORTENED
    assert len(reading.report.notes[Change.SHORTENED]) == 1
    assert read_pasted(text, glossary="none").glossary == {}
    with pytest.raises(InputError, match=r"no other column called “Word”.*Meaning"):
        read_pasted(text, "Word", "Word")


@pytest.mark.parametrize("again", ["ENGLISH,FRENCH,", "\n,French,"])
def test_a_header_that_comes_again_is_dropped_in_any_case_or_in_part(again):
    text = f"English,French,Notes\ncat,chat,\ndog,chien,\n{again}\nbird,oiseau,"
    assert read_csv(text, "French").words == ["chat", "chien", "oiseau"]
