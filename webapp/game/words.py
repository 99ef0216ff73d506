"""What a card says, and when two cards are the same word. `pwa/js/game/words.js` is the twin."""

import unicodedata

import regex

EMOJI = regex.compile(
    # Digits and signs such as ™ are text, unless they are marked as a picture or a keycap.
    r"[#*0-9©®™][\ufe0f\u20e3]+"
    r"|\p{Regional_Indicator}{2}"
    # The range is where new emoji are added, so that an old phone and a new server agree.
    r"|(?![#*0-9©®™])[\p{Emoji}\U0001fa70-\U0001faff]"
    r"(?:[\ufe0f\p{Emoji_Modifier}\U000e0020-\U000e007f]|\u200d[\p{Emoji}\U0001fa70-\U0001faff])*"
)
# Punctuation, spaces and what cannot be seen. C# keeps its sign.
IGNORED = regex.compile(r"(?!#)[\p{P}\p{Z}\p{Cc}\p{Cf}]")


def card_picture(card: str) -> str | None:
    """The card's first emoji, if it has one."""
    found = EMOJI.search(card)
    return found[0] if found else None


def card_name(card: str) -> str:
    """The card's text without its emoji, or the emoji when there is nothing else."""
    return _text(card) or card.strip()


def card_form(card: str) -> str:
    """Equal for the same word: case, spaces, punctuation and a picture make no difference."""
    # Upper then lower is the nearest that JavaScript has to case folding. It leaves a final
    # sigma, and the dot of a Turkish İ as a character of its own.
    lower = unicodedata.normalize("NFKC", _text(card)).upper().lower()
    letters = IGNORED.sub("", lower.replace("ς", "σ").replace("i\u0307", "i"))
    # A card of pictures or punctuation alone is the same only as itself.
    return letters or card.strip().replace("\ufe0f", "")


def _text(card: str) -> str:
    spaced = card if card.isascii() else EMOJI.sub(" ", card)
    return " ".join(spaced.split())
