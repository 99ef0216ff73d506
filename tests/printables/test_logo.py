import struct
import zlib
from base64 import b64encode
from contextlib import suppress
from io import BytesIO

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from printables import svg_logo
from printables.errors import PrintError
from printables.logo import MAX_LOGO_BYTES, SIDE, read_logo
from tests.support.paper import picture_file, printout
from tests.support.pdf import read_pdf

MAGENTA = '<rect width="60" height="40" fill="#f0f"/>'


def svg(body=MAGENTA, before="", size='viewBox="0 0 60 40"'):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"{before}<svg {spaces} {size}>{body}</svg>".encode()


def embedded(data, kind="png"):
    address = f"data:image/{kind};base64,{b64encode(data).decode()}"
    return f'<image width="60" height="40" href="{address}"/>'


def claiming(width, height):
    """A small PNG whose header gives this size."""
    png = picture_file()
    header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


def pixels(logo):
    return Image.open(BytesIO(logo.data))


GOOD = {
    "PNG": picture_file(),
    "palette PNG": picture_file(mode="P", colour=(255, 0, 255)),
    "JPEG": picture_file("JPEG"),
    "progressive JPEG": picture_file("JPEG", progressive=True),
    "CMYK JPEG": picture_file("JPEG", mode="CMYK", colour=(0, 255, 0, 0)),
    "SVG": svg(),
    "SVG in millimetres": svg(size='width="6mm" height="4mm" viewBox="0 0 60 40"'),
    "SVG with a byte order mark": svg(before='\ufeff<?xml version="1.0"?>'),
    "SVG in UTF-16": svg().decode().encode("utf-16"),
    "SVG with no namespace": f'<svg viewBox="0 0 60 40">{MAGENTA}</svg>'.encode(),
    "SVG with a style sheet": svg(
        '<style>.a{fill:#f0f}</style><path class="a" d="M0 0h60v40H0z"/>'
    ),
    "SVG that reuses a shape": svg(f'<defs><g id="a">{MAGENTA}</g></defs><use xlink:href="#a"/>'),
    "SVG with Illustrator's entities": svg(
        '<rect width="60" height="40" fill="&ink;"/>', '<!DOCTYPE svg [<!ENTITY ink "#f0f">]>'
    ),
    "SVG around a PNG": svg(embedded(picture_file())),
}
NESTED = "".join(
    f'<g id="a{level + 1}">' + f'<use href="#a{level}"/>' * 10 + "</g>" for level in range(9)
)
BAD = {
    "empty": (b"", "PNG, JPEG or SVG"),
    "GIF": (picture_file("GIF"), "PNG, JPEG or SVG"),
    "PDF": (picture_file("PDF"), "PNG, JPEG or SVG"),
    "web page": (b"<html><svg/></html>", "PNG, JPEG or SVG"),
    "text after a PNG's signature": (b"\x89PNG\r\n\x1a\nhello", "damaged"),
    "half a PNG": (picture_file(size=(300, 300))[:200], "damaged"),
    "half an SVG": (svg()[:-9], "damaged"),
    "endless scans": (GOOD["progressive JPEG"] + b"\xff\xda" * 200, "damaged"),
    "too many bytes": (picture_file() + bytes(MAX_LOGO_BYTES), "at most 2 MB"),
    "too many pixels": (claiming(4001, 4000), "16 million pixels"),
    "far too many pixels": (claiming(60_000, 60_000), "16 million pixels"),
    "too many pixels in an SVG": (svg(embedded(claiming(5000, 5000))), "16 million pixels"),
    "clear": (picture_file(mode="RGBA", colour=(0, 0, 0, 0)), "blank"),
    "an SVG of nothing": (svg(""), "blank"),
    "an SVG in an SVG": (svg(embedded(svg(), "svg+xml")), "other files"),
    "an SVG that says it is a PNG": (svg(embedded(svg())), "damaged"),
    "reuse without end": (svg('<g id="a"><use href="#a"/></g>'), "too intricate"),
    "too many shapes": (svg("<g/>" * 400_000), "too intricate"),
    "a billion shapes": (svg(f'<g id="a0">{MAGENTA}</g>{NESTED}'), "too intricate"),
    "entities within entities": (
        svg("&b;", '<!DOCTYPE svg [<!ENTITY a "x"><!ENTITY b "&a;&a;">]>'),
        "too intricate",
    ),
}


