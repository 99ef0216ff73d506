"""Pixels: a file decoded the right way up and no larger than we need, and pieces cut from it."""

import warnings
from collections.abc import Sequence
from io import BytesIO
from math import ceil

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps, JpegImagePlugin

from webapp.errors import InputError
from webapp.language import N_, _
from webapp.photo import MAX_JPEG_MEGAPIXELS, MAX_MEGAPIXELS

# Rows of blue-green-red pixels, as OpenCV and rapidocr have them.
Picture = NDArray[np.uint8]

WORKING_SIDE = 2000
JPEG_START = b"\xff\xd8\xff"
NOT_A_PICTURE = N_("That is not a picture we can open. Use a JPEG, PNG, WebP or AVIF photo.")
TOO_MANY_PIXELS = N_("That picture has too many pixels: over {limit} million. Use a smaller photo.")

# Pillow warns of odd EXIF, which does no harm, and of sizes that we refuse ourselves.
warnings.filterwarnings("ignore", module=r"PIL\.")


def decode(photo: bytes) -> Picture:
    try:
        with _open(photo) as image:
            shrink = min(1, WORKING_SIDE / max(image.size))
            image.draft("RGB", (ceil(image.width * shrink), ceil(image.height * shrink)))
            ImageOps.exif_transpose(image, in_place=True)
            is_deep = image.mode == "I;16"
            upright = image.point(lambda level: level / 256).convert("L") if is_deep else image
            upright.thumbnail((WORKING_SIDE, WORKING_SIDE), Image.Resampling.BICUBIC)
            see_through = upright.convert("RGBA")
    except InputError:
        raise
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise InputError(_(TOO_MANY_PIXELS, limit=MAX_MEGAPIXELS)) from None
    except Exception as error:  # A damaged file makes Pillow raise errors of almost any type.
        raise InputError(_(NOT_A_PICTURE)) from error
    on_white = Image.alpha_composite(Image.new("RGBA", see_through.size, "white"), see_through)
    return np.ascontiguousarray(np.asarray(on_white)[..., 2::-1])


def _open(photo: bytes) -> Image.Image:
    """Reads the header only."""
    image: Image.Image
    if photo.startswith(JPEG_START):
        # Image.open would refuse the largest cameras by a limit meant for decoding in full.
        image = JpegImagePlugin.JpegImageFile(BytesIO(photo))
        # A progressive JPEG is held whole in memory however small it is decoded.
        limit = MAX_MEGAPIXELS if image.info.get("progressive") else MAX_JPEG_MEGAPIXELS
    else:
        image = Image.open(BytesIO(photo), formats=("PNG", "WEBP", "AVIF"))
        limit = MAX_MEGAPIXELS
    if image.width * image.height > limit * 1_000_000:
        raise InputError(_(TOO_MANY_PIXELS, limit=limit))
    return image


def shrink(picture: Picture, scale: float) -> Picture:
    height, width = picture.shape[:2]
    size = max(1, round(width * scale)), max(1, round(height * scale))
    method = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
    return np.asarray(cv2.resize(picture, size, interpolation=method), np.uint8)


def cut(picture: Picture, corners: Sequence[complex], width: int, height: int) -> Picture:
    """A four-sided piece, made rectangular. Its corners run clockwise from the top left."""
    source = np.array([(corner.real, corner.imag) for corner in corners], np.float32)
    target = np.array([(0, 0), (width, 0), (width, height), (0, height)], np.float32)
    piece = cv2.warpPerspective(
        picture,
        cv2.getPerspectiveTransform(source, target),
        (width, height),
        flags=cv2.INTER_CUBIC,
        borderMode=cv2.BORDER_REPLICATE,
    )
    return np.asarray(piece, np.uint8)


def stretch(picture: Picture) -> Picture:
    """Grey at full contrast, which brings back letters that glare or shadow has washed out."""
    grey = np.asarray(cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY), float)
    darkest, lightest = np.percentile(grey, (1, 99))
    # The floor keeps the grain of a plain surface from being blown up into marks.
    levels = (grey - darkest) * 255 / max(lightest - darkest, 40)
    return np.dstack([levels.clip(0, 255).astype(np.uint8)] * 3)
