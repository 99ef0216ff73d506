"""The rooms' protocol, on SQLite and on PostgreSQL."""

import json
import logging
import re
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import product

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.support.rooms import KEY, PASS, ROOM, Device, guess, point
from webapp.game import room_messages
from webapp.game.codes import format_code
from webapp.game.decks import key_at
from webapp.game.keys import CLASSIC, DUET, VARIANTS
from webapp.store import rooms
from webapp.views import room_polls
from webapp.views import rooms as views

NEXT_KEY = key_at("rooms", CLASSIC, 2)
NEXT_PASS = "the-pass-of-the-second-game"


@pytest.fixture
def host(app):
    device = Device(app)
    assert device.start() == 200
    return device


@pytest.fixture
def spymaster(app, host):
    device = Device(app)
    assert device.sit() == 200
    return device


def test_each_place_is_told_what_it_may_know(app, host, spymaster):
    common = {"game": 1, "variant": "classic", "starts": KEY.starts, "from": 0, "events": []}
    secret = {"code": format_code(KEY), "pass": PASS, "seats": [1]}
    told = [host.poll(), spymaster.poll(), Device(app).poll()]
    told.append(app.test_client().get(f"/api/rooms/{ROOM}").json)
    for answer in told:
        assert abs(answer.pop("now") / 1000 - time.time()) < 600
        assert answer.pop("wait") == 700
    assert told == [
        common | secret | {"place": "host"},
        common | secret | {"place": "spymaster", "seat": 1},
        *[common | {"place": "guesser"}] * 2,
    ]
    assert host.responses[-1].headers["Cache-Control"] == "no-store"


def test_events_keep_their_order_count_once_and_outlast_the_server(
    make_app, database_url, host, spymaster
):
    clue = {"id": "c", "type": "clue", "word": "Ёж\0", "more": [None, {"cut": "\ud83d"}]}
    assert host.send(clue, guess(4), guess(4)) == 200
    assert spymaster.send(guess(4), guess(2)) == spymaster.send() == 200
    later = Device(make_app(database_url=database_url))
    assert later.ids() == ["c", "g4", "g2"]
    assert later.poll()["events"][0] == clue
    for game, after, skipped in [(1, 2, 2), (1, 3, 3), (7, 2, 0), (1, 4, 0)]:
        answer = later.poll(game, after)
        assert (answer["from"], len(answer["events"])) == (skipped, 3 - skipped)


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_a_guess_is_stamped_from_the_key_and_never_by_the_sender(app, variant):
    host, key, cells = Device(app), key_at("stamps", variant, 1), range(variant.size)
    host.start(key=key)
    host.send(*(guess(cell, giver="a", role="assassin") for cell in cells))
    host.send(*(guess(cell, giver="b", type="cover", id=f"c{cell}") for cell in cells))
    host.send({"id": "other", "type": "clue", "role": "red"})
    roles = [event.get("role") for event in host.poll()["events"]]
    side_b = key.sides["b"][::-1] if variant is DUET else key.cells
    assert roles == [*key.cells, *side_b, None]
    assert host.send(guess(0, id="no-giver")) == (400 if variant is DUET else 200)


@pytest.mark.parametrize(
    "event",
    [
        *(guess(cell, id="a") for cell in (-1, 25, True, 1.5, "1", None)),
        *({"id": name, "type": "pass"} for name in ("", "a\n", "a" * 33, 1)),
        {"id": "a"},
        {"id": "a", "type": "clue", "count": float("inf")},
        "pass",
    ],
)
def test_one_bad_event_refuses_its_whole_batch(host, event):
    assert (host.send(guess(1), event), host.ids()) == (400, [])


