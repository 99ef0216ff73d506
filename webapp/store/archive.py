"""Everything saved, as JSON Lines: a backup that either database can read."""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Any

from sqlalchemy import select
from sqlalchemy.exc import DBAPIError
from sqlalchemy.orm import Session

from webapp.errors import InputError
from webapp.game.links import MAX_WORD_LENGTH
from webapp.models import Bookmark, Event, WordList, meaning_lines
from webapp.store.database import transaction
from webapp.store.tokens import is_token
from webapp.wordlists.limits import MAX_MEANING_LENGTH, MAX_WORDS
from webapp.wordlists.words import clean_title, tidy

MARK = "spymaster_archive"
# Version 2 added a list's glossary.
VERSION = 2
MAX_INTEGER = 2**30

Record = WordList | Event | Bookmark
KINDS: dict[str, tuple[type[Record], tuple[str, ...]]] = {
    "list": (WordList, ("token", "edit_token", "title", "version", "charged", "words", "glossary")),
    "event": (Event, ("token", "title", "charged", "plan")),
    "bookmark": (Bookmark, ("token", "browser")),
}


def export_all(damaged: list[str] | None = None) -> Iterator[str]:
    """The first line gives the format; the last counts the rest, so that a cut file is known.

    A record that cannot be read, or would not import, is left out and named in `damaged`.
    """
    with transaction() as session:
        yield json.dumps({MARK: VERSION})
        count = 0
        for kind, (model, _) in KINDS.items():
            keys = select(*model.__table__.primary_key).order_by(model.created, model.token)
            for key in session.execute(keys).all():
                if line := _line(session, kind, tuple(key)):
                    yield line
                    count += 1
                elif damaged is not None:
                    damaged.append(f"{kind} {key.token}")
        yield json.dumps({"records": count})


def _line(session: Session, kind: str, key: tuple[str, ...]) -> str | None:
    model, names = KINDS[kind]
    try:
        row: Any = session.get(model, key)
        fields = {"kind": kind, "created": row.created.isoformat()}
        fields |= {name: getattr(row, name) for name in names}
        _record(dict(fields))
    except (ValueError, TypeError, AttributeError, RecursionError):
        # AttributeError also comes of a row that was deleted while the export ran.
        return None
    except DBAPIError as error:
        # SQLite gives no code for text that is not UTF-8. Other faults are the whole database's.
        code = getattr(error.orig, "sqlite_errorname", "SQLITE_CORRUPT")
        if isinstance(error.orig, sqlite3.Error) and code == "SQLITE_CORRUPT":
            return None
        raise
    return json.dumps(fields)


def is_archive(start: bytes) -> bool:
    return f'{{"{MARK}"'.encode() in start[:32]


def import_all(lines: Iterable[bytes]) -> tuple[list[Record], list[Record]]:
    """All or nothing. Returns what was added, and what was left because its token is in use."""
    records = _parse(lines)
    added: list[Record] = []
    left: list[Record] = []
    with transaction(write=True) as session:
        for record in records:
            if isinstance(record, Bookmark):
                taken = session.get(Bookmark, (record.browser, record.token)) is not None
            else:
                taken = session.get(type(record), record.token) is not None
            if isinstance(record, WordList) and not taken:
                same_link = select(WordList.token).filter_by(edit_token=record.edit_token)
                taken = session.scalar(same_link) is not None
            (left if taken else added).append(record)
            if not taken:
                session.add(record)
    return added, left


def _parse(lines: Iterable[bytes]) -> list[Record]:
    records: list[Record] = []
    complete = False
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            fields = json.loads(line)
            newer = number == 1 and fields[MARK] > VERSION
            complete = fields == {"records": len(records)}
            if number > 1 and "records" not in fields:
                records.append(_record(fields))
        except (ValueError, KeyError, TypeError, RecursionError):
            raise InputError(f"Line {number} of this export is damaged.") from None
        if newer:
            raise InputError("This export is from a newer release of Spymaster. Upgrade first.")
    if not complete:
        raise InputError("This export is cut short or has lines missing. Nothing was imported.")
    return records


def _record(fields: dict[str, Any]) -> Record:
    model, names = KINDS[fields["kind"]]
    fields.setdefault("glossary", {})
    values = {name: fields[name] for name in names}
    if not all(_is_sound(name, value) for name, value in values.items()):
        raise ValueError
    if words := values.pop("words", None):
        meanings = meaning_lines(words, values.pop("glossary"))
        values |= {"lines": "\n".join(words), "meanings": meanings, "count": len(words)}
    return model(created=datetime.fromisoformat(fields["created"]).replace(tzinfo=None), **values)


def _is_sound(name: str, value: object) -> bool:
    match name, value:
        case "token" | "edit_token" | "browser", str(token):
            return is_token(token)
        case "title", str(title):
            return title == clean_title(title)
        case "version" | "charged", int(number):
            return type(number) is int and 0 <= number <= MAX_INTEGER
        case "words", list(words):
            return 0 < len(words) <= MAX_WORDS and all(map(_is_word, words))
        case "glossary", dict(glossary):
            return all(_is_word(meaning, MAX_MEANING_LENGTH) for meaning in glossary.values())
        case "plan", dict(plan):
            return bool(json.dumps(plan, allow_nan=False))
    return False


def _is_word(word: object, longest: int = MAX_WORD_LENGTH) -> bool:
    return isinstance(word, str) and 0 < len(word) <= longest and word == tidy(word)
