from flask import Blueprint, Response, jsonify

from webapp.game.referee import answer_verdict
from webapp.views.context import json_body

blueprint = Blueprint("referee", __name__)


@blueprint.post("/api/verdicts")
def verdicts() -> Response:
    return jsonify(answer_verdict(json_body()))
