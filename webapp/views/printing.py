"""The print hub, the forms, and their PDFs and previews."""

from flask import Blueprint, Response, render_template, request
from flask.typing import ResponseReturnValue

from webapp.printing.preview import preview_png
from webapp.store.errors import StorageError
from webapp.store.events import my_events
from webapp.views.print_form import REFUSALS, PrintForm, pdf_response, status_for

blueprint = Blueprint("printing", __name__, url_prefix="/print")


@blueprint.get("")
def hub() -> str:
    try:
        return render_template("print/hub.html", kits=my_events())
    except StorageError as error:
        return render_template("print/hub.html", error=error)


@blueprint.get("/<any(keys, words, box):piece>")
def form(piece: str) -> ResponseReturnValue:
    return PrintForm(piece, request.args).render()


@blueprint.get("/<any(keys, words, box):piece>.pdf")
def download(piece: str) -> ResponseReturnValue:
    sent = PrintForm(piece, request.args)
    try:
        return pdf_response(sent.order)
    except REFUSALS as error:
        return sent.render(error)


@blueprint.get("/<any(keys, words, box, event):piece>.png")
def preview(piece: str) -> Response:
    """One page as a picture, or in plain text the reason there is none."""
    sent = PrintForm(piece, request.args)
    try:
        png = preview_png(sent.printout, sent.shown_page)
    except REFUSALS as error:
        return Response(str(error), status_for(error), mimetype="text/plain")
    # The page's script fetches it for the page count, and shows it a moment later.
    headers = {"X-Pages": str(len(sent.printout.pages)), "Cache-Control": "private, max-age=5"}
    return Response(png, headers=headers, mimetype="image/png")
