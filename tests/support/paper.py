"""Printouts for tests, made as the forms and the command make them."""

from io import BytesIO

from PIL import Image

from webapp.printing.request import PrintRequest, build
from webapp.wordlists.builtin import built_in

BASE = "https://example.org/spy/"


def printout(piece="box", **choices):
    usual = {"seed": "orbit", "base": BASE, "words": built_in("general").words}
    return build(PrintRequest(piece=piece, **usual | choices))


def picture_file(kind="PNG", size=(60, 40), colour="#ff00ff", mode="RGB", **options):
    file = BytesIO()
    Image.new(mode, size, colour).save(file, kind, **options)
    return file.getvalue()
