"""A photo of the table becomes its grid of words. Needs the `photo` extra.

Only this module and `board` may be imported without the extra.
"""

from importlib.util import find_spec

MAX_PHOTO_BYTES = 30 * 1024 * 1024
HOW_TO_INSTALL = (
    "Reading photos needs the photo extra. Start with scripts/run --photo, or run "
    'pip install ".[photo]" in the project\'s folder (or with its git URL).'
)


def available() -> bool:
    """Whether the extra is installed. Imports none of it."""
    return all(find_spec(name) for name in ("rapidocr", "onnxruntime"))
