"""A device that speaks the rooms' protocol through a test client."""

import secrets

from webapp.game.codes import format_code
from webapp.game.decks import key_at
from webapp.game.keys import CLASSIC

ROOM = "the-room-of-the-tests"
PASS = "the-pass-of-the-first-game"
KEY = key_at("rooms", CLASSIC, 1)


class Device:
    def __init__(self, app, room=ROOM, address="192.0.2.1", secret=None):
        self.client, self.path = app.test_client(), f"/api/rooms/{room}"
        self.secret = secret or secrets.token_urlsafe(24)
        self.client.environ_base |= {
            "HTTP_AUTHORIZATION": f"Bearer {self.secret}",
            "REMOTE_ADDR": address,
        }
        self.responses = []

    def ask(self, method, path="", **options):
        self.responses.append(self.client.open(self.path + path, method=method, **options))
        return self.responses[-1]

    def start(self, game=1, key=KEY, seat_pass=PASS, keep=()):
        sent = {"game": game, "code": format_code(key), "pass": seat_pass, "keep": keep}
        return self.ask("PUT", json=sent).status_code

    def sit(self, seat_pass=PASS):
        return self.ask("PUT", "/seat", json={"pass": seat_pass}).status_code

    def send(self, *events, game=1):
        return self.ask("POST", "/events", json={"game": game, "events": events}).status_code

    def poll(self, game=1, after=0):
        return self.ask("GET", query_string={"game": game, "after": after}).json

    def ids(self):
        return [event["id"] for event in self.poll()["events"]]


def guess(cell, **more):
    return {"id": f"g{cell}", "type": "guess", "cell": cell, **more}


def point(name, cell=3):
    return {"id": name, "type": "point", "cell": cell, "by": "Ann", "at": 1.5}
