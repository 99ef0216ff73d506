"""A print form's fields, as typed, and the printout they ask for."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cached_property, partial
from io import BytesIO
from ipaddress import ip_address
from urllib.parse import urlsplit

from flask import Response, render_template, send_file, url_for
from werkzeug.datastructures import MultiDict

from printables.document import Printout
from printables.errors import PrintError
from printables.geometry import PAPERS
from printables.key_cards import WIDTH
from printables.sheets import Setup, Sides
from printables.style import Style
from printables.word_cards import SIZE
from webapp.config import MAX_URL_LENGTH
from webapp.errors import InputError
from webapp.game.decks import random_seed
from webapp.game.keys import parse_variant
from webapp.printing import options
from webapp.printing.events import MAX_ROUNDS, USUAL_ROUNDS, Plan, event_printout, plan_event
from webapp.printing.keys import SHEET_OF_KEYS, key_sheets
from webapp.printing.options import WEB_LIMITS, Edition, parse_card_count, parse_card_size
from webapp.printing.press import Order, press
from webapp.printing.words import whole_box, word_sheets
from webapp.store.errors import StorageError
from webapp.views.context import server_url, settings
from webapp.views.queues import PDFS
from webapp.views.sources import chosen_words, list_choices
from webapp.wordlists.limits import MAX_TITLE_LENGTH

REFUSALS = (InputError, PrintError)
LAN_SUFFIXES = (".local", ".lan", ".home", ".home.arpa", ".internal")
DEFAULTS = {
    "title": "",
    "paper": "a4",
    "style": Style.COLOUR,
    "sides": Sides.SINGLE,
    "right": "0",
    "down": "0",
    "variant": "classic",
    "width": str(WIDTH),
    "count": "",
    "size": "{:g}x{:g}".format(*SIZE),
    "keys": str(SHEET_OF_KEYS),
    "civilians": "",
    "tables": "4",
    "rounds": str(USUAL_ROUNDS),
}
KEY_DEFAULTS = {"count": str(SHEET_OF_KEYS), "sides": Sides.FOLD}


class PrintForm:
    """`piece` is keys, words, box or event. A field left blank takes its default."""

    def __init__(self, piece: str, sent: MultiDict[str, str]) -> None:
        self.piece = piece
        self.links = _link_choices()
        defaults = DEFAULTS | (KEY_DEFAULTS if piece == "keys" else {})
        defaults |= {"seed": random_seed(), "link": "public" if "public" in self.links else "code"}
        self.values = {
            name: sent[name] if sent.get(name, "").strip() else str(default)
            for name, default in defaults.items()
        }
        # A form that was sent with no list ticked is refused; a fresh one starts with a list.
        self.lists = sent.getlist("list") or ([] if "sent" in sent else ["general"])
        self.page = sent.get("page", 1, type=int)

    @cached_property
    def printout(self) -> Printout:
        return self.order()

    @cached_property
    def order(self) -> Order:
        values = self.values
        if self.piece == "event":
            return partial(event_printout, self.plan)
        if self.piece == "keys":
            variant, count = parse_variant(values["variant"]), self._whole("count", "key cards")
            return partial(key_sheets, self._edition(), variant, count, self._length("width"))
        title, words = chosen_words(self.lists)
        cards, size = parse_card_count(values["count"]), parse_card_size(values["size"])
        if self.piece == "words":
            return partial(word_sheets, self._edition(title), words, cards, size)
        keys, civilians = self._whole("keys", "key cards"), bool(values["civilians"])
        return partial(whole_box, self._edition(title), words, cards, size, keys, civilians)

    @cached_property
    def plan(self) -> Plan:
        title, words = chosen_words(self.lists)
        tables, rounds = self._whole("tables", "tables"), self._whole("rounds", "rounds")
        return plan_event(self._edition(title), words, tables, rounds)

    @property
    def shown_page(self) -> int:
        return min(max(self.page, 1), len(self.printout.pages))

    @property
    def preview_url(self) -> str:
        query = {"piece": self.piece, "list": self.lists, "page": self.shown_page, **self.values}
        return url_for("printing.preview", **query)  # type: ignore[arg-type]

    @property
    def server_is_on_lan(self) -> bool:
        url = urlsplit(self.links["server"] or "")
        try:
            is_private = not ip_address(host := url.hostname or "").is_global
        except ValueError:
            is_private = "." not in host or host.endswith(LAN_SUFFIXES)
        # A lasting public site has HTTPS.
        return is_private or url.scheme == "http"

    def render(self, error: Exception | None = None) -> tuple[str, int]:
        """The form as it was sent, with its preview or the reason there is none."""
        try:
            pages = 0 if error else len(self.printout.pages)
        except REFUSALS as refusal:
            pages, error = 0, refusal
        page = render_template(
            f"print/{self.piece}.html",
            form=self,
            pages=pages,
            error=error,
            lists=list_choices(self.lists) if self.piece != "keys" else [],
            options=options,
            max_rounds=MAX_ROUNDS,
            max_title=MAX_TITLE_LENGTH,
        )
        return page, status_for(error) if error else 200

    def _edition(self, list_title: str = "") -> Edition:
        paper, style = PAPERS[self._one_of("paper", PAPERS)], Style(self._one_of("style", Style))
        sides = Sides(self._one_of("sides", Sides))
        offset = (self._length("right"), self._length("down")) if sides.duplex else (0, 0)
        setup = Setup(paper, style, sides, offset)
        base, title = self.links[self._one_of("link", self.links)], self.values["title"]
        return Edition(self.values["seed"], title or list_title, setup, base, limits=WEB_LIMITS)

    def _one_of(self, name: str, choices: Iterable[str]) -> str:
        if (choice := self.values[name].lower()) not in list(choices):
            raise InputError(f"For “{name}”, choose {' or '.join(choices)}.")
        return choice

    def _whole(self, name: str, things: str) -> int:
        if not re.fullmatch(r"-?\d{1,30}", text := self.values[name].strip()):
            raise InputError(f"The number of {things} must be a whole number.")
        return int(text)

    def _length(self, name: str) -> float:
        try:
            return float(self.values[name].replace(",", "."))
        except ValueError:
            raise InputError(f"For “{name}”, give a number of millimetres, like 1.5.") from None


def status_for(error: Exception) -> int:
    return 503 if isinstance(error, StorageError) else 400


def draw_pdf(order: Order, printout: Printout) -> bytes:
    with PDFS.turn():
        return press(order, printout)


def pdf_response(order: Order) -> Response:
    printout = order()
    kept = (each if unicodedata.category(each)[0] in "LMN" else " " for each in printout.title)
    name = "-".join("".join(kept).split()) + ".pdf"
    response = send_file(BytesIO(draw_pdf(order, printout)), as_attachment=True, download_name=name)
    response.headers["Cache-Control"] = "no-store"
    return response


def _link_choices() -> dict[str, str | None]:
    """Where QR codes may lead. Only addresses that a phone could reach are on offer."""
    public, server = settings().public_url, server_url()
    choices: dict[str, str | None] = {"public": public} if public else {}
    if server and server != public and len(server) <= MAX_URL_LENGTH:
        choices["server"] = server
    return choices | {"code": None}
