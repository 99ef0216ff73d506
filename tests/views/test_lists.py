import csv
import io
from urllib.parse import unquote

import pytest

from tests.support.list_forms import AWKWARD, WORDS, Page, add_list
from webapp.errors import InputError
from webapp.views.sources import chosen_words, list_choices


def test_a_browser_sees_its_own_lists_and_nobody_elses(app, client):
    token, edit_path = add_list(client)
    assert client.get("/api/lists").json == {
        "lists": [{"token": token, "title": "Weather", "count": 25}]
    }
    assert edit_path in client.get("/lists").text
    stranger = app.test_client()
    assert stranger.get("/api/lists").json == {"lists": []}
    assert "Weather" not in stranger.get("/lists").text
    assert stranger.get(f"/api/lists/{token}").json == {"title": "Weather", "words": WORDS}


def test_the_use_link_deals_and_prints_but_cannot_edit(client):
    token, edit_path = add_list(client)
    page = Page(client.get(f"/lists/{token}", base_url="http://localhost/games"))
    assert page.words == WORDS
    for link in ("#/table&amp;list", "print/box?list", "print/words?list", "print/event?list"):
        assert f'href="/games/{link}={token}"' in page.html
    assert edit_path not in page.html
    assert client.get(f"/lists/edit/{token}").status_code == 404


def test_a_built_in_list_has_the_same_page(client):
    page = Page(client.get("/lists/programming"))
    assert "Stack Overflow" in page.words
    assert "/#/table&amp;list=programming" in page.html


def test_a_short_list_is_offered_for_every_board(client):
    token, _ = add_list(client, WORDS[:18])
    assert f"/#/table&amp;always={token}" in client.get(f"/lists/{token}").text


def test_lists_in_other_languages_are_folded_away(client):
    shown, _, folded = client.get("/lists").text.partition("Other languages")
    assert '/lists/general"' in shown
    assert '/lists/general-de"' in folded


@pytest.mark.parametrize("name", ["0" * 32, "x", "%00", "%ED%A0%80", "..%5Cgeneral"])
def test_an_unknown_list_is_not_found(client, name):
    for path in ("/lists/{}", "/lists/edit/{}", "/lists/{}/words.csv", "/api/lists/{}"):
        response = client.get(path.format(name))
        assert response.status_code == 404
        assert "no such word list" in response.text


def test_awkward_words_stay_text_in_pages_exports_and_file_names(client):
    token, edit_path = add_list(client, AWKWARD, title='=<b>"; Ёж/../x')
    assert Page(client.get(f"/lists/{token}")).words == AWKWARD
    assert Page(client.get(edit_path)).fields["text"].splitlines() == AWKWARD
    for path in ("/lists", f"/lists/{token}", edit_path):
        assert "<b>" not in client.get(path).text
    export = client.get(f"/lists/{token}/words.csv")
    rows = csv.reader(io.StringIO(export.data.decode("utf-8-sig")))
    assert list(rows) == [["Words"], ["<b>&"], ["'=1+1"], ['"; DROP']]
    assert unquote(export.headers["Content-Disposition"]).endswith("UTF-8''b Ёж x.csv")
    assert client.get(f"/lists/{token}/words.txt").mimetype == "text/plain"


def test_cookies_do_not_grow_with_the_lists(client):
    add_list(client)
    first = client.get_cookie("spymaster_browser").value
    for _ in range(5):
        add_list(client)
    assert client.get_cookie("spymaster_browser").value == first
    assert len(client.get("/api/lists").json["lists"]) == 6


@pytest.mark.parametrize(
    ("base", "path", "secure"),
    [("http://localhost", "/", False), ("https://localhost/games", "/games", True)],
)
def test_cookies_follow_the_scheme_and_the_sub_path(client, base, path, secure):
    client.set_cookie("spymaster_browser", "b" * 32)
    client.get("/lists/new", base_url=base)
    client.get("/lists", base_url=base)
    for name in ("spymaster_session", "spymaster_browser"):
        cookie = client.get_cookie(name, path=path)
        assert (cookie.secure, cookie.http_only, cookie.same_site) == (secure, True, "Lax")
    assert cookie.max_age > 365 * 24 * 3600


def test_a_form_offers_built_in_own_and_passed_lists(app, client):
    own, _ = add_list(client, ["SALT", "Ёж"], "Own")
    shared, _ = add_list(app.test_client(), title="Shared")
    add_list(app.test_client(), title="Private")
    cookie = f"spymaster_browser={client.get_cookie('spymaster_browser').value}"
    with app.test_request_context(headers={"Cookie": cookie}):
        titles = [choice.title for choice in list_choices([shared, own, "general", "gone"])]
        assert (titles[0], titles[-2:]) == ("General", ["Own", "Shared"])
        assert "Allgemein (Deutsch)" in titles
        assert "Private" not in titles
        title, words = chosen_words([own, "programming", own])
        assert (title, words[:2], "Salt" in words) == ("Own + Programming", ["SALT", "Ёж"], False)
        for names, message in (([], "Choose"), (["gone"], "no such"), ([own] * 21, "At most 20")):
            with pytest.raises(InputError, match=message):
                chosen_words(names)


@pytest.mark.parametrize("lan_url", [None, "http://192.0.2.7:8000/"])
def test_the_share_link_names_an_address_that_others_reach_or_says_it_has_none(make_app, lan_url):
    client = make_app(lan_url=lan_url).test_client()
    token, _ = add_list(client)
    page = client.get(f"/lists/{token}").text
    assert f'value="{lan_url or "http://localhost/"}lists/{token}"' in page
    assert ("only on this computer" in page) == (not lan_url)


def test_health_says_that_storage_is_full(make_app):
    assert make_app().test_client().get("/health").json == {"status": "ok"}
    answer = make_app(storage_mb=0).test_client().get("/health")
    assert (answer.status_code, answer.json) == (200, {"status": "ok", "storage": "full"})
