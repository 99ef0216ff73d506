"""Event kits: made from a form, saved, and printed again from a private link."""

from functools import partial

from flask import Blueprint, Response, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_wtf import FlaskForm

from webapp.models import Event
from webapp.printing.events import NO_SUCH_KIT, event_printout
from webapp.printing.options import WEB_LIMITS
from webapp.store.events import delete_event, find_event, save_event
from webapp.views.context import server_url
from webapp.views.list_pages import check_csrf
from webapp.views.print_form import REFUSALS, PrintForm, draw_pdf, pdf_response

blueprint = Blueprint("events", __name__)


@blueprint.context_processor
def template_facts() -> dict[str, object]:
    return {"csrf": FlaskForm(formdata=None), "server_url": server_url() or request.url_root}


@blueprint.route("/print/event", methods=["GET", "POST"])
def new() -> ResponseReturnValue:
    return PrintForm("event", request.values).render()


@blueprint.post("/events")
def save() -> ResponseReturnValue:
    form = PrintForm("event", request.form)
    try:
        check_csrf(FlaskForm())
        # Drawn once in full, so that a kit which cannot be printed is never saved.
        draw_pdf(form.order, form.printout)
        token = save_event(form.plan["title"], form.plan)
    except REFUSALS as error:
        return form.render(error)
    return redirect(url_for(".show", token=token), 303)


@blueprint.get("/events/<token>")
def show(token: str) -> ResponseReturnValue:
    event = event_or_404(token)
    pages = len(event_printout(event.plan, WEB_LIMITS).pages)
    return render_template("print/kit.html", event=event, pages=pages)


@blueprint.get("/events/<token>/kit.pdf")
def download(token: str) -> Response:
    return pdf_response(partial(event_printout, event_or_404(token).plan, WEB_LIMITS))


@blueprint.post("/events/<token>/delete")
def delete(token: str) -> ResponseReturnValue:
    check_csrf(FlaskForm())
    delete_event(event_or_404(token).token)
    return redirect(url_for("printing.hub", deleted=1), 303)


def event_or_404(token: str) -> Event:
    return find_event(token) or abort(404, NO_SUCH_KIT)
