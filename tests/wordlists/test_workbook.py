import pytest

from tests.support.workbooks import ods, ods_cell, xlsx, xlsx_cell, zipped
from webapp.errors import InputError
from webapp.wordlists import workbook
from webapp.wordlists.columns import WhichColumnError
from webapp.wordlists.limits import MAX_SHEETS, MAX_UNPACKED_BYTES
from webapp.wordlists.reader import read_file
from webapp.wordlists.report import Change

PETS = [["Pet"], ["cat"], ["dog"]]


@pytest.mark.parametrize("make", [xlsx, ods])
def test_a_workbook_reads_like_its_csv(make):
    words = ["Café", "Paris, Texas", 1984, "=1+1", "café"]
    rows = [["Class 7b"], [""], ["No.", "Word"], *enumerate(words, 1)]
    reading = read_file(make({"Empty": [], "Words": rows}), "misnamed.csv")
    assert reading.words == ["Café", "Paris, Texas", "1984", "=1+1"]
    assert (reading.column, reading.encoding) == ("Word", None)
    assert reading.report.notes[Change.DUPLICATE] == [(8, "café")]


def test_it_asks_which_sheet_and_ignores_hidden_ones():
    data = xlsx({"Week 1": PETS, "Hidden": PETS, "Week 2": [["Food"], ["egg"], ["jam"]]})
    with pytest.raises(WhichColumnError, match=r"of: Week 1: 1 \(Pet, cat…\), Week 2: 1 \(Food"):
        read_file(data, "a.xlsx")
    assert read_file(data, "a.xlsx", "Food").words == ["egg", "jam"]
    assert read_file(data, "a.xlsx", "Week 1: Pet").words == ["cat", "dog"]
    assert read_file(data, "a.xlsx", "all-but-header").words == ["cat", "dog", "egg", "jam"]


@pytest.mark.parametrize(
    "data",
    [xlsx({"A": PETS})[:-40], zipped({"word/document.xml": "<a/>"}), b"\xd0\xcf\x11\xe0 locked"],
    ids=["cut short", "a document", "old Office"],
)
def test_what_is_no_workbook_is_refused(data):
    with pytest.raises(InputError, match="not a workbook"):
        read_file(data, "a.xlsx")


def test_a_workbook_that_unpacks_too_large_is_refused():
    with pytest.raises(InputError, match="unpacks to over 40 MB"):
        read_file(zipped({"padding": bytes(MAX_UNPACKED_BYTES + 1)}), "a.xlsx")


def test_a_few_bytes_that_describe_a_vast_sheet_are_refused():
    far_apart = f"<row>{xlsx_cell('A1', 'a')}</row><row>{xlsx_cell('XFD1048576', 'b')}</row>"
    repeated = (
        '<table:table-row table:number-rows-repeated="1000000">'
        + ods_cell("a", 'table:number-columns-repeated="90"')
        + "</table:table-row>"
    )
    for data in (xlsx({"A": far_apart}), ods({"A": repeated})):
        with pytest.raises(InputError, match=r"too many sheets or cells|too large"):
            read_file(data, "a.xlsx")


def test_too_many_sheets_are_refused_with_the_limit():
    with pytest.raises(InputError, match=f"at most {MAX_SHEETS} sheets"):
        read_file(xlsx({f"Week {number}": PETS for number in range(MAX_SHEETS + 1)}), "a.xlsx")


def test_a_workbook_that_takes_too_long_is_refused(monkeypatch):
    monkeypatch.setattr(workbook, "MAX_WORKBOOK_SECONDS", 0.001)
    with pytest.raises(InputError, match="too many sheets or cells"):
        read_file(xlsx({"A": PETS}), "a.xlsx")