def test_the_next_game_keeps_only_the_seats_named(app, host, spymaster):
    stays, newcomer = Device(app), Device(app)
    assert stays.sit() == stays.sit() == host.sit() == 200
    host.send(guess(1))
    assert stays.start(2, NEXT_KEY) == 403
    assert host.start(1, NEXT_KEY) == 200
    assert (host.poll()["code"], host.ids()) == (format_code(KEY), ["g1"])

    assert host.start(3, NEXT_KEY, NEXT_PASS, keep=[2, 9]) == host.start(2) == 200
    answer = stays.poll(game=1, after=1)
    assert (answer["game"], answer["from"], answer["events"]) == (3, 0, [])
    assert (answer["code"], answer["seat"], answer["seats"]) == (format_code(NEXT_KEY), 2, [2])
    assert spymaster.poll()["place"] == "guesser"
    assert (spymaster.sit(), spymaster.send(guess(2), game=3)) == (403, 403)
    assert (stays.send(guess(2)), stays.send(guess(1), game=3)) == (409, 200)
    assert (newcomer.sit(NEXT_PASS), newcomer.poll()["seat"]) == (200, 1)


def test_events_checked_against_one_game_never_enter_the_next(app, host, monkeypatch):
    def dealt_meanwhile(*arguments, **options):
        with ThreadPoolExecutor(1) as elsewhere:
            assert elsewhere.submit(host.start, 2, NEXT_KEY).result() == 200
        return room_messages.entries(*arguments, **options)

    monkeypatch.setattr(views, "entries", dealt_meanwhile)
    assert (host.send(guess(1)), host.ids()) == (409, [])


def test_nothing_that_a_guesser_gets_holds_the_key(app, host, spymaster):
    guesser, guessed = Device(app), [3, 17]
    for cell in guessed:
        spymaster.send(guess(cell))
        guesser.poll()
    tries = [
        guess(5),
        guess(5, type="cover"),
        point("p") | {"giver": "a"},
        {"id": "u", "type": "u"},
    ]
    assert [guesser.send(event) for event in tries] == [403] * 4
    assert guesser.send(point("p", 5), point("q", None)) == 200
    assert (guesser.sit(NEXT_PASS), guesser.start(2, NEXT_KEY)) == (403, 403)
    assert guesser.send(point("r"), game=2) == 409
    for game in range(3):
        guesser.poll(game)

    code, stamped = format_code(KEY), set()
    for response in guesser.responses:
        text = f"{response.headers}{response.text}"
        for secret in (code, code.replace("-", ""), str(KEY.number), PASS, host.secret):
            assert secret not in text
        rest = {name: value for name, value in response.json.items() if name != "starts"}
        for event in rest.get("events", []):
            if "role" in event:
                stamped.add((event["cell"], event.pop("role")))
        assert not any(f'"{role}"' in json.dumps(rest) for role in set(KEY.cells))
    assert stamped == {(cell, KEY.cells[cell]) for cell in guessed}


def test_neither_a_secret_nor_an_address_is_stored(host, spymaster, connect):
    with connect() as connection:
        stored = str(connection.exec_driver_sql("SELECT * FROM rooms").all())
    assert ROOM in stored
    assert not any(text in stored for text in (host.secret, spymaster.secret, "192.0.2.1"))


@pytest.mark.parametrize(
    ("module", "limit", "value", "status"),
    [(rooms, "MAX_GUESSER_BYTES", 500, 413), (views, "EVENTS_PER_MINUTE", 4, 429)],
)
def test_a_guesser_cannot_hinder_the_players(app, host, monkeypatch, module, limit, value, status):
    monkeypatch.setattr(module, limit, value)
    statuses = [Device(app).send(point(f"g{number}")) for number in range(6)]
    assert (statuses[0], statuses[-1]) == (200, status)
    assert host.send(guess(0), point("own")) == 200
    assert [event["type"] for event in host.poll()["events"][-2:]] == ["guess", "point"]


