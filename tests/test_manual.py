"""The manual names every command, option, setting, route and limit, and has no dead link."""

import re
import shlex
from pathlib import Path

import click
import pytest

from printables import logo, svg_logo
from webapp import photo, server, workers
from webapp.advisor import importing
from webapp.cli import spymaster
from webapp.config import Settings
from webapp.game import decks, fields, links, room_messages
from webapp.printing import plans, players
from webapp.printing.options import FULL_LIMITS, WEB_LIMITS
from webapp.printing.request import MAX_ALWAYS
from webapp.store import rooms
from webapp.views import queues
from webapp.views.limits import RATE_LIMITS
from webapp.views.rooms import EVENTS_PER_MINUTE
from webapp.wordlists import limits

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
REFERENCE = (ROOT / "docs/reference.md").read_text(encoding="utf-8")
WORK = [each.work for each in vars(queues).values() if isinstance(each, queues.Queue)]


def row(start):
    found = [line for line in REFERENCE.splitlines() if line.startswith(f"| {start}")]
    assert found, f"docs/reference.md has no row for {start}"
    return found[0]


def commands(group=spymaster, path="spymaster"):
    context = click.Context(group)
    for name in group.list_commands(context):
        command = group.get_command(context, name)
        if isinstance(command, click.Group):
            yield from commands(command, f"{path} {name}")
        else:
            yield f"{path} {name}", command


def test_every_command_is_listed_with_exactly_its_options():
    found = dict(commands())
    assert set(re.findall(r"^\| `(spymaster .*?)`", REFERENCE, re.M)) == set(found)
    for name, command in found.items():
        text = row(f"`{name}`")
        text += "".join(row(group) for group in re.findall(r"\*\w+\*", text))
        options = {flag for p in command.params for flag in p.opts + p.secondary_opts}
        assert set(re.findall("`(--[a-z-]+)`", text)) == {o for o in options if o[:2] == "--"}, name


def test_every_setting_is_listed():
    class Watched(dict):
        def get(self, name, default):
            return self.setdefault(name, default)

    Settings.from_env(read := Watched())
    assert set(re.findall(r"^\| `(SPYMASTER_\w+)`", REFERENCE, re.M)) == set(read)


def test_every_api_route_is_listed(app):
    routes = {
        f"{method} {re.sub('<(.*?)>', lambda name: name[1].upper(), rule.rule)}"
        for rule in app.url_map.iter_rules()
        for method in rule.methods & {"GET", "POST", "PUT"}
        if rule.rule.startswith(("/api/", "/health"))
    }
    assert set(re.findall(r"^\| `((?:GET|POST|PUT) .*?)`", REFERENCE, re.M)) == routes


@pytest.mark.parametrize(
    ("what", "values"),
    [
        ("A seed", [decks.MAX_SEED_LENGTH, decks.MAX_CARD]),
        ("A word on a card", [links.MAX_WORD_LENGTH]),
        ("A JSON question", [fields.MAX_WORDS, fields.MAX_WORD_LENGTH]),
        ("A word list", [limits.MAX_FILE_BYTES >> 20, limits.MAX_WORDS, limits.MAX_ENTRIES]),
        ("A table in a list", [limits.MAX_COLUMNS, limits.MAX_CELLS]),
        ("A workbook", [limits.MAX_UNPACKED_BYTES >> 20, limits.MAX_SHEETS]),
        ("Key cards in a PDF", [WEB_LIMITS.key_cards, FULL_LIMITS.key_cards]),
        ("Word cards in a PDF", [WEB_LIMITS.word_cards, FULL_LIMITS.word_cards]),
        ("Games in a kit", [WEB_LIMITS.boards, FULL_LIMITS.boards]),
        ("Words to include always", [MAX_ALWAYS]),
        ("Players in a kit", [players.MAX_PLAYERS, players.MAX_NAME_LENGTH, plans.MAX_TABLE]),
        ("A logo", [logo.MAX_LOGO_BYTES // 10**6, logo.MAX_LOGO_PIXELS // 10**6]),
        ("A logo", [svg_logo.MAX_SHAPES, svg_logo.MAX_DEPTH, svg_logo.MAX_SECONDS]),
        ("A photo", [photo.MAX_PHOTO_MB, photo.MAX_JPEG_MEGAPIXELS, photo.MAX_MEGAPIXELS]),
        ("An imported lexicon", [importing.MAX_WORDS]),
        ("Live rooms", [rooms.MAX_ROOMS, rooms.MAX_ROOMS_PER_ADDRESS]),
        ("Live rooms", [rooms.MAX_SEATS, rooms.KEEP_HOURS]),
        ("A room's events", [rooms.MAX_PLAYER_BYTES >> 10, rooms.MAX_GUESSER_BYTES >> 10]),
        ("A room's events", [room_messages.MAX_EVENT_BYTES >> 10]),
        ("A room's events", [room_messages.MAX_EVENTS_AT_ONCE]),
        ("Rate: a room's events", [EVENTS_PER_MINUTE]),
        ("Heavy jobs", [workers.JOBS_AT_ONCE, *(work.places for work in WORK)]),
        ("A job's time", [work.seconds for work in WORK]),
        ("A job's memory", [work.crew.megabytes for work in WORK]),
        ("`spymaster serve` takes", [server.MAX_CONNECTIONS, server.IDLE_SECONDS]),
        ("`spymaster serve` takes", [server.MAX_BODY_BYTES >> 20, server.MAX_ARRIVING_BYTES >> 20]),
        *((f"Rate: {name}", [int(limit.rate.split()[0])]) for name, limit in RATE_LIMITS.items()),
    ],
)
def test_limits_are_stated_as_they_are(what, values):
    assert set(values) <= set(map(int, re.findall(r"\d+", row(what).replace(",", ""))))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.is_file(), name
        if anchor:
            headings = re.findall("^#+ (.*)", target.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def test_the_readmes_examples_run(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = re.findall("^spymaster (?!serve)(.*)", PAGES[0].read_text("utf-8"), re.M)
    assert [cli(*shlex.split(example)).status for example in examples] == [0, 0, 0]
    assert (tmp_path / "box.pdf").read_bytes().startswith(b"%PDF")
