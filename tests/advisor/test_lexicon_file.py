import json
import zlib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.questions import damaged
from webapp.advisor import questions
from webapp.advisor.lexicon_file import MAGIC, PREFIX, decode, encode
from webapp.advisor.library import Library
from webapp.errors import InputError

FROZEN = (Path(__file__).parents[1] / "fixtures" / "lexicon-1.lex").read_bytes()
HEADER_END = PREFIX.size + PREFIX.unpack_from(FROZEN)[-1]
QUESTION = {"own": ["кошка", "собака"], "assassin": ["хлеб"], "lexicon": "old", "names": True}


def library_with(folder, data):
    library = Library(folder)
    library.folder.mkdir(exist_ok=True)
    (draft := folder / "draft").write_bytes(data)
    draft.replace(library.folder / "old.lex")
    return library


def test_a_file_of_version_1_still_gives_its_clue(tmp_path):
    best = questions.advise(library_with(tmp_path, FROZEN), QUESTION)["best"]
    assert (best["word"], sorted(best["targets"])) == ("зверь", ["кошка", "собака"])


def test_writing_keeps_everything():
    before = decode(FROZEN)
    after = decode(encode(before))
    assert (after.keys, after.spellings, after.scale) == (
        before.keys,
        before.spellings,
        before.scale,
    )
    assert (after.levels == before.levels).all()
    assert (after.flags == before.flags).all()


def test_any_truncation_or_changed_byte_is_refused():
    for at in range(len(FROZEN)):
        for data in (FROZEN[:at], FROZEN[:at] + bytes([FROZEN[at] ^ 4]) + FROZEN[at + 1 :]):
            with pytest.raises(InputError):
                decode(data)


def test_a_later_version_says_so():
    with pytest.raises(InputError, match="newer version"):
        decode(MAGIC + b"\3" + FROZEN[len(MAGIC) + 1 :])


@settings(max_examples=200)
@given(
    damaged(json.loads(FROZEN[PREFIX.size : HEADER_END])),
    st.sampled_from(["expected", "coherence"]),
)
def test_a_strange_header_with_a_good_checksum_is_refused_or_works(
    tmp_path_factory, header, strategy
):
    text = json.dumps(header).encode()
    body = text + FROZEN[HEADER_END:]
    data = PREFIX.pack(MAGIC, 1, zlib.crc32(body), len(text)) + body
    library = library_with(tmp_path_factory.mktemp("instance"), data)
    if "old" in library.usable():
        answer = questions.advise(library, QUESTION | {"strategy": strategy})
        assert all(0 <= clue["chance"] <= 1 for clue in answer["clues"])
    else:
        with pytest.raises(InputError, match="damaged"):
            library.open("old")
