import pytest
from bidi import get_display
from hypothesis import given, settings
from hypothesis import strategies as st

from printables import fonts
from printables.errors import PrintError
from printables.typesetter import MIN_WORD_SIZE, Typesetter


def spelt(line):
    """The characters of a line as they stand from left to right."""
    return "".join(glyph.text for glyph in line.glyphs)


def set_line(text):
    return Typesetter([text]).line(text)


@pytest.fixture
def no_installed_fonts(monkeypatch):
    monkeypatch.setattr(fonts, "installed", list)


@pytest.mark.usefixtures("no_installed_fonts")
@pytest.mark.parametrize(
    ("text", "left_to_right"),
    [
        ("Łódź Ελλάδα Ёж", "Łódź Ελλάδα Ёж"),
        ("שלום", "םולש"),
        ("כביש 66", "66 שיבכ"),
        ("ערוץ 12.5 TV", "TV 12.5 ץורע"),
        ("Route שש 66", "Route 66 שש"),
        ("عام ٢٠٢٤", "٢٠٢٤ ماع"),
        ("ab\u202ecd\u2067", "abcd"),
    ],
)
def test_five_scripts_read_in_order_with_no_installed_font(text, left_to_right):
    assert spelt(set_line(text)) == left_to_right


def test_brackets_face_the_right_way_in_right_to_left_text():
    hebrew, latin = set_line("(א)").glyphs, set_line("(a)").glyphs
    assert (hebrew[0].number, hebrew[2].number) == (latin[0].number, latin[2].number)


def test_brackets_stay_with_a_latin_word_in_right_to_left_text():
    line, latin = set_line("ספר book(s)"), set_line("book(s)")
    assert spelt(line) == "book(s) רפס"
    assert line.glyphs[6].number == latin.glyphs[6].number


@settings(max_examples=500)
@given(st.lists(st.sampled_from([*"aשד1٢ ()[]!", "(a)", "[ש]", "(1)"]), min_size=1, max_size=12))
def test_mixed_text_stands_in_the_order_that_unicode_gives(parts):
    text = "".join(parts)
    brackets = {glyph.number: glyph.text for glyph in set_line("()[]").glyphs}
    drawn = "".join(brackets.get(glyph.number, glyph.text) for glyph in set_line(text).glyphs)
    # get_display is a separate implementation, in Rust. It gives brackets as they face.
    assert drawn == get_display(text)


def test_arabic_letters_join_unless_told_not_to():
    alone = set_line("ب").glyphs[0].number
    joined = [glyph.number for glyph in set_line("ببب").glyphs]
    assert len({alone, *joined}) == 4
    assert [glyph.number for glyph in set_line("ب\u200cب").glyphs].count(alone) == 2


def test_a_word_that_our_font_only_half_covers_comes_whole_from_another():
    used = {glyph.font for glyph in set_line("ہوائی").glyphs}
    assert len(used) == 1
    assert used != {fonts.bundled(bold=True)}


def test_a_chosen_font_comes_first_and_ours_fills_its_gaps():
    regular = fonts.Path(fonts.__file__).with_name("fonts") / "DejaVuSans.ttf"
    assert Typesetter(["Salt"], regular).line("Salt").glyphs[0].font.name == "DejaVu Sans"


@pytest.mark.usefixtures("no_installed_fonts")
def test_missing_characters_are_named_with_the_remedy():
    with pytest.raises(PrintError, match=r"print 中 \(U\+4E2D\), 文 \(U\+6587\)\. .*--font"):
        Typesetter(["fine", "a中文"])


@pytest.mark.parametrize("content", [b"", b"not a font", b"ttcf\0\1\0\0\xff\xff\xff\xff"])
def test_a_file_that_is_no_font_is_refused(tmp_path, content):
    (tmp_path / "x.ttf").write_bytes(content)
    with pytest.raises(PrintError, match=r"x\.ttf is not a font"):
        Typesetter([], tmp_path / "x.ttf")


@pytest.mark.parametrize(
    ("word", "lines"),
    [
        ("Ice cream", ["Ice cream"]),
        ("Object oriented programming", ["Object oriented", "programming"]),
        ("Kindergartenkind", ["Kindergartenkind"]),
        ("W" * 40, ["W" * 20 + "-", "W" * 20]),
    ],
)
def test_phrases_break_between_words_and_words_only_as_a_last_resort(word, lines):
    assert [spelt(line) for line in Typesetter().word(word, 54, 14, 8).lines] == lines


def test_a_word_too_small_to_read_is_refused_by_name():
    with pytest.raises(PrintError, match=r"“W{40}” would be too small"):
        Typesetter().word("W" * 40, 30, 8, 5)


@given(
    st.text(min_size=1, max_size=40) | st.text("aW é-\u0301\u200dשب中1(", min_size=1, max_size=40)
)
def test_any_text_fits_with_real_glyphs_or_is_refused(text):
    try:
        typesetter = Typesetter([text])
        word, label = typesetter.word(text, 54, 14, 8), typesetter.label(text, 20, 3)
    except PrintError:
        return
    assert word.size >= MIN_WORD_SIZE
    assert word.height <= 14.001
    for block, width in ((word, 54.001), (label, 20.001)):
        assert all(line.width * block.size <= width for line in block.lines)
        assert all(glyph.number for line in block.lines for glyph in line.glyphs)
