"""What people call the columns of a word list."""

import re
from functools import cache

from babel import Locale

from webapp.game.words import card_form
from webapp.language import LANGUAGES

# These are matched against a cell's `card_form`, so they have no capitals and no spaces.
ONE_WORD = re.compile(
    "word|term|wort|begriff|mot|palabra|palavra|parola|woord|ord|słowo|slovo|kelime"
    "|слово|λέξη|מילה|كلمة|单词|単語|단어"
)
MANY_WORDS = re.compile(
    "words|wordlist|terms|vocabulary|wörter|begriffe|vokabeln|mots|palabras|palavras|woorden"
    "|słowa|слова|λέξεισ|מילים|كلمات|词语"
)
MEANINGS = re.compile(
    "(meaning|translation|definition|définition|traduction|significado)s?|glossary|bedeutung"
    "|übersetzung|traducción|tradução|traduzione|vertaling|tłumaczenie|znaczenie|перевод|意味|释义"
)
OTHER_COLUMNS = re.compile("(note|comment|example|topic|tag)s?|category|level|id|front|back")
# Longer cells are no heading, and are not worth folding.
LONGEST_HEADING = 40


def names_the_words(cell: str, plural_only: bool = False) -> bool:
    name = card_form(cell[:LONGEST_HEADING])
    return bool(MANY_WORDS.fullmatch(name) or (not plural_only and ONE_WORD.fullmatch(name)))


def names_the_meanings(cell: str) -> bool:
    return bool(MEANINGS.fullmatch(card_form(cell[:LONGEST_HEADING])))


def count_headings(cells: list[str]) -> int:
    """How many of a row's cells are names that columns have."""
    if len(cells) == 1:
        return names_the_words(cells[0])
    names = [card_form(cell[:LONGEST_HEADING]) for cell in cells]
    languages = [code for name in names if (code := _languages().get(name))]
    # Codes count only in a row of codes, as "it" and "no" are words too.
    if set(names) <= set(_languages().values()):
        languages = names
    # "French, français" is a word and its translation.
    if len(set(languages)) < len(languages):
        return 0
    patterns = (ONE_WORD, MANY_WORDS, MEANINGS, OTHER_COLUMNS)
    return len(languages) + sum(any(p.fullmatch(name) for p in patterns) for name in names)


@cache
def _languages() -> dict[str, str]:
    """Codes by name, as the app's own languages and the school languages call them."""
    return {
        card_form(name): code
        for speaker in {*LANGUAGES, "de", "es", "fr", "it", "pl", "ru"}
        for code, name in Locale(speaker).languages.items()
        # Three-letter codes are for rarer languages, with names such as Fur, Fang and Male.
        if len(code) == 2
    }
