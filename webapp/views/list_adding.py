"""Adding a word list: paste or upload, review, save. Nothing is stored before the last step."""

import re
from base64 import b64decode, b64encode
from collections.abc import Callable
from functools import partial

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_wtf import FlaskForm
from werkzeug.exceptions import RequestEntityTooLarge, TooManyRequests
from wtforms import HiddenField, StringField, TextAreaField

from webapp.errors import InputError
from webapp.language import _
from webapp.store.lists import save_list
from webapp.store.tokens import is_token, new_token
from webapp.views.list_pages import (
    check_csrf,
    fingerprint,
    pack_base,
    set_up_pages,
    status_of,
    unpack_base,
)
from webapp.views.queues import WORD_LISTS
from webapp.wordlists.columns import OTHER
from webapp.wordlists.editor import as_lines
from webapp.wordlists.encodings import ENCODINGS
from webapp.wordlists.limits import MAX_FILE_BYTES
from webapp.wordlists.reader import (
    TOO_LARGE,
    Choices,
    Source,
    open_file,
    open_pasted,
    title_from_name,
)
from webapp.wordlists.review import Review, review_source
from webapp.wordlists.words import tidy
from webapp.wordlists.workbook import is_workbook

blueprint = Blueprint("list_adding", __name__)
set_up_pages(blueprint)


class AddForm(FlaskForm):  # type: ignore[misc]
    title = StringField()
    text = TextAreaField()
    # An upload goes back and forth with the review, so that it can be read again another way.
    file_name = HiddenField()
    file_data = HiddenField()
    encoding = StringField()
    column = HiddenField()
    glossary = HiddenField()
    first_row = HiddenField()
    # The words as corrected, and as they were read before that.
    words = TextAreaField()
    base = HiddenField()
    draft = HiddenField()

    def hold_upload(self) -> None:
        if not (upload := request.files.get("file")):
            return
        if (self.text.data or "").strip():
            raise InputError(
                _("Paste words or choose a file, not both. Your words are still here.")
            )
        data = upload.read(MAX_FILE_BYTES + 1)
        if len(data) > MAX_FILE_BYTES:
            raise InputError(_(TOO_LARGE))
        self.file_name.data = tidy((upload.filename or "")[-255:])
        self.file_data.data = b64encode(data).decode()

    def held_file(self) -> bytes:
        try:
            return b64decode(self.file_data.data or "")
        except ValueError:
            return b""

    def take_click(self) -> None:
        """A button in the table sends `choose`, such as "column=Week 1: 2"."""
        name, _equals, value = request.form.get("choose", "").partition("=")
        if name == "column":
            # The meanings were chosen for other words, and the first row perhaps on another sheet.
            self.glossary.data = ""
            if self.column.data and _sheet_of(self.column.data) != _sheet_of(value):
                self.first_row.data = ""
        if name in Choices._fields:
            self[name].data = value

    def choices(self) -> Choices:
        row = self.first_row.data or ""
        first_row = int(row) if re.fullmatch("[0-9]{1,9}", row) else None
        return Choices(self.column.data or None, self.glossary.data or OTHER, first_row)

    def opener(self) -> Callable[[Choices], Source]:
        if data := self.held_file():
            encoding = self.encoding.data if self.encoding.data in ENCODINGS else None
            return partial(open_file, data, self.file_name.data or "", encoding)
        return partial(open_pasted, self.text.data or "")

    def read(self) -> Review:
        base, typed = unpack_base(self.base.data), self.words.data or ""
        review = WORD_LISTS.run(review_source, self.opener(), self.choices(), base, typed)
        if review.read and review.corrected:
            self.base.data = pack_base(review.read)
            self.words.data = as_lines(review.corrected.words, review.corrected.glossary)
        return review


def _sheet_of(position: str) -> str:
    return position.rpartition(": ")[0]


@blueprint.get("/lists/new")
def new() -> str:
    return render_template("lists/new.html", form=AddForm())


@blueprint.post("/lists/new")
def review() -> ResponseReturnValue:
    return _review(save=False)


@blueprint.post("/lists")
def save() -> ResponseReturnValue:
    return _review(save=True)


def _review(save: bool) -> ResponseReturnValue:
    form, review = AddForm(), Review()
    if not is_token(form.draft.data or ""):
        form.draft.data = new_token()
    try:
        form.hold_upload()
        check_csrf(form)
        form.take_click()
        review = form.read()
        if not (words := review.corrected):
            return _page(form, review, error=review.error), 400 if review.error else 200
        if save and (review.was_shown or request.form.get("reviewed") == _fingerprint(review)):
            saved = save_list(form.title.data or "", words.words, words.glossary, form.draft.data)
            return redirect(url_for("list_editing.edit", edit_token=saved.edit_token, saved=1), 303)
    except InputError as error:
        return _page(form, review, error=str(error)), status_of(error)
    if not form.title.data:
        form.title.data = title_from_name(form.file_name.data or "")
    return _page(form, review, changed=save)


def _fingerprint(review: Review) -> str | None:
    words = review.corrected
    return fingerprint(words.words, words.glossary) if words else None


def _page(form: AddForm, review: Review, **facts: object) -> str:
    data = form.held_file()
    if not (data or review.tables or form.base.data):
        return render_template("lists/new.html", form=form, **facts)
    return render_template(
        "lists/review.html",
        form=form,
        review=review,
        reviewed=_fingerprint(review),
        encodings=ENCODINGS if data and not is_workbook(data) else None,
        **facts,
    )


@blueprint.errorhandler(TooManyRequests)
def too_often(error: TooManyRequests) -> ResponseReturnValue:
    return _page(AddForm(), Review(), error=_(str(error.description))), 429


@blueprint.errorhandler(RequestEntityTooLarge)
def too_large(_error: RequestEntityTooLarge) -> ResponseReturnValue:
    return render_template("lists/new.html", form=AddForm(formdata=None), error=_(TOO_LARGE)), 413
