"""Adding a word list: paste or upload, review, save. Nothing is stored before the last step."""

from base64 import b64decode, b64encode

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_wtf import FlaskForm
from werkzeug.exceptions import RequestEntityTooLarge, TooManyRequests
from wtforms import HiddenField, StringField, TextAreaField

from webapp.errors import InputError
from webapp.store.lists import save_list
from webapp.views.list_pages import check_csrf, fingerprint, set_up_pages, status_of
from webapp.views.queues import WORD_LISTS
from webapp.wordlists.columns import WhichColumnError
from webapp.wordlists.encodings import ENCODINGS
from webapp.wordlists.limits import MAX_FILE_BYTES
from webapp.wordlists.reader import TOO_LARGE, Reading, read_file, read_pasted, title_from_name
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
    column = StringField()
    encoding = StringField()

    def hold_upload(self) -> None:
        if not (upload := request.files.get("file")):
            return
        if (self.text.data or "").strip():
            raise InputError("Paste words or choose a file, not both. Your words are still here.")
        data = upload.read(MAX_FILE_BYTES + 1)
        if len(data) > MAX_FILE_BYTES:
            raise InputError(TOO_LARGE)
        self.file_name.data = tidy((upload.filename or "")[-255:])
        self.file_data.data = b64encode(data).decode()

    def held_file(self) -> bytes:
        try:
            return b64decode(self.file_data.data or "")
        except ValueError:
            return b""

    def read(self) -> Reading:
        if data := self.held_file():
            encoding = self.encoding.data if self.encoding.data in ENCODINGS else None
            return read_file(data, self.file_name.data or "", self.column.data, encoding)
        return read_pasted(self.text.data or "", self.column.data)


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
    form, reading = AddForm(), None
    try:
        form.hold_upload()
        check_csrf(form)
        with WORD_LISTS.turn():
            reading = form.read()
        if save and request.form.get("reviewed") == fingerprint(reading.words):
            saved = save_list(form.title.data or "", reading.words)
            return redirect(url_for("list_editing.edit", edit_token=saved.edit_token, saved=1), 303)
    except WhichColumnError as question:
        return _page(form, question=question.problem, columns=question.columns)
    except InputError as error:
        return _page(form, reading, error=str(error)), status_of(error)
    if not form.title.data:
        form.title.data = title_from_name(form.file_name.data or "")
    return _page(form, reading, changed=save)


def _page(form: AddForm, reading: Reading | None = None, **facts: object) -> str:
    data = form.held_file()
    if not (reading or data or "question" in facts):
        return render_template("lists/new.html", form=form, **facts)
    return render_template(
        "lists/review.html",
        form=form,
        reading=reading,
        reviewed=reading and fingerprint(reading.words),
        encodings=ENCODINGS if data and not is_workbook(data) else None,
        **{"columns": reading.columns if reading else [], **facts},
    )


@blueprint.errorhandler(TooManyRequests)
def too_often(error: TooManyRequests) -> ResponseReturnValue:
    return _page(AddForm(), error=error.description), 429


@blueprint.errorhandler(RequestEntityTooLarge)
def too_large(_: RequestEntityTooLarge) -> ResponseReturnValue:
    message = f"{TOO_LARGE} Go back to find what you typed, or start again here."
    return render_template("lists/new.html", form=AddForm(formdata=None), error=message), 413
