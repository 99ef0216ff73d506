"""QR codes as one vector path."""

import re
from typing import Any

import qrcode
from qrcode.exceptions import DataOverflowError

from printables.errors import PrintError
from printables.geometry import Box
from printables.pen import Pen
from printables.style import BLACK, WHITE

# In millimetres: the smallest module that home printers and phone cameras manage together.
MIN_MODULE = 0.6
QUIET_MODULES = 4
# Searching all eight masks takes four times as long, and readers do not need it.
MASK = 2
DARK_RUN = re.compile(b"\x01+")


def qr_side(text: str) -> float:
    """The least room the text's QR code needs, with its quiet zone."""
    return (17 + 4 * _sized(text).version + 2 * QUIET_MODULES) * MIN_MODULE


def draw_qr(pen: Pen, text: str, box: Box) -> None:
    """Fill a square box with the code and its quiet zone."""
    code = _sized(text)
    code.make(fit=False)
    runs = "".join(
        f"{run.start()} {y} {run.end() - run.start()} 1 re "
        for y, row in enumerate(code.modules[::-1])
        for run in DARK_RUN.finditer(bytes(map(bool, row)))
    )
    module = box.width / (code.modules_count + 2 * QUIET_MODULES)
    with pen.at(box.x + QUIET_MODULES * module, box.y + QUIET_MODULES * module, scale=module):
        side = code.modules_count + 2 * QUIET_MODULES
        pen.path(f"-{QUIET_MODULES} -{QUIET_MODULES} {side} {side} re", fill=WHITE)
        pen.path(runs, fill=BLACK)


def _sized(text: str) -> "qrcode.QRCode[Any]":
    code = qrcode.QRCode(error_correction=qrcode.ERROR_CORRECT_M, mask_pattern=MASK)
    # In one piece, so that the size depends on the text's length and not on its letters.
    code.add_data(text, optimize=0)
    try:
        code.best_fit()
    except (DataOverflowError, ValueError):
        raise PrintError("These words are too long to fit in a QR code. Shorten them.") from None
    return code
