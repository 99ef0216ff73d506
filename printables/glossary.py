"""A glossary as a sheet: each word beside its meaning."""

from collections.abc import Mapping

from printables.document import Page
from printables.emoji import split_picture
from printables.geometry import Box
from printables.language import _
from printables.letterhead import alphabetical, listing, one_sided
from printables.pen import Pen, columns
from printables.sheets import Setup

ROW = 9.4
# In characters: a longer meaning needs the page's whole width.
SHORT_MEANING = 60


def glossary_pages(glossary: Mapping[str, str], title: str, setup: Setup) -> list[Page]:
    """In alphabetical order, which says nothing of any board. Words with no meaning stay out."""
    entries = [(word, meaning) for word, meaning in glossary.items() if meaning]
    entries.sort(key=lambda entry: alphabetical(split_picture(entry[0])[1]))
    across = 2 if all(len(meaning) <= SHORT_MEANING for _word, meaning in entries) else 1
    return one_sided(listing(entries, _draw_entry, ROW, across, title, _("Glossary"), setup), setup)


def _draw_entry(pen: Pen, entry: tuple[str, str], box: Box) -> None:
    word, meaning = columns(box.band(0.4, box.height - 0.8), 36, 2)
    pen.passage(entry[0], word, 4.2, bold=True)
    pen.passage(entry[1], meaning, 4)
