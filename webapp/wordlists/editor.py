"""A list as people edit it: `word` or `word = meaning` on each line."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from webapp.game.links import MAX_WORD_LENGTH
from webapp.game.words import card_form
from webapp.wordlists.words import LONGEST_ENTRY, Words

# "E=mc²" is one word. A tab comes from two columns pasted out of a spreadsheet.
BEFORE_MEANING = re.compile(r"(?<=\S)(?: = ?|= |\t(?=[^\t]*$))")
QUOTED_WORD = re.compile(r'\s*"[^"]*"')


class Clash(NamedTuple):
    """What each editor made of one thing. An empty text is a word that they removed."""

    theirs: str
    mine: str


def as_lines(words: Sequence[str], glossary: Mapping[str, str]) -> str:
    return "\n".join(_line(word, glossary.get(word, "")) for word in words)


def _line(word: str, meaning: str) -> str:
    return f"{word} = {meaning}" if meaning else word


def split_meaning(line: str, settled: Collection[str]) -> tuple[str, str]:
    """The word and its meaning. A word that is settled or in quotes may itself hold a `=`."""
    if line in settled:
        return line, ""
    for end in range(min(len(line), MAX_WORD_LENGTH), 0, -1):
        if line.startswith(" = ", end) and line[:end] in settled:
            return line[:end], line[end + 3 :]
    quoted = QUOTED_WORD.match(line)
    mark = BEFORE_MEANING.search(line, quoted.end() if quoted else 0, LONGEST_ENTRY)
    if not mark or "\t" in line[: mark.start()]:
        return line, ""
    return line[: mark.start()], line[mark.end() :]


def merge(base: Words, mine: Words, theirs: Words) -> tuple[Words, list[Clash]]:
    """Both editors' changes to `base`, and where they disagree. There mine is taken."""
    clashes = []
    title = theirs.title if mine.title == base.title else mine.title
    if theirs.title not in (base.title, title):
        clashes.append(Clash(theirs.title, mine.title))

    # Each maps a word to its line, so that a missing word is one more value that can change.
    was, my, their = (
        {word: _line(word, each.glossary.get(word, "")) for word in each.words}
        for each in (base, mine, theirs)
    )
    i_reordered = [word for word in my if word in was] != [word for word in was if word in my]
    they_added = {card_form(word): word for word in their if word not in was}
    words, glossary = [], {}
    for word in (my | their) if i_reordered else (their | my):
        before, my_line, their_line = was.get(word, ""), my.get(word, ""), their.get(word, "")
        # Both added it, and one of them perhaps with a capital or a meaning.
        twin = they_added.get(card_form(word), word) if not (before or their_line) else word
        if twin != word and twin not in my:
            if word in mine.glossary and mine.glossary[word] != theirs.glossary.get(twin):
                if twin in theirs.glossary:
                    clashes.append(Clash(their[twin], my_line))
                glossary[twin] = mine.glossary[word]
            continue
        before = before or (word if my_line and their_line else "")
        source = theirs if my_line == before else mine
        if source is mine and their_line not in (before, my_line):
            clashes.append(Clash(their_line, my_line))
        if their_line if source is theirs else my_line:
            words.append(word)
            if word in source.glossary:
                glossary.setdefault(word, source.glossary[word])
    return Words(title, words, glossary), clashes
