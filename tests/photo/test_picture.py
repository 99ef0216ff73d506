import struct
import zlib

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ExifTags, Image

from tests.support.photos import saved
from webapp.errors import InputError
from webapp.photo.picture import WORKING_SIDE, decode, stretch

Turn = Image.Transpose


def marked():
    """White, with a black top left corner."""
    image = Image.new("RGB", (96, 64), "white")
    image.paste("black", (0, 0, 32, 32))
    return image


def is_marked(picture):
    return np.abs(picture.astype(int) - np.asarray(marked())).mean() < 4


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "AVIF"])
@pytest.mark.parametrize(
    ("orientation", "stored"),
    [(2, Turn.FLIP_LEFT_RIGHT), (3, Turn.ROTATE_180), (6, Turn.ROTATE_90), (8, Turn.ROTATE_270)],
)
def test_a_picture_is_turned_as_its_exif_says(kind, orientation, stored):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    assert is_marked(decode(saved(marked().transpose(stored), kind, exif=exif)))


@pytest.mark.parametrize(
    ("mode", "kind"), [("L", "JPEG"), ("CMYK", "JPEG"), ("P", "PNG"), ("1", "PNG"), ("LA", "PNG")]
)
def test_every_colour_mode_gives_the_same_pixels(mode, kind):
    assert is_marked(decode(saved(marked().convert(mode), kind)))


@pytest.mark.parametrize("width", [50, 9000])
def test_sixteen_bits_are_scaled_and_not_clipped(width):
    grey = Image.fromarray(np.full((40, width), 100 * 256, np.uint16))
    assert (decode(saved(grey, "PNG")) == 100).all()


def test_what_is_transparent_becomes_white():
    image = Image.new("RGBA", (96, 64))
    image.paste("black", (0, 0, 32, 32))
    assert is_marked(decode(saved(image, "PNG")))


def test_a_50_megapixel_photo_comes_out_small():
    assert decode(saved(Image.new("L", (8160, 6120)))).shape == (1500, WORKING_SIDE, 3)


def claiming(kind, side, **options):
    """A small file whose header claims a size."""
    file = bytearray(saved(marked(), kind, **options))
    if kind == "PNG":
        file[16:24] = struct.pack(">II", side, side)
        file[29:33] = struct.pack(">I", zlib.crc32(file[12:29]))
    else:
        at = file.index(b"\xff\xc2" if options else b"\xff\xc0") + 5
        file[at : at + 4] = struct.pack(">HH", side, side)
    return bytes(file)


@pytest.mark.parametrize(
    "photo",
    [
        *(claiming("PNG", side) for side in (8100, 10_000, 100_000)),
        claiming("JPEG", 15_000),
        claiming("JPEG", 8100, progressive=True),
    ],
    ids=len,
)
def test_too_many_pixels_are_refused_from_the_header(photo):
    with pytest.raises(InputError, match=r"too many pixels: over (64|210) million"):
        decode(photo)


@pytest.mark.parametrize("photo", [b"", b"words", b"%PDF-1.4", saved(marked())[:-60]], ids=len)
def test_what_is_not_a_whole_picture_is_refused(photo):
    with pytest.raises(InputError, match="not a picture"):
        decode(photo)


@settings(max_examples=80)
@given(
    st.sampled_from(["JPEG", "PNG", "WEBP"]),
    st.lists(st.tuples(st.integers(0, 700), st.integers(0, 255)), max_size=4),
)
def test_a_damaged_file_is_decoded_or_refused(kind, damage):
    file = bytearray(saved(marked(), kind))
    for at, byte in damage:
        file[at % len(file)] = byte
    try:
        picture = decode(bytes(file))
    except InputError:
        assert damage
    else:
        assert picture.shape[2] == 3
        assert max(picture.shape) <= WORKING_SIDE


def test_stretching_restores_faint_letters_but_not_grain():
    faint, grain = (np.asarray(marked()) // 255 * step + 150 for step in (50, 4))
    assert is_marked(stretch(faint))
    assert np.ptp(stretch(grain)) < 30
