"""A photo of the table becomes its grid of words. Importing this needs no extra; reading does."""

from dataclasses import dataclass
from importlib.util import find_spec

from webapp.errors import InputError, how_to_install
from webapp.language import _

SIDE = 5
MAX_PHOTO_MB = 30
MAX_PHOTO_BYTES = MAX_PHOTO_MB * 1024 * 1024
MAX_MEGAPIXELS = 64
# A JPEG decodes at a fraction of its size, so even a 200-megapixel camera costs little.
MAX_JPEG_MEGAPIXELS = 210
HOW_TO_INSTALL = f"Reading photos needs the photo extra. {how_to_install('photo')}"


@dataclass(frozen=True)
class Cell:
    """One place on the table. A covered or unread card has no word."""

    word: str = ""
    doubtful: bool = False


def too_many_bytes() -> str:
    return _("That file is over {limit} MB. Use a smaller photo.", limit=MAX_PHOTO_MB)


# In English, for older callers.
TOO_MANY_BYTES = too_many_bytes()


def available() -> bool:
    """Whether the extra is installed. Imports none of it."""
    return all(find_spec(name) for name in ("rapidocr", "onnxruntime"))


def read_board(photo: bytes) -> list[Cell]:
    """The 25 cells in a picture file, row by row."""
    if not available():
        raise InputError(HOW_TO_INSTALL)
    if len(photo) > MAX_PHOTO_BYTES:
        raise InputError(too_many_bytes())
    # Imported late: these need the extra, and take a second to load.
    from webapp.photo.picture import decode
    from webapp.photo.table import read_table

    return read_table(decode(photo))
