"""Every piece in each language, and in made-up ones that are longer and have no Latin letter."""

import re
from functools import cache
from itertools import combinations

import pytest

from printables import fonts
from printables.errors import PrintError
from printables.language import using
from printables.seating import Player
from printables.sheets import Sides
from printables.typesetter import Typesetter
from tests.support.paper import printout
from tests.support.pdf import holds, read_pdf
from tests.support.pseudo_language import ALPHABETS, pseudo_language
from webapp import language
from webapp.wordlists.builtin import built_in, default_list

PIECES = {
    "box": {"tuck_box": True, "civilians": True, "word_cards": 25, "keys": 1},
    "duet box": {"variant": "duet", "bleed": 3, "sides": Sides.LONG_EDGE, "word_cards": 25},
    "event": {"piece": "event", "tables": 1, "rounds": 2},
    "duet event": {"piece": "event", "variant": "duet", "tables": 1, "rounds": 1},
}
# Codes, the letters above a grid and the paper's name are the same in every language.
NOT_ENGLISH = re.compile(r"[0-9A-Z]+(-[0-9A-Z]+)+|[A-E]+")
# In millimetres: four points. Only the small print comes near it.
LEAST_SIZE = 1.4


@pytest.fixture
def speak(monkeypatch):
    made_up = cache(pseudo_language)
    monkeypatch.setattr(language, "_language", made_up)
    return made_up


def pages_in(code, **choices):
    letters = ALPHABETS[code]
    words = [first + second + first for first in letters[:8] for second in letters[8:15]]
    texts = {
        "title": letters[:14] if code == "zh" else f"{letters[:9]} {letters[9:17]} {letters[17:]}",
        "seed": "7",
        "words": words,
        "glossary": dict.fromkeys(words[:9], letters),
        "players": [Player(word, letters[:2]) for word in words[:4]],
    }
    return read_pdf(printout(language=code, **texts, **choices))


def overlap(one, other):
    across = min(one.right, other.right) - max(one.x, other.x)
    return min(across, min(one.top, other.top) - max(one.y, other.y))


def assert_legible(page):
    for line, size in page.lines:
        assert holds(page.box.inset(6), line)
        assert size >= LEAST_SIZE, page.text_in(line)
    for (one, _), (other, _) in combinations(page.lines, 2):
        assert overlap(one, other) < 0.5, (page.text_in(one), page.text_in(other))


@pytest.mark.parametrize("choices", PIECES.values(), ids=PIECES)
@pytest.mark.parametrize("code", ALPHABETS)
def test_no_english_is_left_and_no_text_is_cut_crowded_or_tiny(speak, code, choices):
    for page in pages_in(code, **choices):
        assert not re.findall("[A-Za-z]+|…", NOT_ENGLISH.sub("", page.text))
        assert_legible(page)


@pytest.mark.parametrize("code", language.LANGUAGES)
def test_each_real_language_fits_every_piece_with_its_own_list(code):
    words = built_in(default_list(code)).words
    players = [Player(word) for word in words[:4]]
    for choices in PIECES.values():
        for page in read_pdf(printout(language=code, words=words, players=players, **choices)):
            assert_legible(page)


@pytest.mark.parametrize("code", ["ru", "zh"])
def test_every_rule_is_printed_to_its_last_letter(speak, code):
    rules = pages_in(code, **PIECES["box"])[0]
    printed = "".join(rules.text.split())
    clue = speak(code).catalogue.gettext(
        "Say one word, or a name, and how many cards it points to. It may not contain an "
        "uncovered word, or be part of one."
    )
    assert "".join(clue.split()) in printed


def test_chinese_wraps_and_no_line_starts_with_punctuation():
    text = "说出一个词，再说出它指向几张卡片。线索不能包含桌上的词（或它的一部分）。" * 3
    typesetter = Typesetter([text])
    for width in range(20, 60, 3):
        lines = typesetter.paragraph(text, width, 3)
        assert "".join(lines) == text
        assert all(typesetter.line(line, bold=False).width * 3 <= width + 0.2 for line in lines)
        assert not any(line[0] in "，。）" or line[-1] == "（" for line in lines)


def test_arabic_mirrors_the_rule_card_but_never_a_grid(speak):
    def first_key(code):
        (page,) = read_pdf(printout("keys", keys=1, language=code))
        return page.roles(page.shapes(8.5, 8.5))

    def rules_code(code):
        page = pages_in(code, **PIECES["box"])[0]
        return page.shapes(22.2, 22.2)[0].centre[0] - page.box.centre[0]

    assert first_key("ar") == first_key("ru")
    assert len(first_key("ar")) == 25
    assert rules_code("ar") == pytest.approx(-rules_code("ru"), abs=0.1)
    assert rules_code("ar") > 10


def test_an_arabic_sentence_that_opens_in_latin_still_reads_from_the_right():
    with using(pseudo_language("ar")):
        line = Typesetter().line("A4 ورق.")
    assert "".join(glyph.text for glyph in line.glyphs) == ".قرو A4"


def test_a_language_with_no_font_installed_names_the_font_to_get(monkeypatch):
    monkeypatch.setattr(fonts, "installed", list)
    with using(pseudo_language("zh")), pytest.raises(PrintError) as refusal:
        Typesetter()
    assert "Install the font Noto Sans CJK" in str(refusal.value)
    with pytest.raises(PrintError, match="Install the font Noto Sans Thai"):
        Typesetter(["แมว"])
