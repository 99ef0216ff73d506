"""A glossary as a sheet: each word beside its meaning."""

from collections.abc import Mapping

from printables.document import Page
from printables.emoji import split_picture
from printables.geometry import Box
from printables.language import _
from printables.letterhead import alphabetical, body, listing, one_sided
from printables.pen import Pen, columns
from printables.sheets import Setup
from printables.style import INK

ROW = 9.4
# A list that fits one column at this scale is set so, to be read from across a table.
LARGE = 1.3
# In characters: a longer meaning needs the page's whole width.
SHORT_MEANING = 60


def glossary_pages(glossary: Mapping[str, str], title: str, setup: Setup) -> list[Page]:
    """In alphabetical order, which says nothing of any board. Words with no meaning stay out."""
    entries = [(word, meaning) for word, meaning in glossary.items() if meaning]
    entries.sort(key=lambda entry: alphabetical(split_picture(entry[0])[1]))
    is_short = all(len(meaning) <= SHORT_MEANING for _word, meaning in entries)
    is_few = len(entries) * LARGE * ROW <= body(setup.paper).height
    scale, across = (LARGE, 1) if is_few else (1, 2 if is_short else 1)
    share = 0.42 if is_short else 0.22

    def draw(pen: Pen, entry: tuple[str, str], box: Box) -> None:
        word, meaning = columns(box.band(0.4, box.height - 0.8), box.width * share, 4)
        # Each word stands against its own meaning, and so apart from the next column's.
        pen.passage(entry[0], word, 4.2 * scale, INK, "end", bold=True)
        pen.passage(entry[1], meaning, 4 * scale)

    pages = listing(entries, draw, ROW * scale, across, title, _("Glossary"), setup)
    return one_sided(pages, setup)
