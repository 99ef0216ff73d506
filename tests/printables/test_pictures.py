import re
import zlib
from collections import Counter

import numpy as np
import pytest

from printables.emoji import split_picture
from printables.errors import PrintError
from printables.geometry import Box
from tests.support.paper import picture_file, printout
from tests.support.pdf import read_pdf
from webapp.wordlists.builtin import built_in

PICTURES = built_in("pictures").words


def streams(pdf):
    """Each stream's dictionary and content."""
    found = re.findall(rb"obj\n(<<(?:(?!endobj).)*?>>)\nstream\n(.*?)endstream", pdf, re.DOTALL)
    return [(head, zlib.decompress(data)) for head, data in found]


def test_a_pdf_holds_each_picture_and_the_logo_once():
    def kit(tables):
        choices = {"variant": "family", "words": PICTURES[:16], "logo": picture_file()}
        return streams(printout("event", tables=tables, rounds=2, **choices).pdf())

    def curves(found):
        return sum(content.count(b" c") for head, content in found if b"/Type /XObject" in head)

    small, large = kit(3), kit(6)
    assert curves(small) == curves(large)
    forms = Counter(content for head, content in large if b"/Form" in head)
    assert max(forms.values()) == 1
    assert sum(b"/DeviceRGB" in head and b"/Image" in head for head, _content in large) == 1
    # Drawn on a page itself, a picture would be stored again with every page.
    pages = [content for head, content in large if b"/XObject" not in head and b" Do" in content]
    assert len(pages) > 12
    assert max(content.count(b" c\n") for content in pages) < curves(large) / 100


def test_every_picture_of_the_deck_is_drawn_and_no_two_alike():
    pages = read_pdf(printout("words", words=PICTURES))
    drawn = [
        np.asarray(page.crop(Box(card.x + 24, card.y + 12, 20, 21)).resize((24, 24)))
        for page in pages
        for card in page.shapes(63, 42)
    ]
    assert len({each.tobytes() for each in drawn}) == len(PICTURES) >= 300
    assert min((each.min(axis=2) < 245).mean() for each in drawn) > 0.1


@pytest.mark.parametrize(
    ("word", "picture", "caption"),
    [
        ("pizza 🍕", "pizza", "pizza"),
        ("🍕pizza", "pizza", "pizza"),
        ("❤️", "red-heart", ""),
        ("👍🏽 yes", "thumbs-up-medium", "yes"),
        ("I ❤️ you", None, "I ❤️ you"),
        ("Route 66™", None, "Route 66™"),
    ],
)
def test_one_emoji_at_either_end_makes_a_picture_card(word, picture, caption):
    assert split_picture(word) == (picture, caption)


def test_an_emoji_inside_a_phrase_is_drawn_in_colour():
    pages = read_pdf(printout("words", words=["I 💚 you", *built_in("general").words[:24]]))
    ((page, card),) = [
        (page, card)
        for page in pages
        for card in page.shapes(63, 42)
        if "you" in page.text_in(card)
    ]
    red, green, _blue = np.asarray(page.crop(card), dtype=int).transpose(2, 0, 1)
    assert (green - red > 100).mean() > 0.01


def test_an_emoji_with_no_picture_is_refused_by_name():
    with pytest.raises(PrintError, match="no picture for 🇵🇱 in “Polska 🇵🇱”"):
        printout("words", words=["Polska 🇵🇱", *PICTURES[:24]])
