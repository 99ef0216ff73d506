"""A print form's fields, as typed, and the print request that they make."""

import unicodedata
from collections.abc import Iterable
from functools import cached_property, partial
from io import BytesIO
from ipaddress import ip_address
from typing import Any, Self, TypeVar, get_args
from urllib.parse import quote, urlsplit

from flask import Response, abort, render_template, request, send_file, url_for
from msgspec.structs import replace
from werkzeug.datastructures import MultiDict
from werkzeug.exceptions import RequestEntityTooLarge, TooManyRequests

from printables.brand import Brand
from printables.document import Printout
from printables.errors import PrintError
from printables.geometry import PAPERS
from printables.key_cards import WIDTH
from printables.logo import MAX_LOGO_BYTES
from printables.sheets import Sides
from printables.style import Style
from printables.word_cards import SIZE
from webapp.config import MAX_URL_LENGTH
from webapp.errors import InputError
from webapp.game.decks import random_seed
from webapp.game.keys import DUET, VARIANTS
from webapp.language import LANGUAGES, N_, _, current
from webapp.printing.events import USUAL_ROUNDS, Plan
from webapp.printing.jobs import Pdf, make_pdf
from webapp.printing.keys import SHEET_OF_KEYS, VARIANT_LABELS
from webapp.printing.options import WEB_LIMITS, parse_card_count, parse_card_size, parse_whole
from webapp.printing.players import MAX_PLAYERS, MAX_PLAYERS_TEXT
from webapp.printing.press import Order, draw_order
from webapp.printing.request import GlossaryPlace, Piece, PrintRequest, Unread, build, plan_for
from webapp.views.context import server_url, settings
from webapp.views.list_pages import status_of
from webapp.views.print_words import WordFields
from webapp.views.queues import PDFS
from webapp.wordlists.builtin import default_list
from webapp.wordlists.limits import MAX_TITLE_LENGTH

# The errors after which a form comes back as it was filled in. A full queue is among them.
REFUSALS = (InputError, PrintError, TooManyRequests)
LAN_SUFFIXES = (".local", ".lan", ".home", ".home.arpa", ".internal")
# A logo, and players at up to four bytes a letter.
MAX_FORM_BYTES = MAX_LOGO_BYTES + 4 * MAX_PLAYERS_TEXT
TOO_LARGE = N_("A form takes a logo of up to {size} MB, and up to {most} players.")
DEFAULTS = {
    "title": "",
    "paper": "a4",
    "style": Style.COLOUR,
    "sides": Sides.SINGLE,
    "right": "0",
    "down": "0",
    "bleed": "0",
    "accent": Brand().accent,
    "variant": "classic",
    "width": str(WIDTH),
    "always": "",
    "glossary": "sheet",
    "count": "",
    "size": "{:g}x{:g}".format(*SIZE),
    "keys": str(SHEET_OF_KEYS),
    "civilians": "",
    "tuck_box": "",
    "tables": "",
    "rounds": str(USUAL_ROUNDS),
    "players": "",
}
KEY_DEFAULTS = {"count": str(SHEET_OF_KEYS), "sides": Sides.FOLD}
# Shown beside a field, and named by a message about it.
LABELS = {
    "variant": N_("Game"),
    "paper": N_("Paper"),
    "style": N_("Ink"),
    "sides": N_("Backs"),
    "right": N_("Move backs right (mm)"),
    "down": N_("Move backs down (mm)"),
    "bleed": N_("Bleed (mm)"),
    "width": N_("Card width (mm)"),
    "glossary": N_("Glossary"),
    "pdf_language": N_("Language on the paper"),
    "link": N_("QR codes hold"),
    "count": N_("Cards"),
    "keys": N_("Key cards"),
    "tables": N_("Tables"),
    "rounds": N_("Rounds"),
}

Choice = TypeVar("Choice", bound=str)


