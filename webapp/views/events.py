"""Event kits: made from a form, saved, then printed again or enlarged from a private link."""

import json

from flask import (
    Blueprint,
    Response,
    abort,
    redirect,
    render_template,
    request,
    session,
    url_for,
)
from flask.typing import ResponseReturnValue
from flask_wtf import FlaskForm

from webapp.errors import InputError
from webapp.language import _
from webapp.models import Event
from webapp.printing.events import NO_SUCH_KIT, PARTS, Plan
from webapp.printing.jobs import make_kit
from webapp.printing.keys import VARIANT_LABELS
from webapp.printing.options import WEB_LIMITS, parse_whole
from webapp.printing.plans import read_plan
from webapp.printing.request import PrintRequest, Unread
from webapp.store.events import delete_event, find_event, replace_plan, save_event
from webapp.store.saved import keyed_hash
from webapp.views import list_pages
from webapp.views.list_pages import check_csrf
from webapp.views.print_form import (
    REFUSALS,
    PrintForm,
    message_of,
    send_pdf,
    sent_fields,
    status_for,
)
from webapp.views.queues import PDFS

blueprint = Blueprint("events", __name__)


@blueprint.context_processor
def template_facts() -> dict[str, object]:
    return list_pages.template_facts() | {"csrf": FlaskForm(formdata=None)}


@blueprint.route("/print/event", methods=["GET", "POST"])
def new() -> ResponseReturnValue:
    return PrintForm.as_sent("event").render()


@blueprint.post("/events")
def save() -> ResponseReturnValue:
    form = PrintForm.as_sent("event")
    try:
        check_csrf(FlaskForm())
        plan = PDFS.run(make_kit, form.request)
        token = save_event(plan["title"], plan, _token_for(plan))
    except REFUSALS as error:
        return form.render(error)
    return redirect(url_for(".show", token=token), 303)


@blueprint.get("/events/<token>")
def show(token: str) -> ResponseReturnValue:
    return _kit_page(event_or_404(token))


@blueprint.get("/events/<token>/kit.pdf")
def download(token: str) -> Response:
    plan, wanted = event_or_404(token).plan, request.args.get("part", "all")
    part = next((part for part in PARTS if part == wanted), None) or abort(404)
    return send_pdf(PrintRequest(piece="event", plan=plan, part=part, limits=WEB_LIMITS))


@blueprint.post("/events/<token>")
def extend(token: str) -> ResponseReturnValue:
    """The form gives the new totals, so sending it twice adds nothing twice."""
    sent, event = sent_fields(), event_or_404(token)
    try:
        check_csrf(FlaskForm())
        kit = read_plan(event.plan)
        tables = parse_whole(sent.get("tables", ""), _("Tables"))
        rounds = parse_whole(sent.get("rounds", ""), _("Rounds"))
        players = sent.get("players", "").strip()
        is_repeat = sent.get("seated") != str(len(kit.players))
        if (tables, rounds) != (len(kit.tables), kit.rounds) or (players and not is_repeat):
            asked = PrintRequest(
                piece="event",
                plan=event.plan,
                tables=tables,
                rounds=rounds,
                unread=Unread(players=players),
                limits=WEB_LIMITS,
            )
            if not replace_plan(token, event.plan, PDFS.run(make_kit, asked)):
                raise InputError(_("This kit has just been changed elsewhere. Send this again."))
    except REFUSALS as error:
        return _kit_page(event_or_404(token), message_of(error)), status_for(error)
    return redirect(url_for(".show", token=token, grown=1), 303)


@blueprint.post("/events/<token>/delete")
def delete(token: str) -> ResponseReturnValue:
    check_csrf(FlaskForm())
    delete_event(event_or_404(token).token)
    return redirect(url_for("printing.hub", deleted=1), 303)


def event_or_404(token: str) -> Event:
    return find_event(token) or abort(404, _(NO_SUCH_KIT))


def _kit_page(event: Event, error: str = "") -> str:
    kit = read_plan(event.plan)
    game = _(VARIANT_LABELS[kit.variant])
    return render_template("print/kit.html", event=event, kit=kit, game=game, error=error)


def _token_for(plan: Plan) -> str:
    """The same for the same kit from the same browser, so that a double click saves one kit."""
    return keyed_hash(json.dumps([session["csrf_token"], plan]))
