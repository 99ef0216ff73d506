"""Questions as scripts send them: piped as JSON Lines, and now and then nonsense."""

import io
import json

from hypothesis import strategies as st

ODD_TEXT = st.sampled_from(["", " ", "\0", "\ud800", "a" * 5000, "salt", "-", "火", "__proto__"])
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8) | ODD_TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(ODD_TEXT, inner, max_size=2),
    max_leaves=4,
)


def damaged(question):
    """The question with up to two fields replaced by anything, or anything in its place."""
    changes = st.dictionaries(st.sampled_from(sorted(question)), ANY_JSON, min_size=1, max_size=2)
    return changes.map(lambda change: question | change) | ANY_JSON


def pipe(monkeypatch, *lines):
    """Puts questions, or raw bytes, on standard input, one a line."""
    encoded = [line if isinstance(line, bytes) else json.dumps(line).encode() for line in lines]
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"\n".join(encoded))))
