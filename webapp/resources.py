"""Where the files that ship with the app are."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
# A wheel holds the PWA inside the package; a checkout holds it beside the package.
CHECKOUT = None if (PACKAGE / "pwa").is_dir() else PACKAGE.parent
PWA = (CHECKOUT or PACKAGE) / "pwa"
