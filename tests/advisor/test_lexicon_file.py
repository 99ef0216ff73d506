import json
import shutil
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

FIXTURES = Path(__file__).parents[1] / "fixtures"
FROZEN = {version: (FIXTURES / f"lexicon-{version}.lex").read_bytes() for version in (1, 2)}
QUESTIONS = {
    1: {"own": ["кошка", "собака"], "assassin": ["хлеб"], "lexicon": "old", "names": True},
    2: {"own": ["Katze", "Maus", "Hundefutter"], "assassin": ["Brot"], "lexicon": "old"},
}
each_version = pytest.mark.parametrize("version", FROZEN)


def library_with(folder, data):
    library = Library(folder)
    library.folder.mkdir(exist_ok=True)
    (library.folder / "old.lex").write_bytes(data)
    return library


def parts(version):
    data = FROZEN[version]
    end = PREFIX.size + PREFIX.unpack_from(data)[-1]
    return json.loads(data[PREFIX.size : end]), data[end:]


def sealed(version, header, arrays):
    text = json.dumps(header).encode()
    return PREFIX.pack(MAGIC, version, zlib.crc32(text + arrays), len(text)) + text + arrays


@pytest.fixture
def ask(tmp_path):
    library = library_with(tmp_path, FROZEN[2])
    return lambda job, **question: job(library, question | {"lexicon": "old"})


def test_a_file_of_version_1_still_gives_its_clue(tmp_path):
    best = questions.advise(library_with(tmp_path, FROZEN[1]), QUESTIONS[1])["best"]
    assert (best["word"], sorted(best["targets"])) == ("зверь", ["кошка", "собака"])


def test_version_2_keeps_deep_lists_and_their_reasons(ask):
    best = ask(questions.advise, own=["Katze", "Maus"], assassin=["Hund"])["best"]
    assert (best["word"], best["why"]) == ("Spiel", ["Katz-und-Maus-Spiel"] * 2)


@pytest.mark.parametrize(
    ("settings", "clue"),
    [
        ({"own": ["Katze"]}, "Raubtier"),
        ({"own": ["Katze"], "names": True}, "Garfield"),
        ({"own": ["Katze"], "audience": "children"}, "Tier"),
        ({"own": ["Maus"]}, "Tier"),
        ({"own": ["Maus"], "audience": "programmers"}, "Rechner"),
    ],
)
def test_version_2_keeps_flags_and_audiences(ask, settings, clue):
    assert ask(questions.advise, **settings)["best"]["word"] == clue


@pytest.mark.parametrize(
    ("clue", "word"),
    [("Wald", "BAEREN"), ("Rechner", "Mäuse"), ("Wald", "Bäume"), ("Tier", "Hundefutter")],
)
def test_version_2_keeps_plain_links_forms_and_grammar(ask, clue, word):
    answer = ask(questions.guess, clue=clue, words=["Bäcker", word], audience="programmers")
    assert answer["ranking"][0]["word"] == word
    assert answer["ranking"][0]["chance"] > 0.75


def test_a_word_with_no_list_is_linked_to_the_cards_that_list_it(ask):
    ranking = ask(questions.guess, clue="Katze", words=["Hund", "Garfield"])["ranking"]
    assert (ranking[0]["word"], ranking[0]["why"]) == ("Garfield", "ein dicker Kater")


def test_writing_keeps_everything(tmp_path):
    assert encode(decode(FROZEN[2])) == FROZEN[2]
    before, after = (
        questions.advise(library_with(tmp_path, data), QUESTIONS[1])
        for data in (FROZEN[1], encode(decode(FROZEN[1])))
    )
    assert before == after


@each_version
def test_any_truncation_or_changed_byte_is_refused(version):
    whole = FROZEN[version]
    for at in range(len(whole)):
        for data in (whole[:at], whole[:at] + bytes([whole[at] ^ 4]) + whole[at + 1 :]):
            with pytest.raises(InputError):
                decode(data)


def test_a_later_version_says_so():
    with pytest.raises(InputError, match="newer version"):
        decode(MAGIC + b"\3" + FROZEN[2][len(MAGIC) + 1 :])


@each_version
@settings(max_examples=150)
@given(data=st.data(), strategy=st.sampled_from(["expected", "coherence"]))
def test_a_strange_file_with_a_good_checksum_is_refused_or_works(
    tmp_path_factory, version, data, strategy
):
    header, arrays = parts(version)
    if data.draw(st.booleans()):
        header = data.draw(damaged(header))
    else:
        at, cut = data.draw(st.integers(0, len(arrays))), data.draw(st.integers(0, 5))
        arrays = arrays[:at] + data.draw(st.binary(min_size=cut, max_size=5)) + arrays[at + cut :]
    library = library_with(tmp_path_factory.mktemp("instance"), sealed(version, header, arrays))
    if "old" in library.usable():
        answer = questions.advise(library, QUESTIONS[version] | {"strategy": strategy})
        assert all(0 <= clue["chance"] <= 1 for clue in answer["clues"])
    else:
        with pytest.raises(InputError, match="damaged"):
            library.open("old")


def test_copying_over_an_open_lexicon_harms_nothing(tmp_path):
    library = library_with(tmp_path, FROZEN[2])
    opened = library.open("old")
    (library.folder / "old.lex").write_bytes(b"")
    assert encode(opened) == FROZEN[2]
    with pytest.raises(InputError, match="Cannot open the lexicon old"):
        library.open("old")
    shutil.copy(FIXTURES / "lexicon-1.lex", library.folder / "old.lex")
    assert questions.advise(library, QUESTIONS[1])["best"]["word"] == "зверь"


def test_an_imported_lexicon_is_chosen_for_a_board_that_only_it_knows(tmp_path):
    question = QUESTIONS[1] | {"lexicon": None}
    alone = questions.advise(Library(tmp_path), question)
    helped = questions.advise(library_with(tmp_path, FROZEN[1]), question)
    assert (alone["knows_board"], alone["best"]) == (False, None)
    assert (helped["knows_board"], helped["lexicon"]) == (True, "old")
