"""The rule card, in three panels: how to play, what a guess does, and an example turn."""

from collections.abc import Sequence
from typing import NamedTuple

from printables.art import draw_logo, draw_surface, draw_symbol, logo_width
from printables.covers import draw_photo, draw_token
from printables.game import CLASSIC, Game
from printables.geometry import Box
from printables.language import _, n_
from printables.outlines import oval, polygon
from printables.pen import Pen, columns, reads_leftwards
from printables.qr import draw_qr, qr_side
from printables.sheets import Card
from printables.style import CREAM, EDGE, INK, MUTED, WHITE, Style
from printables.typesetter import Block
from printables.word_cards import MARGIN

# Folded in three, it is the size of a key card.
SIZE = (189.0, 84.0)
PANELS = 3
TEXT_SIZE = 2.9
# In ems: the room between one rule and the next.
LEADING = 0.45
# In ems: a rule's heading.
HEAD = 1.5
QR_SIDE = 22.2
# An address of over 120 characters needs a larger code, which would crowd out the rules.
MAX_QR_SIDE = 32


class Rule(NamedTuple):
    heading: str
    text: str
    # The role that illustrates it.
    role: str = ""


def steps(game: Game) -> list[Rule]:
    grid = _(
        "Lay out the cards {columns} across and {rows} down.", columns=game.columns, rows=game.rows
    )
    clue = _(
        "Say one word, or a name, and how many cards it points to. It may not contain an "
        "uncovered word, or be part of one."
    )
    if game.is_duet:
        seats = _(
            "Sit face to face, with the key standing between you and nine turn tokens beside it. "
            "Each of you sees one side of the key. Take turns to give clues."
        )
        guess = _(
            "Your partner touches cards one at a time: at least one, then as many as they dare. "
            "Only the clue giver's side of the key counts. Each turn uses up a token."
        )
        win = n_(
            "Find {count} agent together. With no tokens left there are no more clues, and any "
            "miss loses.",
            "Find all {count} agents together. With no tokens left there are no more clues, and "
            "any miss loses.",
            game.agents,
        )
    else:
        seats = _(
            "Each team picks a spymaster, and only those two see the key. Its outline shows who "
            "starts: that team has one more agent to find, and takes the two-coloured card."
        )
        guess = _(
            "The team touches cards one at a time: at least one, and at most the number plus "
            "one. After 0 or “unlimited” there is no cap."
        )
        win = _("The first team to find all its agents wins.")
    return [
        Rule(_("Set up"), f"{grid} {seats}"),
        Rule(_("Give a clue"), clue),
        Rule(_("Guess"), guess),
        Rule(_("Win"), win),
    ]


def outcomes(game: Game) -> list[Rule]:
    go_on = _("Cover it. You may guess again.")
    if game.is_duet:
        missed = _(
            "Lay a token on it, pointing at the guesser. The turn ends. It can still be guessed "
            "from the other side."
        )
        return [
            Rule(_("An agent"), go_on, "agent"),
            Rule(_("A civilian"), missed, "civilian"),
            Rule(_("An assassin"), _("You both lose at once."), "assassin"),
        ]
    missed = _("Cover it with a civilian, or take it off the table. The turn ends.")
    return [
        Rule(_("Your own agent"), go_on, "red"),
        Rule(_("The other team's agent"), _("Cover it for them. The turn ends."), "blue"),
        Rule(_("A civilian"), missed, "civilian"),
        *[Rule(_("The assassin"), _("You lose at once."), "assassin")] * game.assassins,
    ]


# Classic's rules in English, for programs that quote them.
STEPS = {rule.heading: rule.text for rule in steps(CLASSIC)}
OUTCOMES = tuple((rule.role, rule.heading, rule.text) for rule in outcomes(CLASSIC))


def rule_card(title: str, style: Style, link: str | None, game: Game = CLASSIC) -> Card:
    if link and qr_side(link) > MAX_QR_SIDE:
        link = None

    def draw(pen: Pen) -> None:
        pen.stamp(_draw_rules, title, style, link, game)

    return Card(*SIZE, draw, None, (style.tint, ""), PANELS)