class PrintForm:
    """`piece` is keys, words, box or event. A field left blank takes its default.

    Nothing here draws, mixes lists or looks for fonts, so that showing a form is always quick.
    """

    def __init__(self, piece: Piece, sent: MultiDict[str, str], logo: bytes | None = None) -> None:
        self.piece, self.logo = piece, logo
        self.links = _link_choices()
        defaults = DEFAULTS | (KEY_DEFAULTS if piece == "keys" else {})
        link = "public" if "public" in self.links else "code"
        defaults |= {"link": link, "pdf_language": current().code}
        self.defaults = {name: str(default) for name, default in defaults.items()}
        # The spare stands in for an emptied seed, so that the preview and the PDF get the same one.
        spare = sent.get("spare", "").strip()
        fresh = {"seed": spare or random_seed(), "spare": spare or random_seed()}
        self.values = {
            name: sent[name] if sent.get(name, "").strip() else default
            for name, default in (self.defaults | fresh).items()
        }
        variant, language = self.values["variant"], self.values["pdf_language"]
        self.words = WordFields(sent, variant.lower(), language.lower())
        self.lists = self.words.ticked
        self.page = sent.get("page", 1, type=int)

    @classmethod
    def as_sent(cls, piece: Piece) -> Self:
        """The form in this request, whether it came in the address or in the body."""
        values = sent_fields()
        file = request.files.get("logo")
        return cls(piece, values, file.read() if file and file.filename else None)

    @cached_property
    def request(self) -> PrintRequest:
        """Only fields that the form shows are read, so a hidden one can never be in the way."""
        fields: dict[str, Any] = {
            "seed": self.values["seed"],
            "title": self.values["title"],
            "language": self._one_of("pdf_language", LANGUAGES),
            "variant": self._one_of("variant", VARIANTS),
            "base": self.links[self._one_of("link", self.links)],
            "paper": self._one_of("paper", PAPERS),
            "style": self._one_of("style", Style),
            "accent": self.values["accent"],
        }
        if self.piece == "event":
            fields |= {
                "tables": self._whole("tables") if self.values["tables"] else None,
                "rounds": self._whole("rounds"),
            }
        else:
            fields |= self._card_fields(fields["variant"])
        if self.piece != "keys":
            fields["glossary_on"] = self._one_of("glossary", get_args(GlossaryPlace))
        asked = PrintRequest(piece=self.piece, limits=WEB_LIMITS, logo=self.logo, **fields)
        if self.piece == "keys":
            return asked
        players = self.values["players"] if self.piece == "event" else ""
        return replace(asked, unread=Unread(*self.words.fetch(asked), players))

    def _card_fields(self, variant: str) -> dict[str, Any]:
        fields: dict[str, Any] = {"bleed": self._length("bleed")}
        if self.piece != "keys" or variant == DUET.name:
            fields["sides"] = sides = self._one_of("sides", Sides)
            if sides.duplex:
                fields["offset"] = self._length("right"), self._length("down")
        if self.piece == "keys":
            return fields | {"keys": self._whole("count"), "key_width": self._length("width")}
        fields["word_cards"] = parse_card_count(self.values["count"])
        fields["card_size"] = parse_card_size(self.values["size"])
        if self.piece == "box":
            fields["keys"] = self._whole("keys")
            fields |= {name: bool(self.values[name]) for name in ("civilians", "tuck_box")}
        return fields

    # The next three are for older callers. The app hands `request` to a worker.
    @property
    def order(self) -> Order:
        return partial(build, self.request)

    @cached_property
    def printout(self) -> Printout:
        return build(self.request)

    @cached_property
    def plan(self) -> Plan:
        return plan_for(self.request)

    @property
    def shown_page(self) -> int:
        return max(self.page, 1)

    @property
    def preview_url(self) -> str:
        """For a browser with no script. The players would not fit in an address."""
        query = {"piece": self.piece, "list": self.lists, "page": self.shown_page, **self.values}
        return url_for("printing.preview", **query | {"players": None})  # type: ignore[arg-type]

    @property
    def server_is_on_lan(self) -> bool:
        url = urlsplit(self.links["server"] or "")
        try:
            is_private = not ip_address(host := url.hostname or "").is_global
        except ValueError:
            is_private = "." not in host or host.endswith(LAN_SUFFIXES)
        # A lasting public site has HTTPS.
        return is_private or url.scheme == "http"

    def has_changed(self, *names: str) -> bool:
        return any(self.values[name] != self.defaults[name] for name in names)

    def render(self, error: Exception | None = None) -> tuple[str, int]:
        """The form as it was sent, with what is wrong with it as far as can be seen at once."""
        try:
            self.request  # noqa: B018
        except REFUSALS as refusal:
            error = error or refusal
        page = render_template(
            f"print/{self.piece}.html",
            form=self,
            error=message_of(error) if error else "",
            labels=LABELS,
            variants=VARIANT_LABELS,
            usual_lists={
                name: {code: default_list(code, name) for code in LANGUAGES} for name in VARIANTS
            },
            pdf_languages=LANGUAGES,
            max_title=MAX_TITLE_LENGTH,
            max_logo=MAX_LOGO_BYTES,
            too_large=_too_large(),
        )
        return page, status_for(error) if error else 200

    def _one_of(self, name: str, choices: Iterable[Choice]) -> Choice:
        for choice in choices:
            if choice == self.values[name].lower():
                return choice
        raise InputError(_("{field}: choose one of the options.", field=_(LABELS[name])))

    def _whole(self, name: str) -> int:
        return parse_whole(self.values[name], _(LABELS[name]))

    def _length(self, name: str) -> float:
        try:
            return float(self.values[name].lower().removesuffix("mm").replace(",", "."))
        except ValueError:
            raise InputError(
                _("{field}: type a number of millimetres, like 1.5.", field=_(LABELS[name]))
            ) from None


