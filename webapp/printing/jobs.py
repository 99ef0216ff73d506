"""The heavy work of printing, as functions that a worker process can run on a request."""

from collections.abc import Callable
from typing import NamedTuple

from printables.document import Printout
from webapp.printing.plans import Plan
from webapp.printing.preview import preview_png
from webapp.printing.request import PrintRequest, build, plan_for


class Pdf(NamedTuple):
    title: str
    data: bytes
    pages: int


class Preview(NamedTuple):
    png: bytes
    pages: int


def make_pdf(request: PrintRequest, draw: Callable[[Printout], bytes] = Printout.pdf) -> Pdf:
    printout = build(request)
    return Pdf(printout.title, draw(printout), len(printout.pages))


def make_preview(request: PrintRequest, page: int) -> Preview:
    """That page, or the nearest that there is."""
    printout = build(request)
    pages = len(printout.pages)
    return Preview(preview_png(printout, min(max(page, 1), pages)), pages)


def make_kit(request: PrintRequest) -> Plan:
    """A plan that has been drawn once in full, so that a kit which cannot print is never saved."""
    plan = plan_for(request)
    make_pdf(PrintRequest(piece="event", plan=plan, limits=request.limits))
    return plan
