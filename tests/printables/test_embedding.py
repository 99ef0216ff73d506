from printables.document import Page, Printout
from printables.geometry import PAPERS, Box
from printables.typesetter import Typesetter
from tests.support.pdf import read_pdf


def page_of(lines):
    def draw(pen):
        for row, line in enumerate(lines):
            pen.text(line, Box(10, 280 - row * 10, 190, 10), 6)

    return read_pdf(Printout("", [Page(PAPERS["a4"], draw)], Typesetter(lines)))[0]


def test_more_glyphs_than_one_pdf_font_holds_are_all_drawn_and_searchable():
    lines = ["".join(map(chr, range(start, start + 25))) for start in range(0x4E20, 0x5078, 25)]
    page = page_of(lines)
    assert page.text.split() == lines
    assert len({page.crop(box).tobytes() for box in page.letters}) == 600


def test_shaped_scripts_can_be_copied_out():
    assert page_of(["नमस्ते", "Ελλάδα"]).text.split() == ["नमस्ते", "Ελλάδα"]
