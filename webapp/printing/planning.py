"""Dealing and seating a kit. A new kit is an empty one that has grown."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from msgspec.structs import replace

from printables.seating import Player
from webapp.errors import InputError
from webapp.game.codes import format_code
from webapp.game.dealing import deal_boards, require_words, seeded_random, share_out, spread
from webapp.game.decks import key_at
from webapp.game.keys import DUET, VARIANTS, Variant
from webapp.game.seating import Seating, Teams
from webapp.language import _, n_
from webapp.printing.options import FULL_LIMITS, Limits
from webapp.printing.plans import MAX_ROUNDS, MAX_TABLE, PLAN_VERSION, DealtGame, KitPlan
from webapp.printing.players import check_player_count, number_namesakes
from webapp.wordlists.builtin import built_in

# The lists that a version 1 kit may have been dealt from and that never change.
FIRST_LISTS = ("general", "programming")


def tables_for(players: int, variant: Variant) -> int:
    """Tables of about six, or of about four in Duet."""
    return max(1, round(players / (4 if variant is DUET else 6)))


def grow(
    kit: KitPlan, tables: int, rounds: int, limits: Limits, newcomers: Sequence[Player] = ()
) -> KitPlan:
    """The kit with this many tables and rounds. No game or seat that it already has changes."""
    FULL_LIMITS.check(rounds, max(kit.rounds, 1), MAX_ROUNDS, _("Rounds"))
    limits.check(tables, max(len(kit.tables), 1), max(limits.boards // rounds, 1), _("Tables"))
    players = number_namesakes([*kit.players, *newcomers])
    check_player_count(len(players))
    if not (kit.words or kit.always):
        kit = replace(kit, words=first_words(kit))
    return replace(
        kit,
        version=PLAN_VERSION,
        tables=list(_deal(kit, tables, rounds)),
        players=players,
        seating=_seat(kit, players, tables, rounds) if players else [],
    )


def first_words(kit: KitPlan) -> list[str]:
    """Version 1 kept no list. It is the built-in one that deals these games, or their own words."""
    for name in FIRST_LISTS if kit.tables else ():
        words = built_in(name).words
        if next(deal_boards(words, kit.seed, 1)) == kit.tables[0][0].words:
            return words
    return sorted({word for table in kit.tables for game in table for word in game.words})


def _deal(kit: KitPlan, tables: int, rounds: int) -> Iterator[list[DealtGame]]:
    variant, always = VARIANTS[kit.variant], kit.always
    require_words([*always, *kit.words], variant.size)
    # In a plan edited by hand a word may come twice, and no board could ever be filled.
    require_words(words := list(dict.fromkeys(kit.words)), room := variant.size - len(always))
    overall = Counter(word for table in kit.tables for game in table for word in game.words)
    for table in range(1, tables + 1):
        games = list(kit.tables[table - 1]) if table <= len(kit.tables) else []
        at_table = Counter(word for game in games for word in game.words)
        fillers = islice(deal_boards(words, kit.seed, table, room), len(games), None)
        while len(games) < rounds:
            # Each table has its own stretch of the deck, so a new round or table changes no key.
            card = (table - 1) * MAX_ROUNDS + len(games) + 1
            key, luck = key_at(kit.seed, variant, card), seeded_random(kit.seed, "always", card)
            if room <= 0:
                board = spread(
                    share_out(always, variant.size, at_table, overall, luck), [], key, luck
                )
            else:
                board = spread(always, next(fillers), key, luck)
            games.append(DealtGame(format_code(key), board))
        yield games


def _seat(kit: KitPlan, players: Sequence[Player], tables: int, rounds: int) -> list[list[Teams]]:
    """In rounds already printed, newcomers have the new tables. In new rounds everyone mixes."""
    seating = Seating([player.group for player in players], kit.seed)
    least = 2 if kit.variant == DUET.name else 4
    newcomers, new_tables = range(len(kit.players), len(players)), tables - len(kit.tables)
    if newcomers and (new_tables or rounds == kit.rounds):
        _check_room(len(newcomers), new_tables, least)
    elif newcomers:
        _check_room(len(players), min(tables, max(len(players) // least, 1)), least)

    def empty(count: int) -> list[Teams]:
        return [([], []) for _table in range(count)]

    plan = []
    for number in range(rounds):
        if number >= kit.rounds:
            seated = seating.seat(range(len(players)), min(tables, len(players) // least), number)
        else:
            seated = list(kit.seating[number]) if kit.seating else empty(len(kit.tables))
            if newcomers and new_tables:
                seated += seating.seat(newcomers, new_tables, number)
        seating.record(seated)
        plan.append(seated + empty(tables - len(seated)))
    return plan


def _check_room(players: int, tables: int, least: int) -> None:
    if not tables:
        raise InputError(_("Add a table or a round for the new players."))
    if not least * tables <= players <= MAX_TABLE * tables:
        raise InputError(
            n_(
                "{count} table seats from {least} to {most} players, and the list has {players}.",
                "{count} tables seat from {least} to {most} players, and the list has {players}.",
                tables,
                least=least * tables,
                most=MAX_TABLE * tables,
                players=players,
            )
        )
