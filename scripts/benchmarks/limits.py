"""Tries each size limit at its value and just past it, in a process with capped memory and time.

Rate limits, queues and the storage cap cost nothing to reach, so the tests try those.
With arguments, it tries only the limits whose names hold one of them.
"""

import json
import logging
import os
import resource
import sys
import time
import zipfile
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stderr, redirect_stdout
from io import BytesIO
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from werkzeug.test import TestResponse

from printables.logo import MAX_LOGO_BYTES, MAX_LOGO_PIXELS
from webapp import cli, photo
from webapp.app import MAX_REQUEST_BYTES, create_app
from webapp.config import Settings
from webapp.game import decks, fields, room_messages
from webapp.game.codes import format_code
from webapp.game.keys import CLASSIC, Key
from webapp.printing import plans, players
from webapp.printing.options import FULL_LIMITS, WEB_LIMITS
from webapp.printing.request import MAX_ALWAYS
from webapp.store import rooms
from webapp.store.database import open_database
from webapp.store.lists import save_list
from webapp.views.queues import POOL
from webapp.wordlists import limits
from webapp.wordlists.builtin import built_in

MEMORY_BYTES = 2 * 1024**3
SECONDS = 120
SPREADSHEET = "application/vnd.oasis.opendocument.spreadsheet"
# The message of a refusal, or None.
Outcome = str | None
Trial = Callable[[int], Outcome]


def command(*args: object) -> Outcome:
    with (
        Path("out").open("w") as out,
        Path("errors").open("w") as errors,
        redirect_stdout(out),
        redirect_stderr(errors),
    ):
        status = cli.main([str(arg) for arg in args])
    return Path("errors").read_text().strip() if status else None


def web(path: str, data: bytes | str | None = None) -> Outcome:
    client = create_app().test_client()
    return outcome_of(client.open(path, method="POST" if data else "GET", data=data))


def outcome_of(response: TestResponse) -> Outcome:
    if response.status_code >= 500:
        raise RuntimeError(f"{response.request.path}: {response.status}")
    if response.status_code == 200:
        return None
    return str(response.json["error"]) if response.json else response.status


def file(name: str, data: bytes | str) -> str:
    Path(name).write_bytes(data.encode() if isinstance(data, str) else data)
    return name


def clean(name: str, data: bytes | str, *options: str) -> Outcome:
    return command("words", "clean", file(name, data), *options)


def words(count: int) -> str:
    return "\n".join(f"word{number}" for number in range(count))


def table(columns: int, rows: int) -> Outcome:
    lines = ["word" + ",x" * (columns - 1)] + ["a" + ",1" * (columns - 1)] * (rows - 1)
    return clean("a.csv", "\n".join(lines), "--column=word")


