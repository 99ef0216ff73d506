"""Cleaning: entries as typed become words fit for a card."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple, Self

from webapp.errors import InputError
from webapp.game.links import MAX_WORD_LENGTH
from webapp.game.words import card_form
from webapp.language import _
from webapp.wordlists.limits import (
    MAX_ENTRIES,
    MAX_MEANING_LENGTH,
    MAX_MIXED_LISTS,
    MAX_TITLE_LENGTH,
    MAX_WORDS,
)
from webapp.wordlists.report import Change, Entry, Report

# Far past any word with its numbering, and short enough that no pattern here can be slow.
LONGEST_ENTRY = 400
TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
# Ligatures, presentation forms and full-width letters. NFKC on everything would spoil x² and Thai.
LOOKALIKES = re.compile("[\ufb00-\ufdff\ufe70-\ufefc\uff01-\uffee]+")
# Persian and emoji are spelt with these.
JOINERS = "\u200c\u200d"
# The flags of England, Scotland and Wales are a black flag and these invisible letters.
FLAG = re.compile("(\U0001f3f4[\U000e0061-\U000e007a]{5}\U000e007f)")
MARKER = re.compile(
    r"""^(?:
        \(?\d{1,5}(?:[.):]\ |[.):、](?=[^\d\s])|\ [-–]\ )    # 1. 1) (1) 1 -
      | \#\d{1,5}[.):]?\ | [a-z]\)\  | [-*+–—>]\  | \[[\ xX]?\][ ]
      | [•·▪▫◦‣⁃●○■□➢➤►✓✔☐](?!\ufe0f|$)\ ?
      | '(?=[-=+@\#])                                      # a spreadsheet's "this is text"
    )+""",
    re.VERBOSE,
)
# "3 Musketeers" and "-ing" are words, so these count only when nearly every entry has one.
WEAK_MARKER = re.compile(r"^(?:\d{1,5} |[-*–](?=\w))")
WRAPPED = re.compile(r"""\*\*(.+)\*\*|`(.+)`|"([^"]+)"\.?|'([^']+)'\.?|[“„«]([^“”«»]+)[”“»]""")
SPREADSHEET_TEXT = re.compile(r"^'(?=[-=+@#])")
INNER_UNDERSCORE = re.compile(r"(?<=[^\W_])_(?=[^\W_])")
NOT_A_WORD = re.compile(
    r"[-–—_*~.`:|•,; ]*|#+|={3,}|\d+\.|\#(N/A|(REF|VALUE|DIV/0|NUM|NULL)!|NAME\?)"
    r"|\d{4}-\d\d-\d\d( [\d:.]+)?"  # what a spreadsheet makes of 1/2 or "May 4"
)


class _TitledWords(NamedTuple):
    title: str
    words: list[str]


class Words(_TitledWords):
    """Words to play with, what to call them, and what they mean. Unpacks as `title, words`."""

    title, words = _TitledWords.title, _TitledWords.words
    # By the word as it is spelt in `words`. A word with no meaning is left out.
    glossary: Mapping[str, str] = MappingProxyType({})

    def __new__(
        cls, title: str, words: list[str], glossary: Mapping[str, str] | None = None
    ) -> Self:
        made = super().__new__(cls, title, words)
        made.glossary = dict(glossary or {})
        return made


def tidy(text: str) -> str:
    """One spelling for what looks the same, on one line, with nothing invisible."""
    if not text.isprintable():
        parts = FLAG.split(TERMINAL_COLOUR.sub("", text))
        parts[::2] = ("".join(filter(_is_visible, part)) for part in parts[::2])
        text = "".join(parts)
    text = LOOKALIKES.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    return unicodedata.normalize("NFC", " ".join(text.split()).strip(JOINERS + " "))


def _is_visible(character: str) -> bool:
    hidden = unicodedata.category(character) in ("Cc", "Cf", "Cs", "Co")
    return not hidden or character.isspace() or character in JOINERS


# The released name of `card_form`.
def fold(word: str) -> str:
    return card_form(word)


def clean_title(text: str) -> str:
    title = tidy(text[:LONGEST_ENTRY])
    if not title:
        raise InputError(_("Give it a title."))
    if len(title) > MAX_TITLE_LENGTH or len(text) > LONGEST_ENTRY:
        raise InputError(_("A title can have at most {count} characters.", count=MAX_TITLE_LENGTH))
    return title


