"""QR codes as one vector path."""

import re
from functools import cache
from typing import Literal

import qrcode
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
# Searching all eight masks takes four times as long, and readers do not need it.
MASK = 2
DARK_RUN = re.compile(b"\x01+")


def qr_side(text: str) -> float:
    """The least room the text's QR code needs, with its quiet zone."""
    return (17 + 4 * _version(QRData(text)) + 2 * QUIET_MODULES) * MIN_MODULE


def draw_qr(pen: Pen, text: str, box: Box) -> None:
    """Fill a square box with the code and its quiet zone."""
    data = QRData(text)
    code = qrcode.QRCode(_version(data), LEVEL, mask_pattern=MASK)
    code.add_data(data)
    code.make(fit=False)
    runs = [
        f"{start} {y} {end - start} 1 re"
        for y, row in enumerate(code.modules[::-1])
        for start, end in map(re.Match.span, DARK_RUN.finditer(bytes(row)))  # type: ignore[arg-type]
    ]
    side = code.modules_count + 2 * QUIET_MODULES
    module = box.width / side
    with pen.at(box.x + QUIET_MODULES * module, box.y + QUIET_MODULES * module, scale=module):
        pen.path(f"-{QUIET_MODULES} -{QUIET_MODULES} {side} {side} re", fill=WHITE)
        pen.path(" ".join(runs), fill=BLACK)


def _version(data: QRData) -> int:
    # Encoded in one piece, text needs room by its length and mode, whatever its letters.
    return _smallest_version(len(data), data.mode)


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
