"""The rule card: the game in a few lines, and a QR code for the rest."""

from printables.art import draw_surface, draw_symbol
from printables.geometry import Box
from printables.pen import Pen
from printables.qr import draw_qr, qr_side
from printables.sheets import Card
from printables.style import EDGE, INK, LINE, MUTED, Style
from printables.word_cards import MARGIN

SIZE = (126.0, 84.0)
STEPS = {
    "Set up": "Lay out 25 words, five by five. Each team picks a spymaster, and only those two "
    "see the key. Its outline shows who starts: that team has nine agents to find, and takes the "
    "two-coloured card. The other has eight.",
    "Give a clue": "The spymaster says one word, or a name, and how many words it points to. It "
    "may not contain an uncovered word, or be part of one.",
    "Guess": "The team touches words one at a time: at least one, and at most the number plus "
    "one. After 0 or “unlimited” there is no cap.",
    "Win": "The first team with all its words covered wins.",
}
OUTCOMES = (
    ("red", "A red agent", "Only Red may guess on."),
    ("blue", "A blue agent", "Only Blue may guess on."),
    ("civilian", "A civilian", "The turn ends."),
    ("assassin", "The assassin", "You lose at once."),
)
TEXT_SIZE = 2.55
LEADING = 3.35


def rule_card(title: str, style: Style, link: str | None) -> Card:
    return Card(*SIZE, lambda pen: pen.stamp(_draw_rules, title, style, link))


def _draw_rules(pen: Pen, title: str, style: Style, link: str | None) -> None:
    pen.box(Box(0, 0, *SIZE).inset(MARGIN), 3, style.tint, EDGE, 0.3)
    pen.text(title, Box(6, 72, 88, 8), 5.2, INK, "left")
    pen.text("How to play", Box(96, 72, 24, 7), 3, MUTED, "right", bold=False)
    pen.lines([(6, 71.5, 120, 71.5), (76, 69, 76, 6)], LINE, 0.3)
    y = 66.2
    for heading, text in STEPS.items():
        pen.text(heading, Box(6, y, 67, LEADING), 2.8, INK, "left")
        for line in pen.typesetter.paragraph(text, 67.5, TEXT_SIZE):
            y -= LEADING
            pen.text(line, Box(6, y, 67.5, LEADING), TEXT_SIZE, INK, "left", bold=False)
        y -= LEADING + 1.3
    credit = "Made with Spymaster, an unofficial companion for Codenames."
    pen.text(credit, Box(6, 3.4, 67, 3), 1.9, MUTED, "left", bold=False)
    side = max(qr_side(link), 24) if link else 0
    _draw_outcomes(pen, Box(79, side + 6, 42, 64 - side), style)
    if link:
        draw_qr(pen, link, Box(79, 4.6, side, side))
        # The longest addresses leave no room for a caption.
        for rise, line in enumerate(("full rules", "Scan for the") if side < 28 else ()):
            beside = Box(80.5 + side, side / 2 + 1.4 + rise * LEADING, 41 - side, LEADING)
            pen.text(line, beside, TEXT_SIZE, INK, "left", bold=False)


def _draw_outcomes(pen: Pen, box: Box, style: Style) -> None:
    for index, (role, name, effect) in enumerate(OUTCOMES):
        row = box.cell(index, 1, len(OUTCOMES))
        middle, half = row.centre[1], min(3, row.height * 0.45)
        patch = Box(row.x, middle - half, 2 * half, 2 * half)
        draw_surface(pen, role, patch, 1.2, style)
        draw_symbol(pen, role, *patch.centre, half * 0.58, style.inks(role).mark)
        pen.text(name, Box(row.x + 8, middle, row.width - 8, half), half * 0.9, INK, "left")
        below = Box(row.x + 8, middle - half, row.width - 8, half)
        pen.text(effect, below, half * 0.82, INK, "left", bold=False)
