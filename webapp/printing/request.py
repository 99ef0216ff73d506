"""A print request: plain data that a form or a command fills, and `build` turns into a printout."""

from pathlib import Path
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from printables.document import Printout
from printables.event_kit import Part
from printables.geometry import PAPERS
from printables.key_cards import WIDTH
from printables.seating import Player
from printables.sheets import Setup, Sides
from printables.style import Style
from printables.word_cards import SIZE
from webapp.errors import InputError
from webapp.game.dealing import BOARD
from webapp.game.keys import parse_variant
from webapp.game.words import card_form
from webapp.language import _
from webapp.printing.events import USUAL_ROUNDS, brand, event_printout, plan_event
from webapp.printing.keys import SHEET_OF_KEYS, key_sheets
from webapp.printing.options import FULL_LIMITS, CardCount, Edition, Limits
from webapp.printing.planning import grow, tables_for
from webapp.printing.plans import Plan, read_plan, write_plan
from webapp.printing.players import read_players
from webapp.printing.words import Vocabulary, whole_box, word_sheets
from webapp.wordlists.builtin import built_in, default_list
from webapp.wordlists.words import Words, mix

USUAL_TABLES = 4
# Words to include always. Each game of a kit sorts through all of them, hence the limit.
MAX_ALWAYS = 2_000

Piece = Literal["keys", "words", "box", "event"]
GlossaryPlace = Literal["none", "sheet", "backs"]


class Unread(Struct, frozen=True):
    """What a form leaves for the worker, since mixing twenty long lists takes seconds."""

    # None leaves the request's words as they are, and no list at all means the usual one.
    lists: list[Words] | None = None
    always: Words | None = None
    players: str = ""


class PrintRequest(Struct, frozen=True, kw_only=True):
    """It holds the words and the logo themselves, so building it needs no database."""

    piece: Piece
    seed: str = ""
    title: str = ""
    language: str = "en"
    variant: str = "classic"
    base: str | None = None
    limits: Limits = FULL_LIMITS

    paper: str = "a4"
    style: Style = Style.COLOUR
    sides: Sides = Sides.SINGLE
    offset: tuple[float, float] = (0, 0)
    bleed: float = 0
    font: str | None = None
    accent: str | None = None
    logo: bytes | None = None

    keys: int = SHEET_OF_KEYS
    key_width: float = WIDTH

    words: list[str] = []
    always: list[str] = []
    glossary: dict[str, str] = {}
    glossary_on: GlossaryPlace = "none"
    word_cards: CardCount = None
    card_size: tuple[float, float] = SIZE
    civilians: bool = False
    tuck_box: bool = False

    # None is the usual number or, for a saved kit, as many as it has.
    tables: int | None = None
    rounds: int | None = None
    players: list[Player] = []
    part: Part = "all"
    # A saved kit. With one, only the four fields above and the limits count.
    plan: Plan | None = None

    unread: Unread | None = None


def with_words(request: PrintRequest, listed: Words | None, always: Words | None) -> PrintRequest:
    """The request with `always` included and the rest filled from `listed`, or the usual list."""
    count = request.word_cards
    if listed is None:
        listed = built_in(default_list(request.language, request.variant))
        if always and request.piece == "words" and not isinstance(count, int):
            # Nobody asked for the whole of the usual list: it only makes up a board.
            count = max(BOARD, len(always.words))
    if always is None:
        always = Words("", [])
    if len(always.words) > MAX_ALWAYS:
        raise InputError(_("At most {most} words can be always included.", most=MAX_ALWAYS))
    taken = set(map(card_form, always.words))
    return replace(
        request,
        title=request.title if request.title.strip() else always.title or listed.title,
        words=[word for word in listed.words if not taken or card_form(word) not in taken],
        always=always.words,
        glossary={} if request.glossary_on == "none" else dict(mix([always, listed]).glossary),
        word_cards=count,
    )


def build(request: PrintRequest) -> Printout:
    request = _read(request)
    if request.piece == "event":
        return event_printout(plan_for(request), request.limits, request.part)
    edition, variant = edition_for(request), parse_variant(request.variant)
    cards = request.words, request.word_cards, request.card_size
    if request.piece == "keys":
        return key_sheets(edition, variant, request.keys, request.key_width)
    if request.piece == "words":
        return word_sheets(edition, *cards, _vocabulary(request))
    extras = variant, _vocabulary(request), request.tuck_box
    return whole_box(edition, *cards, request.keys, request.civilians, *extras)


def plan_for(request: PrintRequest) -> Plan:
    """The plan of a new kit, or of a saved one with whatever the request adds to it."""
    request = _read(request)
    tables, rounds, players = request.tables, request.rounds, request.players
    if request.plan is not None:
        if tables is None and rounds is None and not players:
            return request.plan
        kit = read_plan(request.plan)
        tables = len(kit.tables) if tables is None else tables
        rounds = kit.rounds if rounds is None else rounds
        return write_plan(grow(kit, tables, rounds, request.limits, players))
    variant = parse_variant(request.variant)
    if tables is None:
        tables = tables_for(len(players), variant) if players else USUAL_TABLES
    return plan_event(
        edition_for(request),
        request.words,
        tables,
        USUAL_ROUNDS if rounds is None else rounds,
        variant,
        _vocabulary(request),
        players,
    )


def edition_for(request: PrintRequest) -> Edition:
    paper, font = PAPERS[request.paper], Path(request.font) if request.font else None
    setup = Setup(paper, request.style, request.sides, request.offset, request.bleed)
    look = brand(request.accent, request.logo)
    return Edition(
        request.seed,
        request.title,
        setup,
        request.base,
        font,
        request.limits,
        look,
        request.language,
    )


def _read(request: PrintRequest) -> PrintRequest:
    if (unread := request.unread) is None:
        return request
    request = replace(request, unread=None, players=read_players(unread.players))
    if unread.lists is None:
        return request
    return with_words(request, mix(unread.lists) if unread.lists else None, unread.always)


def _vocabulary(request: PrintRequest) -> Vocabulary:
    return Vocabulary(request.always, request.glossary, request.glossary_on == "backs")
