import io

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.support.list_forms import WORDS, Page, review, send
from tests.support.workbooks import xlsx
from webapp.views.list_pages import MAX_FORM_BYTES
from webapp.wordlists.limits import MAX_FILE_BYTES, MAX_WORDS


def upload(client, data, name):
    return review(client, file=(io.BytesIO(data), name))


def saved_lists(client):
    tokens = [each["token"] for each in client.get("/api/lists").json["lists"]]
    return [client.get(f"/api/lists/{token}").json for token in tokens]


def test_the_review_shows_words_report_and_shortfall_before_anything_is_saved(client):
    page = review(client, text="1. cat\r\n2. dog\r\n3. CAT")
    assert page.words == ["cat", "dog"]
    assert "Dropped as a duplicate" in page.html
    assert "another list fills the rest" in page.html
    assert saved_lists(client) == []
    assert send(client, "/lists", page, title="Pets").status_code == 303
    assert saved_lists(client) == [{"title": "Pets", "words": ["cat", "dog"]}]


def test_the_encoding_is_shown_and_can_be_changed_without_uploading_again(client):
    page = upload(client, "żaba\nłąka\nkot\npies\nryba".encode("cp1250"), "moje_słowa.txt")
    assert (page.fields["encoding"], page.words[0]) == ("cp1250", "żaba")
    assert Page(send(client, "/lists/new", page, encoding="cp1252")).words[0] == "¿aba"
    wrong = Page(send(client, "/lists/new", page, encoding="utf-8"))
    assert wrong.status == 400
    send(client, "/lists", Page(send(client, "/lists/new", wrong, encoding="cp1250")))
    assert saved_lists(client) == [
        {"title": "Moje słowa", "words": ["żaba", "łąka", "kot", "pies", "ryba"]}
    ]


def test_it_asks_which_column_and_saves_only_what_was_shown(client):
    rows = [["English", "French"], ["cat", "chat"], ["dog", "chien"]]
    question = upload(client, xlsx({"Pets": rows}), "pets.xlsx")
    assert "Which column?" in question.html
    english = Page(send(client, "/lists/new", question, choose="column=1"))
    french = Page(send(client, "/lists", english, column="French", glossary="none"))
    assert (french.words, saved_lists(client)) == (["chat", "chien"], [])
    send(client, "/lists", french)
    assert saved_lists(client) == [{"title": "Pets", "words": ["chat", "chien"]}]


def test_the_column_the_meanings_and_the_first_row_are_clicked(client):
    page = review(client, text="Tier\tzwierzę\tOrt\nIgel\tjeż\tWald\nWal\twieloryb\tMeer")
    for click in ("column=1", "first_row=2", "glossary=2"):
        assert f'value="{click}"' in page.html
        page = Page(send(client, "/lists/new", page, choose=click))
    send(client, "/lists", page, title="Tiere")
    assert saved_lists(client) == [
        {"title": "Tiere", "words": ["Igel", "Wal"], "glossary": {"Igel": "jeż", "Wal": "wieloryb"}}
    ]


def test_words_are_corrected_before_saving(client):
    page = review(client, text="cat\ndgo")
    untidy = Page(send(client, "/lists", page, words="cat\r\ndog = pies\r\nCAT"))
    assert (untidy.words, saved_lists(client)) == (["cat", "dog"], [])
    assert "Dropped as a duplicate" in untidy.html
    send(client, "/lists", untidy)
    send(client, "/lists", page, words="cat\r\nemu")
    assert [each["words"] for each in saved_lists(client)] == [["cat", "emu"], ["cat", "dog"]]
    assert saved_lists(client)[1]["glossary"] == {"dog": "pies"}


def test_corrections_outlast_another_choice_and_a_refusal(client):
    page = review(client, text="Tier - zwierzę\nIgle - jeż\nWal - wieloryb", column="1")
    typed = page.fields["words"].replace("Igle", "Igel")
    page = Page(send(client, "/lists/new", page, words=typed, choose="first_row=2"))
    assert sorted(page.words) == ["Igel", "Wal"]
    refused = Page(send(client, "/lists", page, words="# Igel"))
    assert (refused.status, refused.fields["words"]) == (400, "# Igel")


def test_a_form_sent_twice_saves_one_list(client):
    page = review(client, text="cat, dog")
    first = send(client, "/lists", page)
    # The answer to the first click never arrived, nor did its cookie.
    client.delete_cookie("spymaster_browser")
    assert send(client, "/lists", page).location == first.location
    assert len(saved_lists(client)) == 1


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"csrf_token": ""}, "send it again"),
        ({"csrf_token": "forged"}, "send it again"),
        ({"title": " "}, "Give it a title"),
        ({"title": "t" * 61}, "at most 60"),
        ({"text": "\n# nothing"}, "no words"),
        ({"text": "é" * (MAX_FILE_BYTES // 2 + 1)}, "at most 2 MB"),
    ],
    ids=range(6),
)
def test_a_refused_form_keeps_what_was_typed(client, change, message):
    typed = {"title": "Pets", "text": "cat, dog"} | change
    page = Page(send(client, "/lists", review(client, text="cat, dog"), **typed))
    assert (page.status, saved_lists(client)) == (400, [])
    assert message in page.html
    assert (page.fields["title"], page.fields["text"]) == (typed["title"], typed["text"])


def test_a_file_does_not_silently_replace_pasted_words(client):
    page = review(client, text="cat", file=(io.BytesIO(b"dog"), "a.txt"))
    assert (page.status, page.fields["text"]) == (400, "cat")


def test_a_server_at_its_cap_says_so_and_keeps_the_form(make_app):
    client = make_app(storage_mb=0).test_client()
    page = Page(send(client, "/lists", review(client, text="\n".join(WORDS))))
    assert (page.status, page.words) == (503, WORDS)
    assert "storage is full" in page.html
    assert client.get("/health").status_code == 200


def test_a_file_at_the_limits_can_be_saved(client):
    words = [f"{'ё' * 34}{number}" for number in range(MAX_WORDS)]
    data = "\n".join(words).encode().ljust(MAX_FILE_BYTES)
    assert send(client, "/lists", upload(client, data, "a.txt")).status_code == 303
    assert saved_lists(client)[0]["words"] == words


@pytest.mark.parametrize(("size", "status"), [(MAX_FILE_BYTES + 1, 400), (MAX_FORM_BYTES, 413)])
def test_a_larger_file_is_refused(client, size, status):
    page = upload(client, b"a" * size, "a.txt")
    assert page.status == status
    assert "at most 2 MB" in page.html


FIELDS = ["title", "text", "file_name", "file_data", "column", "encoding", "reviewed", "csrf_token"]
FIELDS += ["glossary", "first_row", "choose", "words", "base", "draft"]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=60)
@given(st.dictionaries(st.sampled_from(FIELDS), st.text() | st.sampled_from(["\0", "YSxi", "9"])))
def test_no_form_causes_a_server_error(client, fields):
    page = upload(client, b"a,b\nc,d\ne,f\n", "a.csv")
    page = Page(send(client, "/lists/new", page, column="a"))
    assert send(client, "/lists", page, **fields).status_code in (200, 303, 400)
