"""The part of a print form that chooses the words."""

from werkzeug.datastructures import MultiDict

from webapp.errors import InputError
from webapp.game.keys import VARIANTS
from webapp.language import _, n_
from webapp.printing.request import PrintRequest
from webapp.store.lists import NO_SUCH_LIST
from webapp.views.sources import ListChoice, by_language, find_words, list_choices
from webapp.wordlists.builtin import BUILT_IN, TRANSLATED, default_list
from webapp.wordlists.words import Words, check_mix_size, mix

# For "On every board", in place of a list: mix short lists in like any other.
NOTHING = "none"


class WordFields:
    """The lists ticked, and the one for every board. With none named, that is any short list."""

    def __init__(self, sent: MultiDict[str, str], variant: str, language: str) -> None:
        self.always = sent.get("always", "").strip()
        # A fresh form starts with a list. One that was sent with none ticked keeps none.
        usual = [] if "sent" in sent else [default_list(language, variant)]
        self.ticked = sent.getlist("list") or usual
        # Set by `fetch`, to tell the user what became of their list.
        self.note = ""

    @property
    def choices(self) -> list[ListChoice]:
        """Every built-in list is here, since the paper may be in any language."""
        return list_choices([self.always, *self.ticked, *TRANSLATED])

    def arranged(self, choices: list[ListChoice]) -> tuple[list[ListChoice], ...]:
        """The lists to show, those to fold away, and those that show only once they are ticked."""
        near, far = by_language(choices)
        near += [choice for choice in far if choice.name in self.ticked]
        far = [choice for choice in far if choice not in near]
        spare = [choice for choice in far if choice.name in TRANSLATED]
        return near, [choice for choice in far if choice not in spare], spare

    def fetch(self, request: PrintRequest) -> tuple[list[Words], Words | None]:
        """The lists to mix, and the words to include always. A worker does the mixing."""
        board = VARIANTS[request.variant].size
        always = None if self.always in ("", NOTHING) else _named(self.always)
        if self.ticked or not always:
            check_mix_size(self.ticked)
        lists = [_named(name) for name in dict.fromkeys(self.ticked) if name != self.always]
        if not self.always:
            always, lists = _short_lists_first(lists, board)
        if always:
            self.note = _note(request, len(always.words), has_filler=bool(lists))
        return lists, always


def _named(name: str) -> Words:
    if (words := find_words(name)) is None:
        raise InputError(_(NO_SUCH_LIST))
    return words


def _short_lists_first(lists: list[Words], board: int) -> tuple[Words | None, list[Words]]:
    """Lists too short for a board would be lost among a long one, or could not be played at all."""
    short = [each for each in lists if len(each.words) < board]
    long = [each for each in lists if len(each.words) >= board]
    if not short or (not long and len(mix(short).words) >= board):
        return None, lists
    return mix(short), long


def _note(request: PrintRequest, count: int, has_filler: bool) -> str:
    board, notes = VARIANTS[request.variant].size, []
    if request.piece == "event" and count > board:
        notes.append(
            n_(
                "Your {count} word is shared out evenly over the games.",
                "Your {count} words are shared out evenly over the games.",
                count,
            )
        )
    elif request.piece == "event":
        notes.append(
            n_(
                "Your {count} word is on every board.",
                "Your {count} words are on every board.",
                count,
            )
        )
    if count < board and not has_filler:
        title = BUILT_IN[default_list(request.language, request.variant)]
        notes.append(_("“{list}” fills the gaps. Tick another list to change that.", list=title))
    return " ".join(notes)
