"""Lines become cards. A card shows its word twice, head to head, though one copy may be unread."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations
from statistics import median

from webapp.photo.lines import CLEAR, LEGIBLE, Line, Read
from webapp.photo.phrases import join_phrases
from webapp.photo.words import likeness, names_a_cover, stands_alone

# In heights of a line.
MAX_COPY_GAP = 7
# Beside the words, anything this much smaller is a card's title or a cover's name.
SMALL_PRINT = 0.7
# The reader can half make out a word upside down, but scores it at least this much lower.
PLAINLY_BETTER = 0.1


@dataclass(frozen=True)
class Card:
    centre: complex
    # One or two, each turned the way it reads; the bolder first.
    copies: tuple[Line, ...]

    @property
    def shown_twice(self) -> bool:
        return len(self.copies) > 1

    @property
    def size(self) -> float:
        """The height of its letters."""
        return max(line.box.height for line in self.copies)

    @property
    def reads(self) -> list[Read]:
        return [line.forward for line in self.copies]


def find_cards(lines: Sequence[Line]) -> list[Card]:
    """The lines' boxes must all point roughly one way."""
    lines = join_phrases(lines)
    spare = set(lines)
    pairs = []
    matches = [(_match(upper, lower), upper, lower) for upper, lower in permutations(lines, 2)]
    for match, upper, lower in sorted(matches, key=lambda found: -found[0]):
        if match and {upper, lower} <= spare:
            spare -= {upper, lower}
            copies = sorted((lower, upper.turned()), key=lambda line: -line.ink * line.box.height)
            pairs.append(Card((upper.box.centre + lower.box.centre) / 2, tuple(copies)))
    lone = (line.upright() for line in lines if line in spare)
    singles = (_single(line, pairs) for line in lone if stands_alone(line.forward))
    return pairs + [card for card in singles if card]


def is_small_print(line: Line, word_size: float) -> bool:
    return line.box.height < SMALL_PRINT * word_size or names_a_cover(line.forward)


def _single(line: Line, pairs: Sequence[Card]) -> Card | None:
    """The card of a line without a second copy, judged by the nearest cards that have both."""
    near = sorted(pairs, key=lambda card: abs(card.centre - line.box.centre))[:5]
    if len(near) < 3:
        return Card(line.box.centre, (line,))
    if is_small_print(line, median(card.size for card in near)):
        return None
    # Either copy lies below the middle of its card, for whoever reads it.
    gap = median(abs(card.copies[0].box.offset(card.copies[1].box).imag) for card in near)
    return Card(line.box.centre - 0.5j * gap * line.box.along, (line,))


def _match(upper: Line, lower: Line) -> float:
    """How well two lines pass for one card's copies; 0 if they do not."""
    offset = upper.box.offset(lower.box)
    height = max(upper.box.height, lower.box.height)
    reach = max(upper.box.length, lower.box.length) / 2 + height
    if not (height / 2 < offset.imag < MAX_COPY_GAP * height and abs(offset.real) < reach):
        return 0
    if max(upper.backward.score, lower.forward.score) < LEGIBLE:
        return 0
    alike = likeness(upper.backward, lower.forward)
    # CAT above HAT, both the same way up, are two cards.
    if alike < 0.5 or (alike < 1 and (_reads_only(upper) or _reads_only(lower.turned()))):
        return 0
    return alike + upper.backward.score + lower.forward.score


def _reads_only(line: Line) -> bool:
    """Whether a line plainly reads forward and not backward."""
    return line.forward.score >= max(CLEAR, line.backward.score + PLAINLY_BETTER)
