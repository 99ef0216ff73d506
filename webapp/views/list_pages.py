"""What the word list pages share."""

import hashlib
from collections.abc import Sequence

from flask import Blueprint, request
from flask_wtf import FlaskForm

from webapp.errors import InputError
from webapp.game.links import MAX_WORD_LENGTH
from webapp.store.errors import StorageError
from webapp.views.context import server_url
from webapp.wordlists import limits
from webapp.wordlists.report import count_words, shortfall

# Well above a list's own limit, so that a form which is over that can be handed back filled in.
MAX_FORM_BYTES = 8 * limits.MEGABYTE


def set_up_pages(blueprint: Blueprint) -> None:
    blueprint.context_processor(template_facts)

    # This runs before any hook that could refuse the request and want its form back.
    @blueprint.url_value_preprocessor
    def raise_limits(*_: object) -> None:
        request.max_content_length = request.max_form_memory_size = MAX_FORM_BYTES


def template_facts() -> dict[str, object]:
    return {
        "server_url": server_url() or request.url_root,
        "count_words": count_words,
        "shortfall": shortfall,
        "limits": limits,
        "max_word_length": MAX_WORD_LENGTH,
    }


def check_csrf(form: FlaskForm) -> None:
    if not form.validate():
        raise InputError("This page had expired, or cookies are blocked. Please send it again.")


def status_of(error: InputError) -> int:
    return 503 if isinstance(error, StorageError) else 400


def fingerprint(words: Sequence[str]) -> str:
    """Travels with a review, so that only words which were shown can be saved."""
    return hashlib.sha256("\n".join(words).encode()).hexdigest()
