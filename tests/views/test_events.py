import re

import pytest

from tests.support.pdf import read_pdf
from webapp.store.events import all_events, find_event
from webapp.store.lists import delete_list, save_list


def post(client, path, **fields):
    token = re.search(r'name="csrf_token"[^>]* value="([^"]+)"', client.get("/print/event").text)[1]
    return client.post(path, data={"csrf_token": token, **fields})


@pytest.fixture
def kit(client):
    return post(client, "/events", title="<b>& night", tables=2, rounds=1).location


def test_a_kit_reprints_identically_after_its_list_and_the_settings_change(app, make_app, client):
    with app.app_context():
        token = save_list("Ours", [f"w{n}" for n in range(25)]).token
    link = post(client, "/events", list=token, tables=2, rounds=1).location
    first = client.get(f"{link}/kit.pdf").data
    with app.app_context():
        delete_list(token)
    later = make_app(public_url="https://example.org/").test_client()
    assert later.get(f"{link}/kit.pdf").data == first
    assert "w24" in read_pdf(first)[2].text


def test_only_the_browser_that_made_a_kit_lists_it(app, client, kit):
    assert kit in client.get("/print").text
    assert kit not in app.test_client().get("/print").text
    for page in (client.get("/print").text, app.test_client().get(kit).text):
        assert "&lt;b&gt;&amp; night" in page
        assert "<b>" not in page


def test_the_command_line_reprints_a_kit_from_its_link(client, cli, kit, tmp_path):
    cli("print", "saved", f"http://localhost{kit}", "-o", tmp_path / "kit.pdf")
    assert (tmp_path / "kit.pdf").read_bytes() == client.get(f"{kit}/kit.pdf").data


def test_deleting_needs_the_forms_token(client, kit):
    assert client.post(f"{kit}/delete").status_code == 400
    assert client.get(kit).status_code == 200
    assert post(client, f"{kit}/delete").status_code == 303
    assert {client.get(kit).status_code, client.get(f"{kit}/kit.pdf").status_code} == {404}


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"csrf_token": ""}, "expired"),
        ({"tables": "51", "rounds": "4"}, "from 1 to 50. The command line prints more."),
        ({"rounds": "two"}, "whole number"),
        ({"list": "0" * 32}, "list"),
    ],
)
def test_a_refused_kit_keeps_the_form_and_saves_nothing(app, client, fields, message):
    response = post(client, "/events", title="Finals", **fields)
    assert response.status_code == 400
    assert message in re.search(r'id="problem"[^>]*>([^<]*)', response.text)[1]
    assert 'value="Finals"' in response.text
    with app.app_context():
        assert all_events() == []


def test_a_kit_that_cannot_be_printed_is_not_saved(app, client):
    with app.app_context():
        token = save_list("Wide", ["\u2031" * 40, *(f"w{n}" for n in range(24))]).token
    assert "too small to read" in post(client, "/events", list=token).text
    with app.app_context():
        assert all_events() == []


def plan_at(app, link):
    with app.app_context():
        return find_event(link.rpartition("/")[2]).plan


def test_a_form_sent_twice_saves_one_kit_and_another_browser_gets_its_own(app, client):
    fields = {"seed": "orbit", "tables": 1, "rounds": 1}
    first, second = (post(client, "/events", **fields).location for _ in range(2))
    assert first == second != post(app.test_client(), "/events", **fields).location
    with app.app_context():
        assert len(all_events()) == 2


def test_a_kits_page_shows_its_seed_and_its_parts(app, client, kit):
    assert plan_at(app, kit)["seed"] in client.get(kit).text
    parts = [read_pdf(client.get(f"{kit}/kit.pdf?part={part}").data) for part in ("tables", "keys")]
    assert [any(page.qr_codes() for page in part) for part in parts] == [False, True]
    assert client.get(f"{kit}/kit.pdf?part=some").status_code == 404


def test_latecomers_get_a_table_once_however_often_the_form_is_sent(app, client):
    link = post(client, "/events", players="A\nB\nC\nD\nE", rounds=1).location
    before = plan_at(app, link)
    for _ in range(2):
        late = {"tables": 2, "rounds": 2, "players": "F, G, H, I", "seated": 5}
        assert post(client, link, **late).status_code == 303
    after = plan_at(app, link)
    assert [name for name, _group in after["players"]] == list("ABCDEFGHI")
    assert after["tables"][0][:1] == before["tables"][0]
    assert after["seating"][0][:1] == before["seating"][0]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"tables": "1"}, "from 2 to"),
        ({"tables": "201"}, "The command line prints more"),
        ({"tables": "3", "players": "Ann <b>"}, "from 4 to 16 players"),
        ({"tables": "2", "players": "Ann <b>"}, "Add a table or a round"),
        ({"tables": "3", "csrf_token": ""}, "expired"),
    ],
)
def test_a_refused_addition_keeps_the_kit_and_what_was_typed(app, client, kit, fields, message):
    before = plan_at(app, kit)
    response = post(client, kit, rounds=1, seated=0, **fields)
    assert response.status_code == 400
    assert message in response.text
    assert f'value="{fields["tables"]}"' in response.text
    assert plan_at(app, kit) == before
