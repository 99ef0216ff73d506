"""Lines become cards. A card shows its word twice, head to head, though one copy may be unread."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations
from statistics import median

from webapp.photo.lines import LEGIBLE, SURE, Box, Line, Read
from webapp.photo.words import could_be_word, likeness

# In heights of a line.
MAX_COPY_GAP = 7
MAX_LINE_SPACING = 1.4
MAX_SPACE = 0.5


@dataclass(frozen=True)
class Card:
    centre: complex
    # One or two, each turned the way it reads; the bolder first.
    copies: tuple[Line, ...]

    @property
    def reads(self) -> list[Read]:
        return [line.forward for line in self.copies]


def find_cards(lines: Sequence[Line]) -> list[Card]:
    """The lines' boxes must all point roughly one way."""
    lines = _join_phrases(lines)
    spare = set(lines)
    cards = []
    matches = [(_match(upper, lower), upper, lower) for upper, lower in permutations(lines, 2)]
    for match, upper, lower in sorted(matches, key=lambda found: -found[0]):
        if match and {upper, lower} <= spare:
            spare -= {upper, lower}
            copies = sorted((lower, upper.turned()), key=lambda line: -line.ink * line.box.height)
            cards.append(Card((upper.box.centre + lower.box.centre) / 2, tuple(copies)))

    # Either copy lies below the middle of its card, for whoever reads it.
    drops = [abs(card.copies[0].box.offset(card.copies[1].box).imag) / 2 for card in cards]
    drop = median(drops) if len(drops) > 2 else 0
    for line in (line.upright() for line in lines if line in spare):
        if line.forward.score >= LEGIBLE and could_be_word(line.forward):
            cards.append(Card(line.box.centre - 1j * drop * line.box.along, (line,)))
    return cards


def _match(upper: Line, lower: Line) -> float:
    """How well two lines pass for one card's copies; 0 if they do not."""
    offset = upper.box.offset(lower.box)
    height = max(upper.box.height, lower.box.height)
    reach = max(upper.box.length, lower.box.length) / 2 + height
    if not (height / 2 < offset.imag < MAX_COPY_GAP * height and abs(offset.real) < reach):
        return 0
    alike = likeness(upper.backward, lower.forward)
    # CAT above HAT, both the same way up, are two cards.
    if alike < 0.5 or (alike < 1 and (_reads_only(upper) or _reads_only(lower.turned()))):
        return 0
    return alike + upper.backward.score + lower.forward.score


def _reads_only(line: Line) -> bool:
    """Whether a line plainly reads forward and not backward."""
    return line.forward.score >= SURE > line.backward.score


def _join_phrases(lines: Sequence[Line]) -> list[Line]:
    """Rejoins a phrase that was found in pieces, side by side or wrapped."""
    joined = list(lines)
    while True:
        for first, second in permutations(joined, 2):
            if _continues(first, second):
                phrase = _joined(first, second)
            elif _continues(first.turned(), second.turned()):
                phrase = _joined(first.turned(), second.turned()).turned()
            else:
                continue
            joined = [phrase, *(line for line in joined if line not in (first, second))]
            break
        else:
            return joined


def _continues(first: Line, second: Line) -> bool:
    a, b = first.box, second.box
    offset, height = a.offset(b), min(a.height, b.height)
    space = offset.real - (a.length + b.length) / 2
    beside = abs(offset.imag) < height / 3 and -height < space < MAX_SPACE * height
    below = (
        abs(offset.real) < height / 2
        and 0 < offset.imag - max(a.height, b.height) / 2 + height / 2 < MAX_LINE_SPACING * height
    )
    return (
        (beside or below)
        and min(first.forward.score, second.forward.score) >= 0.9
        and first.forward.score + second.forward.score
        > first.backward.score + second.backward.score
        and not (below and _match(first, second))
    )


def _joined(first: Line, second: Line) -> Line:
    def both(one: Read, other: Read) -> Read:
        space = "" if one.text.endswith("-") else " "
        return Read(f"{one.text}{space}{other.text}", min(one.score, other.score))

    along = first.box.along
    corners = [corner / along for corner in first.box.corners + second.box.corners]
    xs, ys = [corner.real for corner in corners], [corner.imag for corner in corners]
    centre = complex(min(xs) + max(xs), min(ys) + max(ys)) / 2 * along
    return Line(
        Box(centre, along, max(xs) - min(xs), max(ys) - min(ys)),
        both(first.forward, second.forward),
        both(second.backward, first.backward),
        first.ink,
    )
