"""Using word lists: a browser's own, one list's page, its files, and the same for the PWA."""

import io
import re

from flask import Blueprint, Response, abort, jsonify, render_template, send_file
from flask.typing import ResponseReturnValue

from webapp.language import _
from webapp.store.errors import StorageError
from webapp.store.lists import NO_SUCH_LIST, my_lists
from webapp.views.list_pages import set_up_pages
from webapp.views.sources import built_in_choices, by_language, find_words
from webapp.wordlists.builtin import BUILT_IN
from webapp.wordlists.export import EXPORTS
from webapp.wordlists.words import Words

blueprint = Blueprint("lists", __name__)
set_up_pages(blueprint)

MEDIA_TYPES = {"txt": "text/plain", "csv": "text/csv"}


def words_or_404(name: str) -> Words:
    return find_words(name) or abort(404, _(NO_SUCH_LIST))


@blueprint.get("/lists")
def index() -> ResponseReturnValue:
    try:
        own, error = my_lists(), None
    except StorageError as fault:
        own, error = [], _("Your own lists cannot be shown. {reason}", reason=str(fault))
    built_in, foreign = by_language(built_in_choices())
    page = render_template(
        "lists/index.html", own=own, built_in=built_in, foreign=foreign, error=error
    )
    return page, 503 if error else 200


@blueprint.get("/lists/<name>")
def use(name: str) -> str:
    return render_template(
        "lists/use.html", name=name, found=words_or_404(name), is_built_in=name in BUILT_IN
    )


@blueprint.get("/lists/<name>/words.<any(txt, csv):kind>")
def export(name: str, kind: str) -> Response:
    found = words_or_404(name)
    stem = re.sub(r'[\s<>:"/\\|?*;=.]+', " ", found.title).strip(" +-@") or "words"
    file = io.BytesIO(EXPORTS[kind](found.words, found.glossary))
    return send_file(file, MEDIA_TYPES[kind], as_attachment=True, download_name=f"{stem}.{kind}")


@blueprint.get("/api/lists")
def own_as_json() -> Response:
    own = [{"token": each.token, "title": each.title, "count": each.count} for each in my_lists()]
    return jsonify(lists=own)


@blueprint.get("/api/lists/<name>")
def words_as_json(name: str) -> Response:
    found = words_or_404(name)
    return jsonify(found._asdict() | ({"glossary": found.glossary} if found.glossary else {}))
