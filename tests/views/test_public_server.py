"""Headers, proxies, logs and rate limits."""

import hashlib
import logging
import mimetypes
import re
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.support.cases import KEYS
from tests.support.list_forms import add_list, review
from webapp.app import MAX_REQUEST_BYTES
from webapp.errors import InputError
from webapp.server import THREADS
from webapp.views import keys, limits, queues
from webapp.workers import JOBS_AT_ONCE

CODE = KEYS["links"][0]["code"]
FORWARDED = {
    "X-Forwarded-For": "192.0.2.1",
    "X-Forwarded-Proto": "https",
    "X-Forwarded-Host": "games.test",
    "X-Forwarded-Prefix": "/spy",
}


@pytest.mark.parametrize("path", ["/", "/sw.js", "/print", "/lists", "/api/keys", "/nowhere"])
def test_every_kind_of_response_is_locked_down(client, path):
    headers = client.get(path).headers
    assert "default-src 'self'" in headers["Content-Security-Policy"]
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert headers["Referrer-Policy"] == "no-referrer"
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert "no-cache" in headers["Cache-Control"]


def test_no_page_names_another_origin():
    root = Path(__file__).parents[2]
    folders = ("webapp/templates", "webapp/static", "pwa/js", "pwa/css")
    sources = [root / "pwa/index.html", *(p for f in folders for p in (root / f).rglob("*.*"))]
    named = {url for path in sources for url in re.findall(r"https?://[\w.]+", path.read_text())}
    assert named == {"http://www.w3.org"}  # The SVG namespace, which is never fetched.


@pytest.mark.parametrize(
    ("proxies", "base"), [(0, "http://direct.test/"), (1, "https://games.test/spy/")]
)
def test_forwarded_headers_count_only_when_configured(make_app, proxies, base):
    client = make_app(proxies=proxies).test_client()
    response = client.get(f"/api/keys/{CODE}", base_url="http://direct.test", headers=FORWARDED)
    assert response.json["url"] == f"{base}#{CODE}"
    assert ("Strict-Transport-Security" in response.headers) == bool(proxies)


def test_logs_name_routes_and_hold_no_secrets(app, caplog, monkeypatch):
    app.testing = False
    client = app.test_client()
    caplog.set_level(logging.DEBUG, logger="webapp")
    token, edit_path = add_list(client)
    for path in (f"/api/keys/{CODE}", "/api/keys?seed=hush", f"/lists/{token}", f"/x{edit_path}"):
        client.get(path)
    monkeypatch.setattr(keys, "describe_key", None)
    assert client.get(f"/api/keys/{CODE}").status_code == 500

    assert "GET /lists/edit/<edit_token> 200" in caplog.text
    assert "GET /api/keys/<code> failed" in caplog.text
    for secret in (CODE, "hush", token, edit_path.rpartition("/")[2]):
        assert secret not in caplog.text


@pytest.mark.parametrize("name", limits.RATE_LIMITS)
def test_each_rate_limit_holds_for_its_routes_and_for_one_address(make_app, monkeypatch, name):
    limit = limits.RATE_LIMITS[name]
    monkeypatch.setitem(limits.RATE_LIMITS, name, limit._replace(rate="2 per hour"))
    app = make_app(proxies=1)
    client = app.test_client()

    def ask(endpoint, address):
        rule = next(app.url_map.iter_rules(endpoint))
        _, path = rule.build(dict.fromkeys(rule.arguments, "keys"))
        method = "POST" if "POST" in rule.methods else "GET"
        return client.open(path, method=method, headers={"X-Forwarded-For": address})

    for number, endpoint in enumerate(limit.endpoints):
        answers = [ask(endpoint, f"192.0.2.{number}") for _ in range(3)]
        assert [answer.status_code == 429 for answer in answers] == [False, False, True]
        assert "too many requests" in answers[-1].text
    assert client.get("/api/keys", headers={"X-Forwarded-For": "192.0.2.0"}).status_code == 200


def test_200_people_behind_one_address_can_play(client):
    for _ in range(200):
        answers = [client.get(path) for path in ("/", "/api/host", "/api/keys")]
        answers += [client.post("/api/guesses", json={"clue": "sea", "words": ["salt"]})]
        assert {answer.status_code for answer in answers} == {200}


def test_a_bad_rate_limit_store_is_named(make_app):
    with pytest.raises(InputError, match="SPYMASTER_RATE_LIMIT_STORE"):
        make_app(rate_limit_store="floppy://a")


def test_an_oversized_or_broken_body_gets_a_json_error(client):
    too_big = client.post("/api/verdicts", data=b" " * (MAX_REQUEST_BYTES + 1))
    assert (too_big.status_code, "the 64 KB" in too_big.json["error"]) == (413, True)
    for body in (b"[" * 60_000, b"\xff\xfe{", b"9" * 5000, b""):
        assert "not valid JSON" in client.post("/api/verdicts", data=body).json["error"]


FIELDS = ["seed", "variant", "card", "count", "list", "page", "title", "tables", "paper", "text"]
junk = st.one_of(st.text(max_size=30), st.integers(-3, 30).map(str), st.sampled_from(["nan", "\0"]))


@settings(max_examples=300, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(data=st.data(), fields=st.dictionaries(st.sampled_from(FIELDS), junk), part=junk)
def test_no_request_to_any_route_is_a_server_error(app, data, fields, part):
    rule = data.draw(st.sampled_from(sorted(app.url_map.iter_rules(), key=str)))
    values = {name: {"piece": "keys", "kind": "csv"}.get(name, part) for name in rule.arguments}
    method = data.draw(st.sampled_from(sorted(rule.methods - {"HEAD", "OPTIONS"})))
    path = rule.build(values)[1]
    with app.test_client().open(path, method=method, query_string=fields, data=fields) as response:
        assert response.status_code < 500


@pytest.mark.parametrize("name", ["PDFS", "WORD_LISTS"])
def test_a_full_queue_turns_its_own_work_away_and_nothing_else(client, monkeypatch, name):
    queue = getattr(queues, name)
    monkeypatch.setattr(queue, "work", replace(queue.work, places=0, at_once=1))
    with queue.turn():
        pdf, page = client.get("/print/keys.pdf"), review(client, text="kept, words")
        assert (pdf.status_code, page.status) == ((429, 200) if name == "PDFS" else (200, 429))
        assert page.fields["text"] == "kept, words"
        assert client.get("/api/keys").status_code == 200
    assert client.get("/print/keys.pdf").status_code == 200


def test_the_queues_cannot_take_every_thread():
    kinds = [each.work for each in vars(queues).values() if isinstance(each, queues.Queue)]
    assert sum(work.places for work in kinds) + JOBS_AT_ONCE + 10 <= THREADS


def test_scripts_keep_their_type_whatever_the_system_says(make_app):
    mimetypes.add_type("text/plain", ".js")
    with make_app().test_client().get("/static/print.js") as response:
        assert response.mimetype == "text/javascript"


def test_a_lexicon_comes_from_disk_as_the_page_describes_it(client):
    path = "/lexicon/english.lex"
    with client.get(path, headers={"Accept-Encoding": "gzip"}) as response:
        assert hashlib.sha256(response.data).hexdigest() in client.get("/").text
        assert client.head(path).content_length == len(response.data)
        assert client.get(path, headers={"If-None-Match": response.headers["ETag"]}).data == b""
