"""Reading a PDF as a printer and a phone would. Lengths are millimetres from the bottom left."""

import unicodedata
from functools import cached_property
from math import hypot

import numpy as np
import pypdfium2
import zxingcpp

from printables.geometry import Box
from printables.style import COLOURS

MM = 72 / 25.4
ROLE_COLOURS = {role: tuple(bytes.fromhex(colour[1:])) for role, colour in COLOURS.items()}


def read_pdf(pdf):
    """The pages of a PDF, given as bytes, a path or a printout."""
    document = pypdfium2.PdfDocument(pdf.pdf() if hasattr(pdf, "pdf") else pdf)
    return [PdfPage(page) for page in document]


def holds(outer, inner, slack=0.05):
    return (
        outer.x - slack <= inner.x <= inner.right <= outer.right + slack
        and outer.y - slack <= inner.y <= inner.top <= outer.top + slack
    )


def _box(left, bottom, right, top):
    return Box(left / MM, bottom / MM, (right - left) / MM, (top - bottom) / MM)


def reading_order(box):
    return -round(box.top), box.x


class PdfPage:
    def __init__(self, page, dpi=150):
        self.page = page
        self.dots = dpi / 25.4
        self.box = _box(0, 0, *page.get_size())

    @cached_property
    def picture(self):
        return self.page.render(scale=self.dots / MM).to_pil().convert("RGB")

    @cached_property
    def _text(self):
        return self.page.get_textpage()

    @property
    def text(self):
        return self._text.get_text_range()

    def text_in(self, box):
        return self._text.get_text_bounded(box.x * MM, box.y * MM, box.right * MM, box.top * MM)

    @cached_property
    def letters(self):
        """The box around each character's ink."""
        indices = range(self._text.count_chars())
        inked = (at for at in indices if self._text.get_text_range(at, 1).strip())
        return [_box(*self._text.get_charbox(at)) for at in inked]

    @cached_property
    def objects(self):
        return list(self.page.get_objects(textpage=self._text))

    def shapes(self, width, height, slack=0.3):
        """The outlines of this size, in reading order."""
        fits = (box for box in self._outlines if abs(box.width - width) <= slack)
        return sorted((box for box in fits if abs(box.height - height) <= slack), key=reading_order)

    @cached_property
    def _outlines(self):
        found = []
        for item in self.objects:
            if item.type == pypdfium2.raw.FPDF_PAGEOBJ_PATH:
                # Bounds allow for a stroke's whole width on either side.
                weight = pypdfium2.raw.c_float()
                fill, stroked = pypdfium2.raw.c_int(), pypdfium2.raw.c_int()
                pypdfium2.raw.FPDFPath_GetDrawMode(item, fill, stroked)
                pypdfium2.raw.FPDFPageObj_GetStrokeWidth(item, weight)
                spread = weight.value * abs(item.get_matrix().a) * bool(stroked.value)
                left, bottom, right, top = item.get_bounds()
                bounds = left + spread, bottom + spread, right - spread, top - spread
                while item := item.container:
                    bounds = item.get_matrix().on_rect(*bounds)
                found.append(_box(*bounds))
        return found

    def _placed(self, kind):
        """Each object of this kind, its bounds, and how much the forms around it enlarge it."""
        for item in self.objects:
            if item.type == kind:
                bounds, scale, form = item.get_bounds(), 1, item
                while form := form.container:
                    matrix = form.get_matrix()
                    bounds, scale = matrix.on_rect(*bounds), scale * hypot(matrix.a, matrix.b)
                yield item, _box(*bounds), scale

    @property
    def dashed_lines(self):
        found = []
        for item, _bounds, _scale in self._placed(pypdfium2.raw.FPDF_PAGEOBJ_PATH):
            if pypdfium2.raw.FPDFPageObj_GetDashCount(item):
                points = []
                for index in range(pypdfium2.raw.FPDFPath_CountSegments(item)):
                    x, y = pypdfium2.raw.c_float(), pypdfium2.raw.c_float()
                    segment = pypdfium2.raw.FPDFPath_GetPathSegment(item, index)
                    pypdfium2.raw.FPDFPathSegment_GetPoint(segment, x, y)
                    points.append(item.get_matrix().on_point(x.value, y.value))
                for ends in zip(points[::2], points[1::2], strict=True):
                    across, up = map(sorted, zip(*ends, strict=True))
                    found.append(_box(across[0], up[0], across[1], up[1]))
        return found

    @cached_property
    def lines(self):
        """The box around each line of text, and the size of its type."""
        found = []
        for item, box, scale in self._placed(pypdfium2.raw.FPDF_PAGEOBJ_TEXT):
            # An Arabic vowel mark is set apart from its letter, but is no line of its own.
            if (text := item.extract().strip()) and all(map(unicodedata.combining, text)):
                continue
            across, up = map(abs, item.get_matrix().get()[:2])
            # A stamp's tilt makes the box taller than its line.
            rise = box.width * up / across if up < across else 0
            level = box.band(rise / 2, box.height - rise)
            found.append((level, scale * hypot(across, up) / MM))
        return found

    @property
    def images(self):
        return [box for _item, box, _scale in self._placed(pypdfium2.raw.FPDF_PAGEOBJ_IMAGE)]

    def colours(self, box):
        part = self.crop(box)
        return {f"#{bytes(rgb).hex()}" for _count, rgb in part.getcolors(part.width * part.height)}

    def crop(self, box):
        edges = box.x, self.box.top - box.top, box.right, self.box.top - box.y
        return self.picture.crop([round(edge * self.dots) for edge in edges])

    def qr_codes(self, box=None):
        picture = self.crop(box or self.box)
        found = zxingcpp.read_barcodes(picture, formats=zxingcpp.BarcodeFormat.QRCode)
        return [code.text for code in found]

    def role_at(self, x, y):
        """The role whose colour is printed at this point, or None."""
        pixel = np.array(self.picture.getpixel((x * self.dots, (self.box.top - y) * self.dots)))
        near = (role for role, rgb in ROLE_COLOURS.items() if abs(pixel - rgb).max() < 12)
        return next(near, None)

    def roles(self, cells):
        """The colour of each cell, taken from beside its symbol."""
        return [self.role_at(cell.x + 1.2, cell.top - 1.6) for cell in cells]
