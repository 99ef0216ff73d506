from collections import Counter
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from printables.brand import READABLE, Brand, parse_accent
from printables.errors import PrintError
from printables.geometry import Box
from printables.seating import Player
from printables.sheets import Sides
from printables.style import MANILA, Style, contrast
from tests.support.paper import BASE, picture_file, printout
from tests.support.pdf import read_pdf
from webapp.game.keys import VARIANTS
from webapp.printing.request import PrintRequest, plan_for
from webapp.wordlists.builtin import built_in

LONG_TITLE = "The Thirty-Ninth International Olympiad in Informatics, 2027"


def squeezed(text):
    return "".join(text.split())


def grey(page, box):
    return np.asarray(page.crop(box).convert("L").resize((96, 64)), dtype=float)


def unlikeness(one, other):
    """The share of two pictures that clearly differs."""
    return (abs(one - other) > 40).mean()


@pytest.mark.parametrize("title", ["Mrs Smith's Year 7 French class", LONG_TITLE, "W" * 60])
@pytest.mark.parametrize("size", [(63, 42), (40, 25)])
def test_a_title_is_whole_on_both_sides_of_every_card_and_on_the_box(title, size):
    choices = {"card_size": size, "word_cards": 25, "keys": 1, "sides": Sides.LONG_EDGE}

    def letters(title):
        pages = read_pdf(printout(title=title, tuck_box=True, logo=picture_file(), **choices))
        return Counter(squeezed("".join(page.text for page in pages)))

    # The rules have it once in front and three times behind. The box and stand have it six times.
    expected = 4 + 2 * (18 + 25 + 1) + 6
    assert letters(title) - letters("§") == Counter(squeezed(title) * expected)


@pytest.mark.parametrize("style", Style)
def test_no_two_covers_have_the_same_face_even_in_greyscale(style):
    pages = read_pdf(printout(style=style, civilians=True, sides=Sides.LONG_EDGE, keys=0))
    cards = [(page, card) for page in pages[:4:2] for card in page.shapes(63, 42)][:25]
    faces = [grey(page, Box(card.x + 10, card.y + 10, 17, 22)) for page, card in cards]
    assert min(unlikeness(*pair) for pair in combinations(faces, 2)) > 0.08


@pytest.mark.parametrize("style", Style)
def test_a_keys_roles_differ_in_greyscale(style):
    (coloured,), (page,) = (
        read_pdf(printout("keys", keys=1, style=s)) for s in (Style.COLOUR, style)
    )
    cells = coloured.shapes(8.5, 8.5)
    looks = {
        role: grey(page, cell) for role, cell in zip(coloured.roles(cells), cells, strict=True)
    }
    assert len(looks) == 4
    assert min(unlikeness(*pair) for pair in combinations(looks.values(), 2)) > 0.15


def test_low_ink_takes_under_a_third_of_the_ink():
    def ink(style):
        pages = read_pdf(printout(style=style, tuck_box=True, word_cards=25))
        return sum(255 - np.asarray(page.picture.convert("L")).mean() for page in pages)

    assert ink(Style.LOW_INK) < ink(Style.COLOUR) / 3


def test_backs_are_patterned_and_the_same_whatever_the_keys():
    one, other = (
        read_pdf(printout(seed=seed, sides=Sides.LONG_EDGE, word_cards=25))[-2:] for seed in "ab"
    )
    assert one[0].picture.tobytes() != other[0].picture.tobytes()
    assert one[1].picture.tobytes() == other[1].picture.tobytes()
    assert grey(one[1], Box(16, 200, 10, 10)).std() > 5


@pytest.mark.parametrize(
    ("variant", "facts", "absent"),
    [
        ("classic", ["5 across and 5 down", "take it off the table", "You lose at once"], "token"),
        ("pictures", ["5 across and 4 down", "You lose at once"], "token"),
        ("family", ["4 across and 4 down", "take it off the table"], "ssassin"),
        ("duet", ["all 15 agents", "Lay a token on it", "You both lose"], "Red agent"),
    ],
)
def test_each_variant_has_its_own_rules_and_an_example(variant, facts, absent):
    page = read_pdf(printout(variant=variant))[0]
    for fact in [*facts, "An example turn", "The lemon? A civilian."]:
        assert squeezed(fact) in squeezed(page.text)
    assert absent not in page.text
    assert page.qr_codes() == [f"{BASE}#/rules"]


@pytest.mark.parametrize(("length", "codes"), [(110, 1), (400, 0)])
def test_a_long_address_never_crowds_out_the_rules(length, codes):
    page = read_pdf(printout(base=BASE.ljust(length, "x") + "/", keys=0))[0]
    assert len(page.qr_codes()) == codes
    assert "You lose at once." in page.text


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_tables_part_holds_no_key_code_or_seed(variant):
    players = [Player(name) for name in ("Ana", "Bo", "Cy", "Di")]
    choices = {"variant": variant, "tables": 1, "rounds": 2, "players": players}
    words = built_in("general").words
    plan = plan_for(PrintRequest(piece="event", seed="quokka", base=BASE, words=words, **choices))
    codes = [game["code"] for game in plan["tables"][0]]

    def secrets(part):
        pages = read_pdf(printout("event", plan=plan, part=part))
        links = {link for page in pages for link in page.qr_codes()} - {f"{BASE}#/rules"}
        text = "".join(page.text for page in pages)
        return len(links), [secret for secret in ["quokka", *codes] if secret in text]

    assert secrets("keys") == (2, ["quokka", *codes])
    assert secrets("tables") == (0, [])
    # Nor can anything else in the file tell: other keys and another seed give the same bytes.
    other = plan_for(PrintRequest(piece="event", seed="other", base=BASE, words=words, **choices))
    for game, dealt in zip(other["tables"][0], plan["tables"][0], strict=True):
        assert game["code"] != dealt["code"]
        game["words"] = dealt["words"]
    other["seating"] = plan["seating"]
    one, two = (printout("event", plan=each, part="tables").pdf() for each in (plan, other))
    assert one == two


def test_both_sides_of_a_duet_kit_name_a_word_as_its_sheet_does():
    pages = read_pdf(printout("event", variant="duet", tables=1, rounds=1))
    keys = pages[-1]
    side_a, side_b = keys.shapes(190, 126)
    above = [keys.text_in(card.band(7, 4)._replace(width=130)) for card in (side_a, side_b)]
    assert list(map(squeezed, above)) == ["ABCDE", "EDCBA"]
    assert keys.text.count("Sides A and B are meant to differ") == 2


@pytest.mark.parametrize("typed", ["#008080", "008080", " Teal ", "rgb(0, 128, 128)"])
def test_the_accent_colours_the_backs_however_it_is_typed(typed):
    back = read_pdf(printout(accent=typed, sides=Sides.LONG_EDGE, word_cards=25))[1]
    assert "#008080" in back.colours(Box(20, 200, 20, 20))


@given(st.text(max_size=20) | st.from_regex(r"(rgb|hsl)\(\d{1,4},\d{1,4}%?,\d{1,4}%?\)"))
def test_any_text_is_a_colour_or_is_refused(text):
    try:
        colour = parse_accent(text)
    except PrintError:
        return
    assert len(bytes.fromhex(colour[1:])) == 3


@settings(max_examples=300)
@given(st.binary(min_size=3, max_size=3))
def test_text_can_be_read_in_and_on_any_accent(rgb):
    brand = Brand(f"#{rgb.hex()}")
    assert contrast(brand.deep, MANILA) >= READABLE
    assert contrast(brand.on_accent, brand.accent) >= 3.9
