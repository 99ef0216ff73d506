"""One page of a printout as a picture."""

from io import BytesIO
from threading import Lock

import pypdfium2

from printables.document import Printout

PREVIEW_DPI = 110
# PDFium is not thread-safe, even across documents.
PDFIUM = Lock()


def preview_png(printout: Printout, page: int) -> bytes:
    """The page with this number, counting from 1. No other page is drawn."""
    pdf = printout.pdf([printout.pages[page - 1]])
    with PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        bitmap = document[0].render(scale=PREVIEW_DPI / 72)
        picture = bitmap.to_pil().copy()
        bitmap.close()
    png = BytesIO()
    picture.save(png, "PNG", compress_level=3)
    return png.getvalue()
