"""Changing or deleting a saved word list, for whoever holds its edit link."""

from contextlib import suppress

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_wtf import FlaskForm
from werkzeug.exceptions import TooManyRequests
from wtforms import HiddenField, StringField, TextAreaField

from webapp.errors import InputError
from webapp.language import _
from webapp.models import WordList
from webapp.store.errors import EditConflictError
from webapp.store.lists import NO_SUCH_LIST, delete_list, find_list_to_edit, update_list, words_of
from webapp.views.errors import TOO_OFTEN, error_response
from webapp.views.list_pages import (
    check_csrf,
    fingerprint,
    pack_base,
    set_up_pages,
    status_of,
    unpack_base,
)
from webapp.views.queues import WORD_LISTS
from webapp.wordlists.editor import as_lines, merge
from webapp.wordlists.limits import MAX_WORDS
from webapp.wordlists.reader import read_edited
from webapp.wordlists.words import Words, clean_title

blueprint = Blueprint("list_editing", __name__, url_prefix="/lists/edit/<edit_token>")
set_up_pages(blueprint)


class EditForm(FlaskForm):  # type: ignore[misc]
    title = StringField()
    text = TextAreaField()
    # The list as it was when this text was taken from it.
    version = HiddenField()
    base = HiddenField()

    def show(self, words: Words, saved: WordList) -> None:
        """Put these words in the form, as an edit of the list as it is now saved."""
        self.title.data, self.text.data = words.title, as_lines(words.words, words.glossary)
        self.version.data, self.base.data = str(saved.version), pack_base(words_of(saved))


def list_or_404(edit_token: str) -> WordList:
    return find_list_to_edit(edit_token) or abort(404, _(NO_SUCH_LIST))


@blueprint.get("")
def edit(edit_token: str) -> str:
    form, saved = EditForm(), list_or_404(edit_token)
    form.show(words_of(saved), saved)
    return _page(form, saved)


@blueprint.post("")
def save(edit_token: str) -> ResponseReturnValue:
    form, saved = EditForm(), None
    try:
        check_csrf(form)
        # A conflict here is a save that came between our reading the list and writing it.
        while saved := find_list_to_edit(edit_token):
            with suppress(EditConflictError):
                return _save(form, saved)
    except InputError as error:
        return _page(form, saved, error=str(error)), status_of(error)
    message = _("This list has been deleted. Your words are still here, to save as a new list.")
    return render_template("lists/new.html", form=form, error=message), 404


def _save(form: EditForm, saved: WordList) -> ResponseReturnValue:
    version = request.form.get("version", 0, type=int)
    base = unpack_base(form.base.data) if version else None
    # The base comes from the browser, so only the saved words are spared the cleaning.
    reading = WORD_LISTS.run(read_edited, form.text.data or "", saved.words)
    reviewed = fingerprint(reading.words, reading.glossary)
    if reading.report.notes and request.form.get("reviewed") != reviewed:
        return _page(form, saved, reading=reading, reviewed=reviewed)

    words = Words(clean_title(form.title.data or ""), reading.words, reading.glossary)
    theirs = words_of(saved)
    is_merged = version != saved.version and (words, words.glossary) != (theirs, theirs.glossary)
    if is_merged:
        # With no base, nobody can tell what was removed, so every word of both is offered.
        words, clashes = merge(base or Words(saved.title, []), words, theirs)
        if clashes or not base or not 0 < len(words.words) <= MAX_WORDS:
            form.show(words, saved)
            return _page(form, saved, conflict=True, clashes=clashes), 409
    update_list(saved.token, saved.version, words.title, words.words, words.glossary)
    outcome = "merged" if is_merged else 1
    return redirect(url_for(".edit", edit_token=saved.edit_token, saved=outcome), 303)


def _page(form: EditForm, saved: WordList | None, **facts: object) -> str:
    return render_template("lists/edit.html", form=form, saved=saved, **facts)


@blueprint.errorhandler(TooManyRequests)
def too_often(_error: TooManyRequests) -> ResponseReturnValue:
    if "text" not in request.form:
        return error_response(_(TOO_OFTEN), 429)
    return _page(EditForm(), None, error=_(TOO_OFTEN)), 429


@blueprint.post("/delete")
def delete(edit_token: str) -> ResponseReturnValue:
    check_csrf(FlaskForm())
    delete_list(list_or_404(edit_token).token)
    return redirect(url_for("lists.index", deleted=1), 303)
