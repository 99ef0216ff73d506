"""JSON, as other word games keep their lists: an array, numbered words, packs or records."""

import json
import re
from collections.abc import Iterator, Sequence

from webapp.errors import InputError
from webapp.language import _
from webapp.wordlists.columns import STATED, Row, check_table_size
from webapp.wordlists.headings import names_the_words
from webapp.wordlists.words import check_entry_count

# A list that starts with "[x] done" or "{braces}" is text.
OPENING = re.compile(r'\s*(?:\[\s*["\[{\]]|\{\s*["}]|\[\s*\d+\s*,)')
# A comment on a line of its own, or a Markdown code fence.
NOT_JSON = re.compile(r"^[ \t]*+(?:#|//|```).*", re.MULTILINE)
TRAILING_COMMA = re.compile(r",(?=\s*+[\]}])")


def is_json(text: str) -> bool:
    return bool(OPENING.match(_unwrapped(text)))


def _unwrapped(text: str) -> str:
    """Lines are emptied and not removed, so that an error names the right one."""
    return NOT_JSON.sub("", text)


def json_sheets(text: str) -> dict[str, list[Row]]:
    """A table for each array, by its name. A row's line is its place in the array."""
    sheets: dict[str, list[Row]] = {}
    total = cells = 0
    try:
        for name, rows in _tables(_parse(_unwrapped(text)), ""):
            check_entry_count(total := total + len(rows))
            check_table_size(len(sheets) + 1, cells := cells + sum(len(r.cells) for r in rows))
            sheets[f"{name} {len(sheets) + 1}" if name in sheets else name] = rows
    except json.JSONDecodeError as error:
        message = _("This looks like JSON, but line {line} is broken.", line=error.lineno)
        raise InputError(message) from None
    except RecursionError:
        raise InputError(_("This JSON is nested too deeply to be a word list.")) from None
    return sheets


def _parse(text: str) -> object:
    """Numbers stay as they were written. A last comma is allowed, and so is a value to a line."""
    decoder = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str, strict=False)
    try:
        return decoder.decode(text)
    except json.JSONDecodeError as error:
        if error.msg == "Extra data":
            return decoder.decode(
                "[" + re.sub(r"(?<=[\]}])(?=[ \r]*+\n\s*+[\[{])", ",", text) + "]"
            )
        return decoder.decode(TRAILING_COMMA.sub("", text))


def _tables(value: object, name: str) -> Iterator[tuple[str, list[Row]]]:
    if not isinstance(value, list | dict) or not value:
        return
    check_entry_count(len(value))
    items = list(value.values() if isinstance(value, dict) else value)
    # The keys of {"0": "otter"} are only numbering.
    keys = list(value) if isinstance(value, dict) and not all(map(str.isdecimal, value)) else []
    if not any(isinstance(item, list | dict) for item in items):
        pairs = [[key, _cell(item)] for key, item in zip(keys, items, strict=False)]
        yield name, _rows(None, pairs) if keys else _rows([name or "1"], [[i] for i in items])
    elif all(map(_is_record, items)):
        records = [{"key": key, **item} for key, item in zip(keys, items, strict=False)] or items
        header = list(dict.fromkeys(key for record in records for key in record))
        check_table_size(len(header), len(header) * len(records))
        yield name, _rows(header, [[record.get(key) for key in header] for record in records])
    elif isinstance(value, list) and all(isinstance(item, list) for item in items):
        yield name, _rows(None, items)
    else:
        # A pack may carry its own name: {"name": "Animals", "words": [...]}.
        own = _cell(value.get("name", value.get("title"))) if isinstance(value, dict) else ""
        for key, item in zip(keys or [""] * len(items), items, strict=True):
            yield from _tables(item, (own or name or key) if names_the_words(key) else key or name)


def _is_record(item: object) -> bool:
    """Whether this is one word with its details, and not a pack of words."""
    return isinstance(item, dict) and (
        not any(isinstance(value, list | dict) for value in item.values())
        or any(isinstance(value, str) and names_the_words(key) for key, value in item.items())
    )


def _rows(header: list[str] | None, rows: Sequence[Sequence[object]]) -> list[Row]:
    body = [Row(line, list(map(_cell, cells))) for line, cells in enumerate(rows, 1)]
    return [Row(STATED, header), *body] if header else body


def _cell(value: object) -> str:
    return value if isinstance(value, str) else ""
