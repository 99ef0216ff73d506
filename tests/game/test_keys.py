import unicodedata
from collections import Counter
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.cases import KEYS
from tests.support.node import run_node
from webapp.errors import InputError
from webapp.game.codes import ALPHABET, CodeError, format_code, parse_code
from webapp.game.decks import MAX_SEED_LENGTH, deck, key_at
from webapp.game.keys import CLASSIC, DUET, PICTURES, VARIANTS, Key, Role, Variant
from webapp.game.links import key_link, parse_key


def keys_of(variant):
    return st.integers(0, variant.key_count - 1).map(lambda number: Key(variant, number))


any_key = st.one_of(*map(keys_of, VARIANTS.values()))


@pytest.mark.parametrize("case", KEYS["keys"], ids=lambda case: case["code"])
def test_frozen_codes_and_seeds_give_their_keys(case):
    key = parse_code(case["code"])
    letters = {s: "".join(KEYS["letters"][r] for r in roles) for s, roles in key.sides.items()}
    assert (key.variant.name, key.number) == (case["variant"], int(case["number"]))
    assert (key.starts, letters) == (case["starts"], case["sides"])
    assert format_code(key) == case["code"]
    if "seed" in case:
        assert key_at(case["seed"], key.variant, case["card"]) == key


@pytest.mark.parametrize("case", KEYS["links"], ids=lambda case: case["code"])
def test_frozen_links(case):
    link = key_link("https://example.org/s/", parse_code(case["code"]), case["words"])
    assert link == "https://example.org/s/#" + case["fragment"]
    assert format_code(parse_key(link)) == case["code"]


def test_numbering_reaches_every_arrangement_exactly_once():
    layout = {(Role.RED,): 3, (Role.BLUE,): 2, (Role.ASSASSIN,): 1}
    small = Variant("small", rows=2, columns=3, layouts={Role.RED: layout})
    numbered = [Key(small, number).cells for number in range(small.key_count)]
    assert sorted(numbered) == sorted(set(permutations(numbered[0])))
    assert CLASSIC.key_count == 420_689_412_000


@given(st.one_of(keys_of(CLASSIC), keys_of(PICTURES)))
def test_the_starting_team_has_the_extra_card(key):
    first, civilians = (9, 7) if key.variant is CLASSIC else (8, 4)
    other = "red" if key.starts == "blue" else "blue"
    expected = {key.starts: first, other: first - 1, "civilian": civilians, "assassin": 1}
    assert Counter(key.cells) == expected


@given(keys_of(DUET))
def test_duet_sides_overlap_as_the_rules_say_across_the_table(key):
    pairs = Counter(zip(key.sides["a"], reversed(key.sides["b"]), strict=True))
    roles = ("agent", "civilian", "assassin")
    assert [[pairs[a, b] for b in roles] for a in roles] == [[3, 5, 1], [5, 7, 1], [1, 1, 1]]


def test_a_deck_favours_no_cell_and_no_team():
    keys = list(deck("uniform", CLASSIC, 5000))
    assassins = Counter(key.cells.index("assassin") for key in keys)
    chi_square = sum((assassins[cell] - 200) ** 2 / 200 for cell in range(25))
    assert chi_square < 51.2  # The 99.9th percentile with 24 degrees of freedom.
    assert abs(sum(key.starts == "red" for key in keys) - 2500) < 117


@pytest.mark.parametrize("case", KEYS["typed"])
def test_typing_is_forgiven(case):
    assert format_code(parse_code(case["text"])) == case["code"]


@pytest.mark.parametrize("text", KEYS["refused"])
def test_what_is_no_code_is_refused(text):
    with pytest.raises(CodeError):
        parse_code(text)


@given(any_key)
def test_every_single_slip_is_refused(key):
    code = format_code(key).replace("-", "")
    assert parse_code(code) == key
    slips = set()
    for i in range(len(code)):
        slips |= {code[:i] + c + code[i + skip :] for c in [*ALPHABET, ""] for skip in (0, 1)}
        slips |= {code[:j] + code[i] + code[j + 1 : i] + code[j] + code[i + 1 :] for j in range(i)}
    for slip in slips - {code}:
        with pytest.raises(CodeError):
            parse_code(slip)


@given(st.text(st.characters()))
def test_any_text_is_a_key_or_a_refusal(text):
    for read in (parse_key, lambda seed: key_at(seed, DUET)):
        try:
            key = read(text)
        except InputError:
            continue
        assert parse_code(format_code(key)) == key


def test_a_phone_reads_every_cased_letter_of_a_seed_as_python_does():
    signs = (chr(point) for point in range(0x20000) if not 0xD800 <= point < 0xE000)
    # Letters newer than this Python's Unicode tables have no case in it.
    known = [sign for sign in signs if unicodedata.category(sign) != "Cn"]
    seeds = [f"{sign}a{sign}" for sign in known if sign.casefold() != sign or sign.isspace()]
    source = """import { keyAt } from "./pwa/js/game/seeds.js";
    answer(input.map((seed) => `${keyAt(seed, "family", 2).number}`));"""
    expected = [str(key_at(seed, VARIANTS["family"], 2).number) for seed in seeds]
    assert run_node(source, seeds) == expected


def test_similar_seeds_deal_different_games():
    seeds = ["a", "aa", "aaa", "0", "00", "1", "a a"]
    assert len({key_at(seed, CLASSIC) for seed in seeds}) == len(seeds)


@pytest.mark.parametrize("typed", ["Orbit-mall ", "ORBIT-MALL", "\u00a0ｏrbit-mall\n"])
def test_a_keyboard_cannot_change_a_seed(typed):
    assert key_at(typed, CLASSIC) == key_at("orbit-mall", CLASSIC)


@pytest.mark.parametrize("seed", ["", "  ", "x" * (MAX_SEED_LENGTH + 1), "\udcff"])
def test_bad_seeds_are_refused(seed):
    with pytest.raises(InputError, match="seed"):
        key_at(seed, CLASSIC)