@pytest.mark.parametrize("data", GOOD.values(), ids=GOOD)
def test_logos_as_programs_save_them_keep_their_shape_and_colour(data):
    logo = read_logo(data)
    assert logo.width / logo.height == pytest.approx(1.5, abs=0.02)
    middle = pixels(logo).getpixel((logo.width // 2, logo.height // 2))
    assert middle == pytest.approx((255, 0, 255, 255), abs=4)


@pytest.mark.parametrize(("data", "cause"), BAD.values(), ids=BAD)
def test_a_huge_broken_or_disguised_logo_is_refused_with_its_cause(data, cause):
    with pytest.raises(PrintError, match=cause):
        read_logo(data)


@pytest.mark.parametrize(
    ("body", "before"),
    [
        ('<image width="60" height="40" href="FILE"/>', ""),
        ('<image width="60" height="40" xlink:href="FILE"/>', ""),
        ('<filter id="f"><feImage href="FILE"/></filter>', ""),
        ('<use href="FILE#a"/>', ""),
        ('<style>@import "FILE";</style>', ""),
        ('<rect style="fill: URL( FILE )"/>', ""),
        ("<text>&a;</text>", '<!DOCTYPE svg [<!ENTITY a SYSTEM "FILE">]>'),
    ],
)
def test_an_svg_may_name_no_other_file(tmp_path, body, before):
    other = tmp_path / "other.png"
    other.write_bytes(picture_file())
    with pytest.raises(PrintError, match="refers to other files"):
        read_logo(svg(MAGENTA + body, before).replace(b"FILE", bytes(other)))


def test_an_svg_that_draws_too_slowly_is_stopped(monkeypatch):
    monkeypatch.setattr(svg_logo, "MAX_SECONDS", 0.001)
    with pytest.raises(PrintError, match="too intricate"):
        read_logo(svg())


def test_a_photo_is_turned_upright_and_loses_its_notes():
    exif = Image.Exif()
    exif[0x0112], exif[0x010E] = 6, "taken at home"
    logo = read_logo(picture_file("JPEG", exif=exif))
    assert (logo.width, logo.height) == (40, 60)
    assert b"taken at home" not in logo.data


def test_even_noise_is_kept_small_enough_to_be_read_again():
    noise = np.random.default_rng(1).integers(1, 256, (SIDE, SIDE, 4), dtype=np.uint8)
    file = BytesIO()
    Image.fromarray(noise).save(file, "PNG")
    logo = read_logo(file.getvalue())
    assert read_logo(logo.data) == logo


def test_white_ink_on_a_clear_ground_is_pale_and_a_white_ground_is_not():
    assert read_logo(svg('<circle cx="30" cy="20" r="20" fill="#fff"/>')).is_pale
    assert not read_logo(picture_file(colour="white")).is_pale


@pytest.mark.parametrize("size", [(60, 40), (3000, 1), (1, 3000)])
def test_a_logo_of_any_shape_is_on_every_sheet_of_the_box(size):
    choices = {"tuck_box": True, "word_cards": 25, "keys": 1}
    pages = read_pdf(printout(logo=picture_file(size=size), **choices))
    assert all(page.images for page in pages)


@st.composite
def damaged(draw, files):
    data = bytearray(draw(st.sampled_from(files)))
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.integers(0, len(data)))
        data[at : at + draw(st.integers(0, 4))] = draw(st.binary(max_size=4))
    return bytes(data)


@settings(max_examples=400)
@given(damaged(list(GOOD.values())))
def test_a_damaged_file_is_a_small_logo_or_is_refused(data):
    with suppress(PrintError):
        assert max(pixels(read_logo(data)).size) <= SIDE