def _draw_rules(pen: Pen, title: str, style: Style, link: str | None, game: Game) -> None:
    card = Box(0, 0, *SIZE)
    pen.box(card.inset(MARGIN), 3, style.wash(CREAM), EDGE, 0.3)
    panels = [card.cell(index, PANELS, 1) for index in range(PANELS)]
    pen.lines([(each.x, 5, each.x, 80) for each in panels[1:]], EDGE, 0.15, dashed=True)
    first, second, third = (each.inset(5) for each in panels[:: -1 if reads_leftwards() else 1])
    _draw_steps(pen, _under_heading(pen, _("How to play"), first, style), steps(game))
    room = _under_heading(pen, _("Who did you find?"), second, style)
    foot = max(qr_side(link), QR_SIDE) if link else 14
    _draw_outcomes(pen, room.band(-0.7, room.height - foot + 1), game, style)
    _draw_colophon(pen, room._replace(y=room.y - 0.5, height=foot), title, link, style)
    _draw_example(pen, _under_heading(pen, _("An example turn"), third, style), game, style)
    credit = _("Made with Spymaster, an unofficial companion for Codenames.")
    pen.text(credit, Box(5, MARGIN + 0.3, card.width - 10, 2.2), 1.7, MUTED, bold=False)


def _under_heading(pen: Pen, heading: str, panel: Box, style: Style) -> Box:
    """Draws a panel's heading, and gives the room under it."""
    bar, brand = panel.band(0, 6.6), pen.brand
    pen.box(bar, 1, style.wash(brand.accent), brand.deep, 0.25)
    colour = brand.on_accent if style is Style.COLOUR else brand.deep
    pen.text(heading, bar.inset(1.5)._replace(y=bar.y + 1.25), 3.9, colour, capitals=True)
    return panel.band(8.2, panel.height - 8.2)


def _fit_rules(pen: Pen, rules: Sequence[Rule], room: Box, size: float) -> list[Block]:
    """All at one size: the largest at which they fit, in whatever language."""
    texts = [rule.text for rule in rules]
    return pen.typesetter.passages(texts, room.width, room.height, size, extra=HEAD + LEADING)


def _draw_steps(pen: Pen, box: Box, rules: Sequence[Rule]) -> None:
    numbers, room = columns(box, 4.4, 1.6)
    texts = _fit_rules(pen, rules, room, TEXT_SIZE)
    size = texts[0].size
    head = HEAD * size
    spare = room.height - sum(head + text.height for text in texts)
    drop = 0.0
    for number, (rule, text) in enumerate(zip(rules, texts, strict=True), 1):
        badge = numbers.band(drop, head - 0.3)
        pen.path(oval(*badge.centre, 2), stroke=pen.brand.deep, weight=0.3)
        pen.text(str(number), badge._replace(y=badge.y - 0.15), 2.6, pen.brand.deep)
        pen.text(
            rule.heading, room.band(drop, head), size * 1.12, pen.brand.deep, "start", True, True
        )
        pen.block(text, room.band(drop + head, text.height), INK, "start")
        drop += head + text.height + min(spare / (len(rules) - 1), 1.5 * size)


def _draw_outcomes(pen: Pen, box: Box, game: Game, style: Style) -> None:
    rules = outcomes(game)
    side = min(box.height / len(rules) - 1.4, 10)
    patches, room = columns(box, side * 1.42, 1.8)
    texts = _fit_rules(pen, rules, room, TEXT_SIZE - 0.2)
    head = HEAD * texts[0].size
    # Each row has room for its text. What is left goes to those too short for their picture.
    needs = [head + text.height + LEADING * text.size for text in texts]
    wants = [max(side + 1.4 - need, 0.1) for need in needs]
    drop = 0.0
    for rule, text, need, want in zip(rules, texts, needs, wants, strict=True):
        height = need + (box.height - sum(needs)) * want / sum(wants)
        tall = min(side, height - 0.8)
        patch = patches.band(drop + (height - tall) / 2, tall)
        if rule.role == "civilian" and game.is_duet:
            draw_token(pen, 1, patch.inset(-0.6), style)
        else:
            _draw_small_cover(pen, rule.role, patch, style)
        above = drop + (height - head - text.height) / 2 - 0.2
        pen.text(rule.heading, room.band(above, head), text.size * 1.14, INK, "start")
        pen.block(text, room.band(above + head, text.height), INK, "start")
        drop += height