def test_the_limits_of_size(host):
    def event(name, size):
        bare = {"id": name, "type": "words", "text": ""}
        return bare | {"text": "x" * (size - len(json.dumps(bare, separators=",:")))}

    most = room_messages.MAX_EVENT_BYTES
    assert host.send(event("a", most + 1)) == 413
    assert host.send(*(event(f"s{number}", 50) for number in range(101))) == 413
    assert host.send(*(event(f"s{number}", 50) for number in range(100))) == 200
    assert host.send(*(event(f"b{number}", most) for number in range(20))) == 200
    assert host.send(event("a", most)) == 413
    assert "512 KB" in host.responses[-1].json["error"]
    assert host.send(event("b0", most)) == 200
    assert host.start(2) == host.send(event("a", most), game=2) == 200


def test_the_limits_of_number(app, monkeypatch):
    monkeypatch.setattr(rooms, "MAX_ROOMS", 3)
    monkeypatch.setattr(rooms, "MAX_ROOMS_PER_ADDRESS", 2)
    monkeypatch.setattr(rooms, "MAX_SEATS", 1)
    addresses = ["2001:db8::1", "2001:db8::2", "2001:db8::3", "192.0.2.1", "192.0.2.2"]
    hosts = [Device(app, f"{ROOM}{n}", address) for n, address in enumerate(addresses)]
    assert [host.start() for host in hosts] == [200, 200, 429, 200, 429]
    assert hosts[0].start(2) == 200
    assert [Device(app, f"{ROOM}0").sit() for _ in range(2)] == [200, 429]


def test_a_room_lasts_a_day_from_a_players_last_move(app, host, monkeypatch, sql):
    def hours_later(hours, start=rooms.now()):  # noqa: B008
        monkeypatch.setattr(rooms, "now", lambda: start + hours * 3_600_000)

    hours_later(23)
    assert host.send(guess(1)) == 200
    hours_later(46)
    assert Device(app).send(point("p")) == 200
    hours_later(48)
    assert (host.send(guess(2)), host.sit(), host.ask("GET").status_code) == (404, 404, 404)
    assert Device(app, f"{ROOM}2").start() == 200
    assert (sql("SELECT id FROM rooms"), sql("SELECT name FROM room_events")) == ([f"{ROOM}2"], [])


def test_devices_acting_at_once_through_several_servers_see_one_order(make_app, database_url, host):
    apps = [make_app(database_url=database_url) for _ in range(3)]
    devices = [Device(app) for app in apps * 2]

    def play(number):
        device, seen = devices[number], []
        assert device.sit() == 200
        for move in range(8):
            own = {"id": f"{number}-{move}", "type": "pass"}
            assert device.send(own, {"id": f"all-{move}", "type": "pass"}) == 200
            seen += [event["id"] for event in device.poll(after=len(seen))["events"]]
            assert own["id"] in seen
        return seen

    with ThreadPoolExecutor(len(devices)) as pool:
        views_of_the_log = list(pool.map(play, range(len(devices))))
    log = host.ids()
    assert len(log) == len(set(log)) == 7 * 8
    assert all(seen == log[: len(seen)] for seen in views_of_the_log)
    assert host.poll()["seats"] == [1, 2, 3, 4, 5, 6]


def test_polls_stay_out_of_the_log_and_no_line_names_a_room(app, host, caplog):
    caplog.set_level(logging.INFO, logger="webapp")
    caplog.clear()
    host.poll()
    assert "ended" in Device(app, "a-room-that-never-was").poll()["error"]
    assert caplog.text == ""
    host.send(guess(1))
    assert "POST /api/rooms/<room>/events 200" in caplog.text


def test_a_room_returns_after_a_fault_of_the_database(app, host, sql):
    host.send(guess(1))
    sql("ALTER TABLE rooms RENAME TO away")
    assert (host.ask("GET").status_code, host.send(guess(2))) == (503, 503)
    sql("ALTER TABLE away RENAME TO rooms")
    deadline = time.monotonic() + 30
    while "error" in host.poll():
        assert time.monotonic() < deadline
        time.sleep(0.05)
    assert host.ids() == ["g1"]


