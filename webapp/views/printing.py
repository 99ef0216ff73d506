"""The print hub, the forms, and their PDFs and previews.

A form's fields may come in the address or, with a logo or players, in a POST. Nothing here changes
anything, so neither needs a CSRF token.
"""

from urllib.parse import quote

from babel.dates import format_date
from flask import Blueprint, Response, render_template
from flask.typing import ResponseReturnValue

from webapp.language import current
from webapp.printing.jobs import make_preview
from webapp.printing.request import Piece
from webapp.store.errors import StorageError
from webapp.store.events import my_events
from webapp.views.print_form import REFUSALS, PrintForm, message_of, send_pdf, status_for
from webapp.views.queues import PREVIEWS

blueprint = Blueprint("printing", __name__, url_prefix="/print")


@blueprint.get("")
def hub() -> str:
    try:
        kits = [(kit, format_date(kit.created, locale=current().code)) for kit in my_events()]
    except StorageError as error:
        return render_template("print/hub.html", error=error)
    return render_template("print/hub.html", kits=kits)


@blueprint.route("/<any(keys, words, box):piece>", methods=["GET", "POST"])
def form(piece: Piece) -> ResponseReturnValue:
    return PrintForm.as_sent(piece).render()


@blueprint.route("/<any(keys, words, box):piece>.pdf", methods=["GET", "POST"])
def download(piece: Piece) -> ResponseReturnValue:
    sent = PrintForm.as_sent(piece)
    try:
        return send_pdf(sent.request)
    except REFUSALS as error:
        return sent.render(error)


@blueprint.route("/<any(keys, words, box, event):piece>.png", methods=["GET", "POST"])
def preview(piece: Piece) -> Response:
    """One page as a picture, or in plain text the reason there is none."""
    sent = PrintForm.as_sent(piece)
    try:
        png, pages = PREVIEWS.run(make_preview, sent.request, sent.shown_page)
    except REFUSALS as error:
        return Response(message_of(error), status_for(error), mimetype="text/plain")
    headers = {"X-Pages": str(pages), "X-Note": quote(sent.words.note)}
    return Response(png, headers=headers, mimetype="image/png")
