import numpy as np
import pytest

from tests.support.boards import LISTS
from webapp.advisor.lexicon import CLUE, NAME, Lexicon, lengths, quantise
from webapp.advisor.library import BUILT_IN_PATH
from webapp.game.word_forms import fold
from webapp.resources import CHECKOUT


def test_the_file_fits_on_a_phone():
    assert BUILT_IN_PATH.stat().st_size <= 10_000_000


def test_every_built_in_word_has_its_own_row_and_is_offered_in_completion(english):
    cards = {fold(word) for words in LISTS.values() for word in words}
    assert cards - set(map(fold, english.familiar_words())) == set()


@pytest.mark.parametrize(
    ("typed", "word"),
    [("ICE-CREAM", "ice cream"), ("giraffes", "giraffe"), ("geese", "goose"), ("Café", "cafe")],
)
def test_a_word_is_found_however_it_is_written(english, typed, word):
    assert english.spelling(english.find(fold(typed))) == word


def test_a_phrase_is_known_only_if_all_its_words_are(english):
    assert english.vector("purple giraffe") is not None
    assert english.vector("purple zzyqx") is None
    assert english.vector("--") is None


def test_clues_are_never_rude_vague_or_merely_inflected(english):
    recipe = CHECKOUT / "scripts" / "lexicon"
    lines = [
        x for name in ("avoid", "vague") for x in (recipe / f"{name}.txt").read_text().splitlines()
    ]
    unfit = {word for line in lines if line[0] != "#" for word in line.split()}
    unfit |= {"the", "their", "fuck", "whore", "pictured", "grown", "things", "quickly", "inc"}
    clues = {english.keys[row] for row in english.flagged(CLUE)}
    assert clues & unfit == set()
    assert all(map(str.isalpha, clues))
    assert clues >= {"kitchen", "cooking", "scissors", "compiler"}


def test_names_are_flagged_and_capitalised(english):
    names = {english.spelling(row) for row in english.flagged(NAME)}
    assert names >= {"Paris", "Shakespeare", "Linux"}
    assert not {"apple", "kitchen", "python", "greek"} & set(map(str.lower, names))


@pytest.mark.parametrize(("bits", "least"), [(4, 0.985), (8, 0.999)])
def test_quantising_keeps_directions(bits, least):
    vectors = np.random.default_rng(0).standard_normal((50, 64)) * np.logspace(-3, 3, 50)[:, None]
    lexicon = Lexicon([], None, None, quantise(vectors, bits), bits)
    stored = lexicon.vectors(np.arange(50))
    assert ((stored * vectors).sum(axis=1) / lengths(stored) / lengths(vectors)).mean() > least


def test_deep_lists_cover_the_built_in_cards_and_many_more(english):
    listed = {english.keys[row] for row in english.deep.lists["general"]}
    assert {fold(word) for words in LISTS.values() for word in words} <= listed
    assert len(listed) >= 2000
    assert len(english.flagged(CLUE)) >= 12_000


def test_a_card_with_programmers_senses_has_everyday_ones_too():
    def cards(paths):
        return {
            line.partition(":")[0] for path in paths for line in path.read_text("utf-8").split("\n")
        }

    folder = CHECKOUT / "scripts" / "lexicon" / "cards"
    theirs = set(folder.glob("programmers*"))
    missing = cards(theirs) - cards(set(folder.iterdir()) - theirs)
    assert {card for card in missing if not card.startswith("#")} == set()


def test_an_unlisted_compound_is_read_as_its_halves(english):
    assert list(map(english.spelling, english.parts("giraffesoup"))) == ["giraffe", "soup"]