def sent_fields() -> MultiDict[str, str]:
    """The request's fields, read under the print forms' own limit on size."""
    request.max_content_length = request.max_form_memory_size = MAX_FORM_BYTES
    try:
        return request.form if request.method == "POST" and request.form else request.args
    except RequestEntityTooLarge:
        abort(413, _too_large())


def status_for(error: Exception) -> int:
    return 429 if isinstance(error, TooManyRequests) else status_of(error)


def message_of(error: Exception) -> str:
    return str(error.description if isinstance(error, TooManyRequests) else error)


def send_pdf(asked: PrintRequest) -> Response:
    return _attachment(PDFS.run(make_pdf, asked))


def draw_pdf(order: Order, printout: Printout) -> bytes:
    return PDFS.run(draw_order, order)


def pdf_response(order: Order) -> Response:
    """For older callers. The app uses `send_pdf`."""
    printout = order()
    return _attachment(Pdf(printout.title, draw_pdf(order, printout), len(printout.pages)))


def _attachment(pdf: Pdf) -> Response:
    kept = (each if unicodedata.category(each)[0] in "LMN" else " " for each in pdf.title)
    name = "-".join("".join(kept).split()) + ".pdf"
    response = send_file(BytesIO(pdf.data), as_attachment=True, download_name=name)
    response.headers.update({"Cache-Control": "no-store", "X-File-Name": quote(name)})
    return response


def _too_large() -> str:
    return _(TOO_LARGE, size=MAX_LOGO_BYTES // 10**6, most=MAX_PLAYERS)


def _link_choices() -> dict[str, str | None]:
    """Where QR codes may lead. Only addresses that a phone could reach are on offer."""
    public, server = settings().public_url, server_url()
    choices: dict[str, str | None] = {"public": public} if public else {}
    if server and server != public and len(server) <= MAX_URL_LENGTH:
        choices["server"] = server
    return choices | {"code": None}
