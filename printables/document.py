"""A printout: pages that are drawn only when asked for, and the PDF made from them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from reportlab import rl_config
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from printables.brand import Brand
from printables.geometry import Paper
from printables.language import Language, current, using
from printables.pen import Drawing, Pen
from printables.typesetter import Typesetter

# ASCII 85 makes every stream a quarter larger, and is encoded in pure Python.
rl_config.useA85 = 0


class Page(NamedTuple):
    paper: Paper
    draw: Drawing
    bookmark: str = ""
    # The sizes of the rectangles that are cut from it.
    trims: tuple[tuple[float, float], ...] = ()


@dataclass(frozen=True)
class Printout:
    title: str
    pages: Sequence[Page]
    typesetter: Typesetter
    # What the print dialogue is asked to choose, in PDF's words.
    duplex: str | None = None
    brand: Brand = field(default_factory=Brand)
    # Pages are drawn later, perhaps for a reader of another language.
    language: Language = field(default_factory=current)

    def pdf(self, pages: Iterable[Page] | None = None) -> bytes:
        """All the pages, or those given. The same printout always gives the same bytes."""
        canvas = Canvas("", invariant=True, pageCompression=True, lang=self.language.code)
        canvas.setTitle(self.title)
        canvas.setAuthor("")
        canvas.setSubject("")
        canvas.setCreator("Spymaster")
        canvas.setViewerPreference("PrintScaling", "None")
        canvas.setViewerPreference("Duplex", self.duplex or "Simplex")
        pen = Pen(canvas, self.typesetter, self.brand)
        for number, page in enumerate(self.pages if pages is None else pages):
            canvas.setPageSize((page.paper.width * mm, page.paper.height * mm))
            if page.bookmark:
                canvas.bookmarkPage(str(number))
                canvas.addOutlineEntry(page.bookmark, str(number))
            with using(self.language), pen.at(0, 0, scale=mm):
                page.draw(pen)
            canvas.showPage()
        pen.glyphs.embed(canvas._doc)  # type: ignore[attr-defined]
        pdf: bytes = canvas.getpdfdata()  # type: ignore[no-untyped-call]
        return pdf
