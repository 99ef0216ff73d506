import pytest
from flask import abort

from tests.support.list_forms import Page, add_list, send
from webapp.store.lists import save_list


@pytest.fixture
def pets(client):
    """The edit page's path, and a way to read the saved words."""
    token, path = add_list(client, ["cat", "dog"], "Pets")
    return path, lambda: client.get(f"/api/lists/{token}").json.get("words")


def test_the_edit_link_works_in_another_browser_which_then_remembers_it(app, pets):
    (path, words), other = pets, app.test_client()
    assert send(other, path, Page(other.get(path)), text="cat\r\nfish").status_code == 303
    assert words() == ["cat", "fish"]
    assert path in other.get("/lists").text


def test_an_edit_that_needs_tidying_is_shown_first(client, pets):
    path, words = pets
    page = Page(send(client, path, Page(client.get(path)), text="cat\nCAT\n- fish"))
    assert "Dropped as a duplicate" in page.html
    assert words() == ["cat", "dog"]
    send(client, path, page)
    assert words() == ["cat", "fish"]


def test_two_editors_changes_are_merged(client, pets):
    path, words = pets
    opened = Page(client.get(path))
    send(client, path, opened, text="cat\ndog\nemu")
    merged = send(client, path, opened, text="dog\nfox", title="Zoo")
    assert words() == ["dog", "emu", "fox"]
    page = Page(client.get(merged.location))
    assert page.fields["title"] == "Zoo"
    assert "together with someone else" in page.html


def test_a_clash_is_shown_with_everything_else_merged(client, pets):
    path, words = pets
    opened = Page(client.get(path))
    send(client, path, opened, text="cat = kot\ndog\nemu")
    clash = Page(send(client, path, opened, text="cat = kotek\ndog\nfox"))
    assert (clash.status, words()) == (409, ["cat", "dog", "emu"])
    assert "<bdi>cat = kot</bdi>" in clash.html
    send(client, path, clash)
    assert Page(client.get(path)).fields["text"] == "cat = kotek\ndog\nemu\nfox"


@pytest.mark.parametrize(
    "change", [{"base": ""}, {"version": "NaN"}, {"version": "9" * 5000}], ids=range(3)
)
def test_a_form_that_does_not_say_where_it_started_removes_nothing(client, pets, change):
    path, words = pets
    opened = Page(client.get(path))
    send(client, path, opened, text="cat\ndog\nemu")
    page = Page(send(client, path, opened, text="fox", **change))
    assert (page.status, page.fields["text"]) == (409, "cat\ndog\nemu\nfox")
    assert words() == ["cat", "dog", "emu"]


def test_an_old_list_keeps_two_spellings_of_one_word(app, client):
    with app.app_context():
        old = save_list("Old", ["ice cream", "ice-cream", "x = y"])
    path = f"/lists/edit/{old.edit_token}"
    page = Page(client.get(path))
    assert send(client, path, page, text=page.fields["text"] + "\ntea").status_code == 303
    assert client.get(f"/api/lists/{old.token}").json == {
        "title": "Old",
        "words": [*old.words, "tea"],
    }


@pytest.mark.parametrize(
    "change",
    [{"csrf_token": ""}, {"title": ""}, {"text": ""}],
    ids=range(3),
)
def test_a_refused_edit_keeps_what_was_typed(client, pets, change):
    (path, words), typed = pets, {"text": "emu"} | change
    page = Page(send(client, path, Page(client.get(path)), **typed))
    assert page.status == 400
    assert (page.fields["text"], words()) == (typed["text"], ["cat", "dog"])


def test_a_rate_limit_keeps_what_was_typed(client, make_app, pets):
    (path, _), limited = pets, make_app()
    limited.before_request(lambda: abort(429))
    opened, typed = Page(client.get(path)), "emu\n" * 50_000
    for target in (path, "/lists"):
        page = Page(send(limited.test_client(), target, opened, text=typed))
        assert (page.status, page.fields["text"]) == (429, typed)


def test_deleting_needs_the_form_and_spares_an_open_editors_words(client, pets):
    path, words = pets
    opened = Page(client.get(path))
    assert client.post(f"{path}/delete").status_code == 400
    assert words() == ["cat", "dog"]
    assert send(client, f"{path}/delete", opened).status_code == 303
    assert words() is None
    late = Page(send(client, path, opened, text="emu"))
    assert (late.status, late.fields["text"]) == (404, "emu")
    assert Page(send(client, "/lists/new", late)).words == ["emu"]