def test_the_wait_grows_with_the_crowd_and_shrinks_again(monkeypatch):
    clock = [0.0]
    monkeypatch.setattr(room_polls.time, "monotonic", lambda: clock[0])
    pace, wait = room_polls.Pace(), 700
    crowds = [(200, 0.001, 700), (1050, 0.001, 3000), (200, 0.12, 10_000), (20, 0.001, 700)]
    for devices, took, expected in crowds:
        for _ in range(20 * devices):
            clock[0] += wait / 1000 / devices
            wait = pace.count_poll(took)
        assert wait == pytest.approx(expected, rel=0.05)
    # One stall catches every device's poll at once, and is no reason to slow them all down.
    for poll in range(4000):
        clock[0] += wait / 1000 / 200
        assert pace.count_poll(1 if 1000 <= poll < 1150 else 0.001) == 700


text = st.text(st.characters(codec=None, categories=None), max_size=20) | st.just("\ud800")
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | text,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(text, inner, max_size=3),
    max_leaves=5,
)


def spoilt(good):
    """A good message, with some fields replaced or added."""
    names = st.sampled_from([*good, "giver", "role"]) | text
    return st.dictionaries(names, values, max_size=2).map(lambda changes: good | changes)


NEW_GAME = {"game": 1, "code": format_code(KEY), "pass": PASS, "keep": [1]}
events = st.lists(spoilt(guess(1)) | spoilt(point("p")) | values, max_size=3)
requests = st.one_of(
    st.tuples(st.just("PUT"), st.just(""), spoilt(NEW_GAME)),
    st.tuples(st.just("PUT"), st.just("/seat"), spoilt({"pass": NEXT_PASS})),
    st.tuples(st.just("POST"), st.just("/events"), spoilt({"game": 1, "events": []}) | values),
    st.tuples(st.just("POST"), st.just("/events"), events.map(lambda e: {"game": 1, "events": e})),
)


@settings(max_examples=200, suppress_health_check=list(HealthCheck))
@given(sent=requests, as_host=st.booleans(), after=st.integers().map(str) | st.text(max_size=5))
def test_no_message_is_a_server_error_or_spoils_the_log(app, host, sent, as_host, after):
    device, (method, path, body) = host if as_host else Device(app), sent
    for response in (
        device.ask(method, path, data=json.dumps(body)),
        device.ask("GET", query_string={"game": after, "after": after}),
    ):
        assert response.status_code < 500
        assert ("error" in response.json) == (response.status_code != 200)
    log = json.loads(host.ask("GET").text, parse_constant=pytest.fail)["events"]
    assert all(event["role"] == KEY.cells[event["cell"]] for event in log if "role" in event)


PIECES = [
    *(b"", b"\0", b"\xff", b'"', b'"\\u0000"', b'"\\ud83d"', b"1e999", b"NaN", b"null", b"2"),
    *(b"9" * 400, b"9" * 5000, b"[" * 980 + b"]" * 980, b"[" * 5000),
]


def damaged(message):
    """The message with each of its values in turn replaced by each piece."""
    whole = json.dumps(message).encode()
    parts = re.finditer(rb'(?<=: )(?:"[^"]*"|[\d.]+)', whole)
    for number, (part, piece) in enumerate(product(parts, PIECES)):
        body = whole[: part.start()] + piece + whole[part.end() :]
        # A new id each time, or most would be skipped as repeats.
        yield body.replace(b'"id": "', b'"id": "%d' % number)


def test_nor_is_a_message_with_any_of_its_values_damaged(app, host):
    for device, event in ((host, guess(1, note="any")), (Device(app), point("p"))):
        for body in damaged({"game": 1, "events": [event]}):
            assert device.ask("POST", "/events", data=body).status_code < 500, body[:200]
    log = json.loads(host.ask("GET").text, parse_constant=pytest.fail)["events"]
    assert {"guess", "point"} <= {event["type"] for event in log}
    for body in damaged(NEW_GAME):
        assert host.ask("PUT", data=body).status_code < 500, body[:200]
