"""Shaped glyphs as searchable PDF text.

Reportlab's own fonts are addressed by character, are shared between threads, and refuse CFF
outlines, which most Chinese and Japanese fonts have. So each document gets Type 3 fonts of its
own, holding the outlines of just the glyphs it uses.
"""

from typing import Any

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFStream, PDFZCompress

from printables.fonts import EM, Font
from printables.shaping import Line

CODES_PER_FONT = 256
Point = tuple[float, float]


class GlyphTable:
    """Gives each glyph a font and a code as it is first used."""

    def __init__(self) -> None:
        self._slots: dict[tuple[Font, int, str], tuple[int, int, int]] = {}

    def operators(self, line: Line) -> str:
        """Text operators that set the line at a size of one."""
        parts, current, pen = [], None, 0
        for font, number, text, x, y in line.glyphs:
            if (font, number, text) not in self._slots:
                place = divmod(len(self._slots), CODES_PER_FONT)
                self._slots[font, number, text] = *place, font.shaper.get_glyph_h_advance(number)
            subset, code, advance = self._slots[font, number, text]
            if (subset, y) != current:
                parts.append(f"{']TJ' if current else ''}/T{subset} 1 Tf {y / EM:g} Ts[")
                current = subset, y
            parts.append(f"{pen - x or ''}<{code:02x}>")
            pen = x + advance
        return "".join(parts).replace("><", "") + "]TJ" if parts else ""

    def embed(self, document: Any) -> None:
        glyphs = list(self._slots)
        for subset, start in enumerate(range(0, len(glyphs), CODES_PER_FONT)):
            font = _type3_font(glyphs[start : start + CODES_PER_FONT])
            document.idToObject["BasicFonts"].dict[f"T{subset}"] = document.Reference(font)


def _type3_font(glyphs: list[tuple[Font, int, str]]) -> PDFDictionary:
    names = [f"g{code}" for code in range(len(glyphs))]
    widths = [font.shaper.get_glyph_h_advance(number) for font, number, _ in glyphs]
    drawings = {
        name: _stream(f"{width} 0 d0 {_Outline(font, number)}")
        for name, width, (font, number, _) in zip(names, widths, glyphs, strict=True)
    }
    differences = PDFArray([0, *(f"/{name}" for name in names)])
    return PDFDictionary(
        {
            "Type": "/Font",
            "Subtype": "/Type3",
            "FontBBox": PDFArray([-EM, -EM, 3 * EM, 2 * EM]),
            "FontMatrix": PDFArray([1 / EM, 0, 0, 1 / EM, 0, 0]),
            "FirstChar": 0,
            "LastChar": len(glyphs) - 1,
            "Widths": PDFArray(widths),
            "Encoding": PDFDictionary({"Type": "/Encoding", "Differences": differences}),
            "CharProcs": PDFDictionary(drawings),
            "ToUnicode": _stream(_unicode_map([text for *_, text in glyphs])),
        }
    )


def _unicode_map(texts: list[str]) -> str:
    # A glyph with no text of its own reads as a word joiner, which shows as nothing.
    targets = ((text or "\u2060").encode("utf-16-be").hex() for text in texts)
    entries = "".join(
        f"1 beginbfchar <{code:02x}> <{target}> endbfchar\n" for code, target in enumerate(targets)
    )
    return (
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n"
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def\n"
        f"1 begincodespacerange <00> <ff> endcodespacerange\n{entries}"
        "endcmap CMapName currentdict /CMap defineresource pop end end"
    )


def _stream(content: str) -> PDFStream:
    return PDFStream(content=content, filters=[PDFZCompress])


class _Outline:
    """A glyph as PDF path operators. HarfBuzz calls the methods, by fontTools' pen protocol."""

    def __init__(self, font: Font, number: int) -> None:
        self._parts: list[str] = []
        self._at: Point = (0, 0)
        font.shaper.draw_glyph_with_pen(number, self)

    def __str__(self) -> str:
        return " ".join([*self._parts, "f"]) if self._parts else ""

    def moveTo(self, point: Point) -> None:  # noqa: N802
        self._add("m", point)

    def lineTo(self, point: Point) -> None:  # noqa: N802
        self._add("l", point)

    def curveTo(self, *points: Point) -> None:  # noqa: N802
        self._add("c", *points)

    def qCurveTo(self, control: Point, end: Point) -> None:  # noqa: N802
        handles = (((x + 2 * control[0]) / 3, (y + 2 * control[1]) / 3) for x, y in (self._at, end))
        self._add("c", *handles, end)

    def closePath(self) -> None:  # noqa: N802
        self._parts.append("h")

    def _add(self, operator: str, *points: Point) -> None:
        self._parts += [*(f"{x:.0f} {y:.0f}" for x, y in points), operator]
        self._at = points[-1]
