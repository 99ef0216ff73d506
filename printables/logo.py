"""A user's logo: told by its content, limited, and made into a small plain picture."""

import warnings
from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageOps

from printables.errors import PrintError
from printables.language import N_

MAX_LOGO_BYTES = 2_000_000
MAX_LOGO_PIXELS = 16_000_000
# 300 dots an inch at 55 mm, the widest a logo is printed. Even noise of this size stays under
# MAX_LOGO_BYTES, so a cleaned logo can always be read again.
SIDE = 660
# A progressive JPEG has about ten scans. Each costs a pass over the whole picture.
MAX_SCANS = 100
START_OF_SCAN = b"\xff\xda"
NOT_A_LOGO = N_("The logo must be a PNG, JPEG or SVG file. This one is something else, or damaged.")


class Logo(NamedTuple):
    # A PNG with nothing in it but pixels.
    data: bytes
    width: int
    height: int
    # Light ink on a clear ground, which would vanish on paper.
    is_pale: bool = False


def read_logo(data: bytes) -> Logo:
    if len(data) > MAX_LOGO_BYTES:
        raise PrintError(N_("A logo can be at most {size} MB."), size=MAX_LOGO_BYTES // 10**6)
    if not data.startswith((b"\x89PNG", b"\xff\xd8")):
        # Imported here because it checks embedded pictures with this module.
        from printables.svg_logo import svg_as_png

        data = svg_as_png(data, 2 * SIDE)
    picture = _trimmed(open_picture(data))
    picture.thumbnail((SIDE, SIDE), Image.Resampling.LANCZOS)
    picture.info.clear()
    png = BytesIO()
    picture.save(png, "PNG")
    return Logo(png.getvalue(), *picture.size, _is_pale(picture))


def open_picture(data: bytes, most_pixels: int = MAX_LOGO_PIXELS) -> Image.Image:
    """A PNG or JPEG, upright and in RGBA. Its size is checked before any pixel is decoded."""
    too_large = PrintError(
        N_("A logo can have at most {count} million pixels."), count=MAX_LOGO_PIXELS // 10**6
    )
    try:
        with warnings.catch_warnings(action="ignore"):
            picture: Image.Image = Image.open(BytesIO(data), formats=("PNG", "JPEG"))
            if picture.width * picture.height > most_pixels:
                raise too_large
            if picture.format != "PNG" and data.count(START_OF_SCAN) > MAX_SCANS:
                raise PrintError(NOT_A_LOGO)
            ImageOps.exif_transpose(picture, in_place=True)
            if picture.mode == "I;16":
                # Converting would clip 16-bit grey to white, not scale it.
                picture = picture.point(lambda level: level / 257)
            return picture.convert("RGBA")
    except PrintError:
        raise
    except Image.DecompressionBombError:
        raise too_large from None
    except Exception:
        # Pillow raises many kinds of error for damaged files.
        raise PrintError(NOT_A_LOGO) from None


def _trimmed(picture: Image.Image) -> Image.Image:
    """Without the clear margin that many logos come with."""
    inked = picture.getbbox()
    if inked is None:
        raise PrintError(N_("The logo is blank."))
    return picture.crop(inked)


def _is_pale(picture: Image.Image) -> bool:
    """Whether it has a clear ground, and nine tenths of its ink are nearly white."""
    inked = picture.getchannel("A").point(lambda alpha: 255 * (alpha > 127))
    levels = picture.convert("L").histogram(inked)
    has_clear_ground = sum(levels) < 0.98 * picture.width * picture.height
    return has_clear_ground and sum(levels[215:]) > 0.9 * sum(levels)
