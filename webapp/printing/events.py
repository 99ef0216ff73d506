"""Event kits. A kit is dealt once into a plan, and always printed from that plan."""

from collections.abc import Sequence
from pathlib import Path

from printables.brand import Brand, parse_accent
from printables.document import Printout
from printables.event_kit import Kit, Part, Round, event_kit
from printables.geometry import PAPERS
from printables.logo import read_logo
from printables.seating import Player, Seats
from printables.sheets import Setup
from webapp.game.codes import parse_code
from webapp.game.keys import CLASSIC, VARIANTS, Variant
from webapp.language import LANGUAGES, N_, _, current, speaking
from webapp.printing.keys import game_for, key_face
from webapp.printing.options import FULL_LIMITS, Edition, Limits
from webapp.printing.planning import grow
from webapp.printing.plans import MAX_ROUNDS as MAX_ROUNDS
from webapp.printing.plans import PLAN_VERSION as PLAN_VERSION
from webapp.printing.plans import KitPlan, read_plan, write_plan
from webapp.printing.plans import Plan as Plan
from webapp.printing.words import NO_VOCABULARY, Vocabulary

USUAL_ROUNDS = 3
NO_SUCH_KIT = N_("There is no such event kit. It may have been deleted, or the link cut short.")

PARTS: dict[Part, str] = {
    "all": N_("event kit"),
    "tables": N_("For the tables"),
    "keys": N_("Keys for the host"),
}


def plan_event(
    edition: Edition,
    words: list[str],
    tables: int,
    rounds: int,
    variant: Variant = CLASSIC,
    vocabulary: Vocabulary = NO_VOCABULARY,
    players: Sequence[Player] = (),
) -> Plan:
    logo = edition.brand.logo
    empty = KitPlan(
        version=PLAN_VERSION,
        title=edition.name,
        seed=edition.seed,
        base=edition.base,
        paper=next(name for name, paper in PAPERS.items() if paper == edition.setup.paper),
        style=edition.setup.style,
        font=str(edition.font.resolve()) if edition.font else None,
        tables=[],
        variant=variant.name,
        language=edition.language or current().code,
        accent=edition.brand.accent,
        logo=logo.data if logo else None,
        words=list(words),
        always=list(vocabulary.always),
        glossary=dict(vocabulary.glossary),
    )
    return write_plan(grow(empty, tables, rounds, edition.limits, players))


def event_printout(plan: Plan, limits: Limits = FULL_LIMITS, part: Part = "all") -> Printout:
    kit = read_plan(plan)
    limits.check(len(kit.tables), 1, limits.boards // kit.rounds, _("Tables"))
    setup = Setup(PAPERS[kit.paper], kit.style)
    font = Path(kit.font) if kit.font and not has_lost_font(plan) else None
    edition = Edition(kit.seed, kit.title, setup, kit.base, font, brand=brand(kit.accent, kit.logo))
    tables = [
        [Round(key_face(parse_code(game.code), kit.base, game.words), game.words) for game in table]
        for table in kit.tables
    ]
    seating = [
        [Seats(*([kit.players[at] for at in team] for team in teams)) for teams in seated]
        for seated in kit.seating
    ]
    words = {word for table in kit.tables for game in table for word in game.words}
    glossary = {word: meaning for word, meaning in kit.glossary.items() if word in words}
    texts = [*sorted(words), *glossary.values(), *(text for each in kit.players for text in each)]
    game = game_for(VARIANTS[kit.variant])
    with speaking(kit.language if kit.language in LANGUAGES else "en"):
        whole = Kit(
            edition.name, tables, edition.rules_link, edition.seed_note, game, glossary, seating
        )
        return edition.printout(_(PARTS[part]), event_kit(whole, setup, part), texts)


def brand(accent: str | None, logo: bytes | None) -> Brand:
    """The look for a colour as typed and a logo's file."""
    colour = parse_accent(accent) if accent else Brand().accent
    return Brand(colour, None if logo is None else read_logo(logo))


def has_lost_font(plan: Plan) -> bool:
    """A font that has since been removed gives way to the installed ones."""
    return bool(plan["font"]) and not Path(plan["font"]).is_file()
