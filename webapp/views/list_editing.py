"""Changing or deleting a saved word list, for whoever holds its edit link."""

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_wtf import FlaskForm
from werkzeug.exceptions import TooManyRequests
from wtforms import HiddenField, StringField, TextAreaField

from webapp.errors import InputError
from webapp.models import WordList
from webapp.store.errors import EditConflictError
from webapp.store.lists import NO_SUCH_LIST, delete_list, find_list_to_edit, update_list
from webapp.views.errors import TOO_OFTEN, error_response
from webapp.views.list_pages import check_csrf, fingerprint, set_up_pages, status_of
from webapp.wordlists.reader import Reading, read_edited

blueprint = Blueprint("list_editing", __name__, url_prefix="/lists/edit/<edit_token>")
set_up_pages(blueprint)


class EditForm(FlaskForm):  # type: ignore[misc]
    title = StringField()
    text = TextAreaField()
    version = HiddenField()


def list_or_404(edit_token: str) -> WordList:
    return find_list_to_edit(edit_token) or abort(404, NO_SUCH_LIST)


@blueprint.get("")
def edit(edit_token: str) -> str:
    saved = list_or_404(edit_token)
    form = EditForm(title=saved.title, text=saved.lines, version=saved.version)
    return render_template("lists/edit.html", form=form, saved=saved)


@blueprint.post("")
def save(edit_token: str) -> ResponseReturnValue:
    form, saved = EditForm(), None
    try:
        check_csrf(form)
        if not (saved := find_list_to_edit(edit_token)):
            return _deleted(form)
        reading = read_edited(form.text.data or "", saved.words)
        reviewed = fingerprint(reading.words)
        if reading.report.notes and request.form.get("reviewed") != reviewed:
            return render_template(
                "lists/edit.html", form=form, saved=saved, reading=reading, reviewed=reviewed
            )
        try:
            version = request.form.get("version", 0, type=int)
            update_list(saved.token, version, form.title.data or "", reading.words)
        except EditConflictError as error:
            return _conflict(form, reading, find_list_to_edit(edit_token), error)
    except InputError as error:
        page = render_template("lists/edit.html", form=form, saved=saved, error=str(error))
        return page, status_of(error)
    return redirect(url_for(".edit", edit_token=edit_token, saved=1), 303)


def _conflict(
    form: EditForm, mine: Reading, theirs: WordList | None, error: EditConflictError
) -> ResponseReturnValue:
    """Show how the two versions differ. Saving again then replaces theirs, knowingly."""
    if not theirs:
        return _deleted(form)
    form.version.data = str(theirs.version)
    page = render_template(
        "lists/edit.html",
        form=form,
        saved=theirs,
        conflict=str(error),
        only_theirs=sorted(set(theirs.words) - set(mine.words)),
        only_mine=sorted(set(mine.words) - set(theirs.words)),
        reviewed=fingerprint(mine.words),
    )
    return page, 409


def _deleted(form: EditForm) -> ResponseReturnValue:
    message = "This list has been deleted. Your words are still here, to save as a new list."
    return render_template("lists/new.html", form=form, error=message), 404


@blueprint.errorhandler(TooManyRequests)
def too_often(_: TooManyRequests) -> ResponseReturnValue:
    if "text" not in request.form:
        return error_response(TOO_OFTEN, 429)
    return render_template("lists/edit.html", form=EditForm(), error=TOO_OFTEN), 429


@blueprint.post("/delete")
def delete(edit_token: str) -> ResponseReturnValue:
    check_csrf(FlaskForm())
    delete_list(list_or_404(edit_token).token)
    return redirect(url_for("lists.index", deleted=1), 303)
