import pytest
from flask import abort

from tests.support.list_forms import Page, add_list, send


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


def test_the_second_of_two_editors_sees_the_difference_and_loses_nothing(client, pets):
    path, words = pets
    opened = Page(client.get(path))
    send(client, path, opened, text="cat\ndog\nemu")
    conflict = Page(send(client, path, opened, text="cat\ndog\nfox"))
    assert (conflict.status, conflict.words) == (409, ["emu", "fox"])
    assert (conflict.fields["text"], words()) == ("cat\ndog\nfox", ["cat", "dog", "emu"])
    send(client, path, conflict)
    assert words() == ["cat", "dog", "fox"]


@pytest.mark.parametrize(
    "change",
    [{"csrf_token": ""}, {"title": ""}, {"text": ""}, {"version": "NaN"}, {"version": "9" * 5000}],
    ids=range(5),
)
def test_a_refused_edit_keeps_what_was_typed(client, pets, change):
    (path, words), typed = pets, {"text": "emu"} | change
    page = Page(send(client, path, Page(client.get(path)), **typed))
    assert page.status in (400, 409)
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
