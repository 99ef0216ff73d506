"""What the word list pages share."""

import hashlib
from collections.abc import Mapping, Sequence

import msgspec
from babel.dates import format_date
from flask import Blueprint, request
from flask_wtf import FlaskForm

from webapp.errors import InputError
from webapp.game.links import MAX_WORD_LENGTH
from webapp.language import _, current
from webapp.store.errors import StorageError
from webapp.views.context import server_url
from webapp.wordlists import limits
from webapp.wordlists.editor import as_lines
from webapp.wordlists.reader import TOO_LARGE
from webapp.wordlists.report import BOARD_WORDS
from webapp.wordlists.words import Words

# A review holds the file, the words read from it and the same words as corrected. This is above
# all three, so that a form which is over a list's own limit can be handed back filled in.
MAX_FORM_BYTES = 12 * limits.MEGABYTE


def set_up_pages(blueprint: Blueprint) -> None:
    blueprint.context_processor(template_facts)

    # This runs before any hook that could refuse the request and want its form back.
    @blueprint.url_value_preprocessor
    def raise_limits(*_route: object) -> None:
        request.max_content_length = request.max_form_memory_size = MAX_FORM_BYTES


def template_facts() -> dict[str, object]:
    return {
        "server_url": server_url() or request.url_root,
        "is_local_only": not server_url(),
        "board_words": BOARD_WORDS,
        "limits": limits,
        "max_word_length": MAX_WORD_LENGTH,
        "too_large": TOO_LARGE,
        "day": lambda moment: format_date(moment, locale=current().code),
    }


def check_csrf(form: FlaskForm) -> None:
    if not form.validate():
        raise InputError(_("This page had expired, or cookies are blocked. Please send it again."))


def status_of(error: Exception) -> int:
    return 503 if isinstance(error, StorageError) else 400


def fingerprint(words: Sequence[str], glossary: Mapping[str, str] | None = None) -> str:
    """Travels with a review, so that only words which were shown can be saved."""
    return hashlib.sha256(as_lines(words, glossary or {}).encode()).hexdigest()


def pack_base(base: Words) -> str:
    """What an editor started from travels with their text, to tell which changes are theirs."""
    return msgspec.json.encode([base.title, base.words, base.glossary]).decode()


def unpack_base(packed: str | None) -> Words | None:
    try:
        return Words(*msgspec.json.decode(packed or "", type=tuple[str, list[str], dict[str, str]]))
    except ValueError:
        return None
