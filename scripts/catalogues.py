"""Bring the gettext catalogues in webapp/locale up to date with the source.

python -m scripts.catalogues [CODE ...]    # A new code starts that language's catalogue.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

from webapp.language import CATALOGUES, LANGUAGES, read_catalogue

ROOT = Path(__file__).parents[1]
PYTHON_CALLS = {"_": None, "N_": None, "n_": (1, 2)}
SCRIPT_CALLS = {"t": None, "tn": (1, 2)}
SOURCES = [
    ("pwa/js/**/*.js", "javascript", SCRIPT_CALLS),
    ("webapp/templates/**/*.html", "jinja2.ext:babel_extract", PYTHON_CALLS),
    ("webapp/**/*.py", "python", PYTHON_CALLS),
    ("printables/**/*.py", "python", PYTHON_CALLS),
]
OPTIONS = {"parse_template_string": True, "silent": "false"}
# The rest of Babel's header is a form to fill in, and a date that would change at every run.
KEPT_HEADERS = {"Language", "Plural-Forms", "MIME-Version", "Content-Type"}


def source_messages() -> Catalog:
    """Every message in the source, with the files that use it."""
    found = Catalog()
    for pattern, method, calls in SOURCES:
        for path in sorted(ROOT.glob(pattern)):
            place = path.relative_to(ROOT).as_posix()
            for _line, text, *_rest in extract_from_file(method, path, calls, options=OPTIONS):
                found.add(text, locations=[(place, 0)])
    return found


def forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """A message's one text, or its plural forms."""
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def faults(source: Catalog, catalogue: Catalog) -> Iterator[str]:
    """What is missing from a catalogue, out of date in it, or has other parameters."""
    for message in source:
        if message.id and (fault := _fault(message, catalogue)):
            yield f"{fault}: {forms(message.id)[0]}"
    for message in catalogue:
        if message.id and message.id not in source:
            yield f"No longer used: {forms(message.id)[0]}"


def _fault(message: Message, catalogue: Catalog) -> str | None:
    given = catalogue.get(forms(message.id)[0])
    if given is None or given.fuzzy or not all(forms(given.string)):
        return "Missing"
    if len(forms(given.string)) != (catalogue.num_plurals if message.pluralizable else 1):
        return "Wrong number of plural forms"
    # A plural form may spell its number out, as "one card" does.
    optional = {"{count}"} if message.pluralizable else set()
    wanted = _parameters(forms(message.id)[-1]) - optional
    if any(_parameters(form) - optional != wanted for form in forms(given.string)):
        return "Other parameters"
    # A phone gets only the messages that the catalogue places in its code.
    return "Out of date" if _is_for_phones(message) != _is_for_phones(given) else None


def _parameters(text: str) -> set[str]:
    """A stray brace counts as one, since it would break formatting."""
    return set(re.findall(r"\{\w+\}|[{}]", text))


def _is_for_phones(message: Message) -> bool:
    return any(path.startswith("pwa/") for path, _line in message.locations)


def save(catalogue: Catalog) -> None:
    path = CATALOGUES / f"{catalogue.locale_identifier}.po"
    with path.open("wb") as file:
        headers = [f'"{n}: {v}\\n"\n' for n, v in catalogue.mime_headers if n in KEPT_HEADERS]
        file.write(
            f'{catalogue.header_comment}\nmsgid ""\nmsgstr ""\n{"".join(headers)}\n'.encode()
        )
        write_po(file, catalogue, 0, omit_header=True, ignore_obsolete=True, include_lineno=False)


def updated(code: str, source: Catalog) -> Catalog:
    is_new = code not in LANGUAGES
    catalogue = Catalog(code, header_comment="#") if is_new else read_catalogue(code)
    catalogue.update(source, no_fuzzy_matching=True)
    return catalogue


def main(codes: list[str]) -> None:
    source = source_messages()
    for code in codes or [code for code in LANGUAGES if code != "en"]:
        catalogue = updated(code, source)
        save(catalogue)
        print(f"{code}: {len(list(faults(source, catalogue)))} of {len(source)} to translate")


if __name__ == "__main__":
    main(sys.argv[1:])
