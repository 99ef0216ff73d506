"""QR codes as one vector path."""

import re
from functools import cache
from typing import Any, Literal

import qrcode
import zxingcpp
from qrcode.exceptions import DataOverflowError
from qrcode.util import QRData

from printables.errors import PrintError
from printables.geometry import Box
from printables.language import N_
from printables.pen import Pen
from printables.style import BLACK, WHITE

# In millimetres: the smallest module that home printers and phone cameras manage together.
MIN_MODULE = 0.6
QUIET_MODULES = 4
LEVEL = qrcode.ERROR_CORRECT_M
# Searching all eight masks takes longer, and readers do not need it.
MASK = 2
DARK_RUN = re.compile(b"\x00+")
# In bytes: the mark that says text is UTF-8.
ENCODING_MARK = 2


def qr_side(text: str) -> float:
    """The least room the text's QR code needs, with its quiet zone."""
    return (17 + 4 * _version(text) + 2 * QUIET_MODULES) * MIN_MODULE


def draw_qr(pen: Pen, text: str, box: Box, ground: str = WHITE) -> None:
    """Fill a square box with the code and its quiet zone."""
    # ZXing encodes many times faster than qrcode, which only says how large a code must be.
    options = {"ec_level": "M", "version": _version(text), "data_mask": MASK}
    code = zxingcpp.create_barcode(text, zxingcpp.BarcodeFormat.QRCode, **options)
    buffer: Any = code.to_image(add_quiet_zones=False)
    image = memoryview(buffer)
    count, pixels = len(image), image.tobytes()
    runs = [
        f"{start} {count - 1 - row} {end - start} 1 re"
        for row in range(count)
        for start, end in map(re.Match.span, DARK_RUN.finditer(pixels[row * count :][:count]))
    ]
    side = count + 2 * QUIET_MODULES
    module = box.width / side
    with pen.at(box.x + QUIET_MODULES * module, box.y + QUIET_MODULES * module, scale=module):
        pen.path(f"-{QUIET_MODULES} -{QUIET_MODULES} {side} {side} re", fill=ground or WHITE)
        pen.path(" ".join(runs), fill=BLACK)


def _version(text: str) -> int:
    # By length and mode alone, whatever its letters, so that all of a deck's codes are one size.
    data = QRData(text)
    return _smallest_version(len(data) + ENCODING_MARK * (not text.isascii()), data.mode)


@cache
def _smallest_version(length: int, mode: Literal[1, 2, 4]) -> int:
    code = qrcode.QRCode(error_correction=LEVEL)
    code.add_data(QRData("1" * length, mode))
    try:
        return code.best_fit()
    except (DataOverflowError, ValueError):
        raise PrintError(
            N_("These words are too long to fit in a QR code. Shorten them.")
        ) from None
