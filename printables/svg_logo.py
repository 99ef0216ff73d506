"""An SVG logo as pixels. It may name nothing outside itself, and is drawn against a clock."""

import binascii
import re
import subprocess
import sys
from base64 import b64decode
from itertools import count
from xml.etree import ElementTree
from xml.parsers import expat

from printables.errors import PrintError
from printables.fonts import BUNDLED
from printables.language import N_
from printables.logo import MAX_LOGO_PIXELS, NOT_A_LOGO, open_picture

SVG = "{http://www.w3.org/2000/svg}"
# Shapes drawn, counting each reuse. A detailed coat of arms has a few thousand.
MAX_SHAPES = 20_000
# Each level can cost the renderer a layer as large as the picture.
MAX_DEPTH = 32
MAX_SECONDS = 8
EMBEDDED = re.compile(r"data:image/(?:png|jpe?g);base64,(.*)", re.DOTALL)
OUTSIDE_STYLE = re.compile(r"""@import|url\((?![\s'"]*(#|data:))""", re.IGNORECASE)
TOO_INTRICATE = N_("This SVG logo is too intricate. Save it as a PNG, and use that.")
REFERS_OUTSIDE = N_("This SVG logo refers to other files. Save it as a PNG, and use that.")
# In a process of its own, so that a slow or crashing renderer can be stopped and survived.
RENDER = """
import sys, resvg_py
if sys.platform == "linux":
    import resource
    resource.setrlimit(resource.RLIMIT_DATA, (400_000_000, 400_000_000))
side, fonts = int(sys.argv[1]), sys.argv[2]
families = {f"{kind}_family": "DejaVu Sans" for kind in ("font", "serif", "sans_serif")}
sys.stdout.buffer.write(resvg_py.svg_to_bytes(
    sys.stdin.buffer.read().decode(), width=side, height=side, dpi=96,
    skip_system_fonts=True, font_dirs=[fonts], **families))
"""


def svg_as_png(data: bytes, side: int) -> bytes:
    """The picture, scaled to fit a square of this many pixels."""
    root = _parse(data)
    _check_references(root)
    _check_size(root)
    command = [sys.executable, "-P", "-c", RENDER, str(side), str(BUNDLED)]
    # Written out afresh, so the renderer sees exactly what was checked.
    svg: bytes = ElementTree.tostring(root, "utf-8")
    try:
        child = subprocess.run(command, input=svg, capture_output=True, timeout=MAX_SECONDS)
    except subprocess.TimeoutExpired:
        raise PrintError(TOO_INTRICATE) from None
    if child.returncode:
        raise PrintError(NOT_A_LOGO if child.returncode == 1 else TOO_INTRICATE)
    return child.stdout


def _parse(data: bytes) -> ElementTree.Element:
    def check_entity(_name: str, _is_parameter: bool, value: str | None, *_rest: object) -> None:
        # Illustrator names its namespaces with short entities. Any other kind can read a file, or
        # expand without end.
        if value is None:
            raise PrintError(REFERS_OUTSIDE)
        if "&" in value or len(value) * data.count(b"&") > len(data):
            raise PrintError(TOO_INTRICATE)

    def count_shape(*_tag: object) -> None:
        if next(shapes) > MAX_SHAPES:
            raise PrintError(TOO_INTRICATE)

    scout, shapes = expat.ParserCreate(), count(1)
    scout.StartElementHandler = count_shape
    scout.EntityDeclHandler = check_entity
    try:
        scout.Parse(data.lstrip(), True)
        root = ElementTree.fromstring(data.lstrip())
    except PrintError:
        raise
    except (expat.ExpatError, ElementTree.ParseError, LookupError, ValueError):
        raise PrintError(NOT_A_LOGO) from None
    if root.tag == "svg":
        root.set("xmlns", SVG.strip("{}"))
    elif root.tag != f"{SVG}svg":
        raise PrintError(NOT_A_LOGO)
    return root


def _links(element: ElementTree.Element) -> list[str]:
    return [value for name, value in element.items() if name.rpartition("}")[2] == "href"]


def _check_references(root: ElementTree.Element) -> None:
    pixels_left = MAX_LOGO_PIXELS
    for element in root.iter():
        kind = element.tag.rpartition("}")[2]
        if any(map(OUTSIDE_STYLE.search, [element.text or "", *element.attrib.values()])):
            raise PrintError(REFERS_OUTSIDE)
        # A hyperlink is never followed.
        for link in _links(element) if kind != "a" else ():
            if embedded := EMBEDDED.fullmatch(link):
                try:
                    picture = open_picture(b64decode(embedded[1]), pixels_left)
                except (binascii.Error, UnicodeError):
                    raise PrintError(NOT_A_LOGO) from None
                pixels_left -= picture.width * picture.height
            # To the renderer, a picture called "#x" is a file of that name.
            elif not link.startswith("#") or kind in ("image", "feImage"):
                raise PrintError(REFERS_OUTSIDE)


def _check_size(root: ElementTree.Element) -> None:
    """Walk it as the renderer will, following each reuse."""
    named = {f"#{element.get('id')}": element for element in root.iter()}
    waiting, shapes = [(root, 1)], 1
    while waiting:
        element, depth = waiting.pop()
        parts = [*element, *(named[link] for link in _links(element) if link in named)]
        shapes += len(parts)
        if shapes > MAX_SHAPES or depth > MAX_DEPTH:
            raise PrintError(TOO_INTRICATE)
        waiting += [(part, depth + 1) for part in parts]
