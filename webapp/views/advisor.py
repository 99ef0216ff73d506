from flask import Blueprint, Response, abort, jsonify

from webapp.advisor import questions
from webapp.advisor.library import Library, UnknownLexiconError
from webapp.views.context import json_body, settings

blueprint = Blueprint("advisor", __name__, url_prefix="/api")


def library() -> Library:
    return Library(settings().instance)


@blueprint.post("/advice")
def advice() -> Response:
    return jsonify(questions.advise(library(), json_body()))


@blueprint.post("/assessments")
def assessments() -> Response:
    return jsonify(questions.assess(library(), json_body()))


@blueprint.post("/guesses")
def guesses() -> Response:
    return jsonify(questions.guess(library(), json_body()))


@blueprint.get("/lexicons")
def lexicons() -> Response:
    usable = library().usable().items()
    return jsonify(lexicons=[{"name": name, "calibrated": one.calibrated} for name, one in usable])


@blueprint.get("/lexicons/<name>/words")
def words(name: str) -> Response:
    try:
        return jsonify(words=library().open(name).familiar_words())
    except UnknownLexiconError as error:
        abort(404, str(error))
