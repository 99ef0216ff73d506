"""Using word lists: a browser's own, one list's page, its files, and the same for the PWA."""

import io
import re

from flask import Blueprint, Response, abort, jsonify, render_template, send_file
from flask.typing import ResponseReturnValue

from webapp.store.errors import StorageError
from webapp.store.lists import NO_SUCH_LIST, my_lists
from webapp.views.list_pages import set_up_pages
from webapp.views.sources import built_in_choices, find_words
from webapp.wordlists.builtin import BUILT_IN
from webapp.wordlists.export import EXPORTS
from webapp.wordlists.words import Words

blueprint = Blueprint("lists", __name__)
set_up_pages(blueprint)

MEDIA_TYPES = {"txt": "text/plain", "csv": "text/csv"}


def words_or_404(name: str) -> Words:
    return find_words(name) or abort(404, NO_SUCH_LIST)


@blueprint.get("/lists")
def index() -> ResponseReturnValue:
    try:
        own, error = my_lists(), None
    except StorageError as fault:
        own, error = [], f"Your own lists cannot be shown. {fault}"
    page = render_template("lists/index.html", own=own, built_in=built_in_choices(), error=error)
    return page, 503 if error else 200


@blueprint.get("/lists/<name>")
def use(name: str) -> str:
    title, words = words_or_404(name)
    return render_template(
        "lists/use.html", name=name, title=title, words=words, is_built_in=name in BUILT_IN
    )


@blueprint.get("/lists/<name>/words.<any(txt, csv):kind>")
def export(name: str, kind: str) -> Response:
    title, words = words_or_404(name)
    stem = re.sub(r'[\s<>:"/\\|?*;=.]+', " ", title).strip(" +-@") or "words"
    file = io.BytesIO(EXPORTS[kind](words))
    return send_file(file, MEDIA_TYPES[kind], as_attachment=True, download_name=f"{stem}.{kind}")


@blueprint.get("/api/lists")
def own_as_json() -> Response:
    own = [{"token": each.token, "title": each.title, "count": each.count} for each in my_lists()]
    return jsonify(lists=own)


@blueprint.get("/api/lists/<name>")
def words_as_json(name: str) -> Response:
    found = words_or_404(name)
    return jsonify(found._asdict() | ({"glossary": found.glossary} if found.glossary else {}))