def shorten_title(text: str) -> str:
    """A title that we made up, cut to fit."""
    title = tidy(text[:LONGEST_ENTRY])
    return title if len(title) <= MAX_TITLE_LENGTH else title[: MAX_TITLE_LENGTH - 1] + "…"


def check_entry_count(count: int) -> None:
    if count > MAX_ENTRIES:
        raise InputError(
            _(
                "That has over {lines} lines or items. A list holds up to {count} words.",
                lines=MAX_ENTRIES,
                count=MAX_WORDS,
            )
        )


def clean(entries: Sequence[Entry], report: Report, settled: Collection[str] = ()) -> list[str]:
    """The distinct words among the entries. Those in `settled` are taken as they stand."""
    return list(clean_entries(entries, report, settled))


def clean_entries(
    entries: Sequence[Entry], report: Report, settled: Collection[str] = ()
) -> dict[str, Entry]:
    """The same words as `clean`, each with the entry that it came from."""
    check_entry_count(len(entries))
    marked = sum(bool(WEAK_MARKER.match(tidy(entry.text[:20]))) for entry in entries)
    all_marked = marked >= max(3, 0.8 * len(entries))
    words: dict[str, Entry] = {}
    spellings: dict[str, str] = {}
    for entry in entries:
        word = entry.text if entry.text in settled else _clean_entry(entry, all_marked, report)
        if not word:
            continue
        first = spellings.setdefault(card_form(word), word)
        # A saved list may be older than the rule for "the same", and keeps both spellings.
        if word in words or (first != word and not (word in settled and first in settled)):
            report.note(Change.DUPLICATE, entry.line, word)
            continue
        words[word] = entry
        if len(words) > MAX_WORDS:
            raise InputError(
                _("That has over {count} words, the most a list can hold.", count=MAX_WORDS)
            )
    return words


def clean_meaning(entry: Entry, report: Report) -> str:
    meaning = SPREADSHEET_TEXT.sub("", tidy(entry.text[:LONGEST_ENTRY]))
    if len(meaning) <= MAX_MEANING_LENGTH:
        return meaning
    report.note(Change.SHORTENED, *entry)
    return tidy(meaning[: MAX_MEANING_LENGTH - 1]) + "…"


def _clean_entry(entry: Entry, all_marked: bool, report: Report) -> str | None:
    typed = entry.text.strip()
    tidied = tidy(typed[:LONGEST_ENTRY])
    bare = MARKER.sub("", tidied)
    if all_marked and bare == tidied:
        bare = WEAK_MARKER.sub("", bare)
    if wrapped := WRAPPED.fullmatch(bare):
        bare = "".join(wrapped.groups(""))
    bare = tidy(bare)
    word = INNER_UNDERSCORE.sub(" ", bare)

    if len(word) > MAX_WORD_LENGTH or len(typed) > LONGEST_ENTRY:
        report.note(Change.TOO_LONG, *entry)
    elif NOT_A_WORD.fullmatch(word):
        report.note(Change.NOT_A_WORD, *entry)
    elif "\ufffd" in word:
        report.note(Change.DAMAGED, *entry)
    else:
        steps = (
            (Change.TIDIED, typed, tidied),
            (Change.MARKER, tidied, bare),
            (Change.UNDERSCORES, bare, word),
        )
        for change, before, after in steps:
            if before != after:
                report.note(change, entry.line, before, after)
        return word
    return None


def check_mix_size(names: Collection[str]) -> None:
    if not names:
        raise InputError(_("Choose a word list."))
    if len(names) > MAX_MIXED_LISTS:
        raise InputError(_("At most {count} lists can be mixed.", count=MAX_MIXED_LISTS))


def mix(lists: Iterable[Words]) -> Words:
    """Several lists as one, in order, without the words that an earlier list has."""
    titles: list[str] = []
    mixed: list[str] = []
    spellings: dict[str, str] = {}
    glossary: dict[str, str] = {}
    for each in lists:
        titles.append(each.title)
        forms = {word: card_form(word) for word in each.words}
        # A list is never thinned against itself: it may be older than the rule for "the same".
        new = {word: form for word, form in forms.items() if form not in spellings}
        mixed += new
        spellings |= {form: word for word, form in new.items()}
        for word, form in forms.items():
            if meaning := each.glossary.get(word):
                glossary.setdefault(word if word in new else spellings[form], meaning)
    return Words(shorten_title(" + ".join(titles)), mixed, glossary)