def workbook(sheets: int, unpacked: int = 0) -> bytes:
    row = '<table:table-row><table:table-cell office:value-type="string"><text:p>{}</text:p>'
    rows = "".join(f"{row.format(word)}</table:table-cell></table:table-row>" for word in "abc")
    tables = "".join(f'<table:table table:name="{n}">{rows}</table:table>' for n in range(sheets))
    files = {"mimetype": SPREADSHEET, "META-INF/manifest.xml": "<manifest/>"}
    files["content.xml"] = tables.ljust(unpacked - sum(map(len, files.values())))
    with zipfile.ZipFile(packed := BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def read_blank(kind: str, megapixels: int, size: int = 0) -> Outcome:
    Image.new("L", (10_000, megapixels * 100), 200).save(picture := BytesIO(), kind)
    refusal = web("/api/photos", picture.getvalue().ljust(size, b"\0"))
    return None if refusal and "grid" in refusal else refusal


def board(count: int) -> str:
    names = built_in("general").words
    return json.dumps({"own": names[: count // 2], "civilian": names[count // 2 : count]})


def pdf(*args: object) -> Outcome:
    return command("print", *args, "--seed", "limits", "-o", "out.pdf")


def web_word_cards(count: int) -> Outcome:
    with open_database(Settings.from_env()):
        token = save_list("Words", words(3000).split()).token
    return web(f"/print/words.pdf?list={token}&count={count}")


def with_logo(rows: int, size: int = 0) -> Outcome:
    Image.new("RGBA", (4000, rows), "red").save(logo := BytesIO(), "PNG")
    return pdf("box", "--logo", file("logo.png", logo.getvalue().ljust(size, b"\0")))


def seated(count: int, *options: object, name: str = "Player") -> Outcome:
    lines = (f"{name} {number:04},Country {number % 90}" for number in range(count))
    return pdf("event", "--players", file("players.csv", "\n".join(lines)), *options)


def in_a_room(count: int, size: int = 100, at_once: int = 1) -> Outcome:
    """Sends that many events, each of that size as JSON."""
    client, room = create_app().test_client(), "/api/rooms/" + "r" * 16
    client.environ_base["HTTP_AUTHORIZATION"] = "Bearer " + "s" * 16
    client.put(room, json={"game": 1, "code": format_code(Key(CLASSIC, 1)), "pass": "p" * 16})
    text = "x" * (size - len('{"id":"0000","type":""}'))
    events = [{"id": f"{number:04}", "type": text} for number in range(count)]
    for first in range(0, count, at_once):
        batch = {"game": 1, "events": events[first : first + at_once]}
        if refusal := outcome_of(client.post(f"{room}/events", json=batch)):
            return refusal
    return None


def open_rooms(count: int, addresses: int) -> Outcome:
    client = create_app().test_client()
    client.environ_base["HTTP_AUTHORIZATION"] = "Bearer " + "s" * 16
    game = {"game": 1, "code": format_code(Key(CLASSIC, 1)), "pass": "p" * 16}
    for number in range(count):
        client.environ_base["REMOTE_ADDR"] = f"192.0.2.{number % addresses}"
        if refusal := outcome_of(client.put(f"/api/rooms/{number:016}", json=game)):
            return refusal
    return None


TRIALS: dict[str, tuple[int, Trial]] = {
    "seed characters": (decks.MAX_SEED_LENGTH, lambda n: web("/api/keys?seed=" + "ﷺ" * n)),
    "card of a deck": (decks.MAX_CARD, lambda n: web(f"/api/keys?card={n}")),
    "request bytes": (MAX_REQUEST_BYTES, lambda n: web("/api/advice", board(25).ljust(n))),
    "words in a question": (fields.MAX_WORDS, lambda n: web("/api/advice", board(n))),
    "characters in a question's word": (
        fields.MAX_WORD_LENGTH,
        lambda n: web("/api/verdicts", json.dumps({"clue": "a" * n, "words": ["ab" * 50] * 100})),
    ),
    "list bytes": (limits.MAX_FILE_BYTES, lambda n: clean("a.txt", words(20_000).ljust(n))),
    "list words": (limits.MAX_WORDS, lambda n: clean("a.txt", words(n))),
    "list lines": (limits.MAX_ENTRIES, lambda n: clean("a.txt", "same\n" * n)),
    "list columns": (limits.MAX_COLUMNS, lambda n: table(n, 30)),
    "list cells, in tens": (limits.MAX_CELLS // 10, lambda n: table(10, n)),
    "workbook sheets": (limits.MAX_SHEETS, lambda n: clean("a.ods", workbook(n), "--column=all")),
    "workbook unpacked": (limits.MAX_UNPACKED_BYTES, lambda n: clean("a.ods", workbook(1, n))),
    "title characters": (limits.MAX_TITLE_LENGTH, lambda n: pdf("box", "--title", "W" * n)),
    "mixed lists": (
        limits.MAX_MIXED_LISTS,
        lambda n: pdf("box", *(f"--list={file(f'{i}.txt', words(20_000))}" for i in range(n))),
    ),
    "key cards": (FULL_LIMITS.key_cards, lambda n: pdf("keys", "--variant=duet", "--count", n)),
    "word cards": (
        FULL_LIMITS.word_cards,
        lambda n: pdf("words", "--list", file("a.txt", words(20_000)), "--count", n),
    ),
    "games in a kit": (FULL_LIMITS.boards, lambda n: pdf("event", "--rounds=1", "--tables", n)),
    "web key cards": (WEB_LIMITS.key_cards, lambda n: web(f"/print/keys.pdf?count={n}")),
    "web word cards": (WEB_LIMITS.word_cards, web_word_cards),
    "web games in a kit": (
        WEB_LIMITS.boards,
        lambda n: web(f"/print/event.png?rounds=1&tables={n}"),
    ),
    "rounds in a kit": (plans.MAX_ROUNDS, lambda n: pdf("event", "--tables=4", "--rounds", n)),
    "words to include always": (
        MAX_ALWAYS,
        lambda n: pdf("event", "--tables=50", "--always", file("a.txt", words(n))),
    ),
    "players": (players.MAX_PLAYERS, seated),
    "players at a table": (plans.MAX_TABLE, lambda n: seated(n, "--tables=1")),
    "characters in a name": (players.MAX_NAME_LENGTH, lambda n: seated(8, name="W" * (n - 5))),
    "logo bytes": (MAX_LOGO_BYTES, lambda n: with_logo(1000, n)),
    "logo pixels, in rows of 4,000": (MAX_LOGO_PIXELS // 4000, with_logo),
    "rooms": (rooms.MAX_ROOMS, lambda n: open_rooms(n, 200)),
    "rooms of one address": (rooms.MAX_ROOMS_PER_ADDRESS, lambda n: open_rooms(n, 1)),
    "event bytes": (room_messages.MAX_EVENT_BYTES, lambda n: in_a_room(1, n)),
    "events at once": (room_messages.MAX_EVENTS_AT_ONCE, lambda n: in_a_room(n, at_once=n)),
    "a game's log, in KB": (
        rooms.MAX_PLAYER_BYTES // 1024,
        lambda n: in_a_room(n, 1024 - rooms.EVENT_OVERHEAD_BYTES, at_once=50),
    ),
    "photo bytes": (photo.MAX_PHOTO_BYTES, lambda n: read_blank("JPEG", 12, n)),
    "photo megapixels, JPEG": (photo.MAX_JPEG_MEGAPIXELS, lambda n: read_blank("JPEG", n)),
    "photo megapixels, other": (photo.MAX_MEGAPIXELS, lambda n: read_blank("PNG", n)),
}


def attempt(name: str, size: int) -> tuple[Outcome, float, float]:
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_BYTES, MEMORY_BYTES))
    resource.setrlimit(resource.RLIMIT_CPU, (SECONDS, SECONDS))
    logging.disable()
    with TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ["SPYMASTER_INSTANCE"] = folder
        started = time.perf_counter()
        outcome = TRIALS[name][1](size)
        seconds = time.perf_counter() - started
    # A worker's memory is counted only once it has ended.
    POOL.close()
    peaks = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    return outcome, seconds, max(peak.ru_maxrss for peak in peaks) / 1024


def main() -> int:
    failures = 0
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        for name, (limit, _) in TRIALS.items():
            if not any(part in name for part in sys.argv[1:] or [""]):
                continue
            at, past = pool.map(attempt, [name, name], [limit, limit + 1])
            holds = at[0] is None and past[0] is not None
            failures += not holds
            print(f"{name:32}{limit:>11,}  at {at[1]:5.1f} s {at[2]:5.0f} MB", end="")
            print(f"  past {past[1]:4.1f} s  {'held' if holds else f'FAILED: {at[0]}'}", flush=True)
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