def _draw_small_cover(pen: Pen, role: str, box: Box, style: Style, number: int = 0) -> None:
    unit = box.height / 10
    draw_surface(pen, role, box, unit, style)
    photo = Box(box.x + unit, box.y + unit, 6.8 * unit, 8 * unit)
    draw_photo(pen, role, number, photo, style)
    x = (photo.right + box.right) / 2
    draw_symbol(pen, role, x, box.centre[1], 2.1 * unit, style.inks(role).mark)


def _draw_colophon(pen: Pen, box: Box, title: str, link: str | None, style: Style) -> None:
    """The edition's name and the QR code for the full rules."""
    if link:
        square, box = columns(box, box.height, 0.8)
        draw_qr(pen, link, square, style.wash(CREAM))
        pen.passage(_("Scan for the full rules"), box.band(1.8, 6), 2.8)
        box = box.band(8, box.height - 10)
    name = box.band(0.8, min(box.height - 0.8, 11))
    badge, beside = columns(name, logo_width(pen, name.height, name.width * 0.34), 1.4)
    draw_logo(pen, badge, pen.brand.deep)
    pen.passage(title, beside, 4.2, pen.brand.deep, bold=True)


def _draw_example(pen: Pen, box: Box, game: Game, style: Style) -> None:
    own = "agent" if game.is_duet else "red"
    photo, bubble = columns(box.band(0.4, 16), 13.6, 3.6)
    draw_photo(pen, own, 0, photo, style, 3)
    _draw_bubble(pen, bubble.band(0, 8.6), _("“Fruit, 2”"))
    pen.passage(_("The clue means the apple and the cherries."), bubble.band(9.4, 7), TEXT_SIZE)
    guesses = [
        ("red-apple", own, _("The apple? An agent! They guess again.")),
        ("lemon", "civilian", _("The lemon? A civilian. The turn ends.")),
        ("cherries", "", _("The cherries can still be guessed in a later turn.")),
    ]
    rows = box.band(18, box.height - 18)
    # Beside each picture the texts share one size.
    room = rows.width - 26, rows.height / len(guesses) - 1.8
    size = min(
        pen.typesetter.passages([text], *room, TEXT_SIZE)[0].size for *_shown, text in guesses
    )
    for index, (picture, role, text) in enumerate(guesses):
        row = rows.cell(index, 1, len(guesses))
        pen.lines([(row.x, row.top, row.right, row.top)], EDGE, 0.12)
        pile, beside = columns(row.inset(0.9)._replace(x=row.x, width=row.width), 24, 2)
        card = Box(pile.x, pile.top - 11.4, 14, 11)
        pen.box(card, 1.2, WHITE, EDGE, 0.2)
        pen.picture(picture, card.inset(1.2))
        if role == "civilian" and game.is_duet:
            draw_token(pen, 1, Box(card.right - 3, pile.y, 10, 10), style)
        elif role:
            with pen.rotated(card.right - 3, pile.y + 1.2, -7):
                _draw_small_cover(pen, role, Box(0, 0, 12.2, 8.6), style, number=1)
        else:
            pen.text("?", Box(card.right, card.y, 10, 11), 8, EDGE)
        pen.block(pen.typesetter.passages([text], *room, size)[0], beside, INK, "start")


def _draw_bubble(pen: Pen, box: Box, words: str) -> None:
    edge, towards = (box.right, 1) if reads_leftwards() else (box.x, -1)
    y = box.centre[1]
    pen.box(box, 2.4, WHITE, INK, 0.3)
    pen.path(polygon((edge, y + 1), (edge + 2.8 * towards, y - 2.4), (edge, y - 1.6)), fill=INK)
    pen.text(words, box.inset(1.4)._replace(y=box.y + 1.1), 5)
