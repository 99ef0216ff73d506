from collections import Counter
from itertools import islice, permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from webapp.errors import InputError
from webapp.game.dealing import deal_boards, pick_words, seeded_random, shuffled, spread
from webapp.game.decks import key_at
from webapp.game.keys import CLASSIC, VARIANTS

seeds = st.text("abc019é", min_size=1, max_size=8)


def words(count):
    return [f"w{number}" for number in range(count)]


def test_a_seed_deals_the_same_in_every_release():
    assert "".join(shuffled("abcdefghij", "orbit", "words")) == "cbgidhaejf"
    assert next(deal_boards(words(400), "Orbit ", 2))[:4] == ["w163", "w380", "w182", "w386"]


def test_every_order_is_about_as_likely():
    orders = Counter(tuple(shuffled("abc", str(seed), "words")) for seed in range(3000))
    assert set(orders) == set(permutations("abc"))
    assert all(430 < times < 570 for times in orders.values())


@given(seeds, st.integers(25, 130))
def test_a_table_sees_every_word_before_any_comes_back(seed, size):
    boards = list(islice(deal_boards(words(size), seed, 1), 12))
    seen = Counter()
    for board in boards:
        assert len(set(board)) == len(board) == 25
        seen.update(board)
        times = [seen[word] for word in words(size)]
        assert max(times) - min(times) <= 1


def test_400_words_give_16_boards_without_a_repeat():
    boards = islice(deal_boards(words(400), "0", 1), 16)
    assert sorted(word for board in boards for word in board) == sorted(words(400))


def test_tables_get_different_boards():
    assert len({tuple(next(deal_boards(words(25), "a", table))) for table in range(1, 30)}) == 29


@given(seeds, st.integers(0, 60))
def test_picked_words_keep_the_lists_order(seed, wanted):
    picked = pick_words(words(50), seed, wanted)
    assert len(picked) == min(wanted, 50)
    assert picked == [word for word in words(50) if word in picked]


@pytest.mark.parametrize(("size", "message"), [(24, "1 is missing"), (0, "25 are missing")])
def test_a_short_list_says_how_many_are_missing(size, message):
    with pytest.raises(InputError, match=message):
        next(deal_boards(words(size), "a", 1))


@given(seeds, st.sampled_from(list(VARIANTS.values())), st.integers(0, 16))
def test_each_role_gets_its_share_of_the_words_that_must_be_there(seed, variant, count):
    key, all_words = key_at(seed, variant), words(variant.size)
    always, others = all_words[:count], all_words[count:]
    board = spread(always, others, key, seeded_random(seed, "always", 1))
    assert sorted(board) == sorted(all_words)
    got = Counter(role for role, word in zip(key.cells, board, strict=True) if word in always)
    for role, cells in Counter(key.cells).items():
        assert abs(got[role] - count * cells / variant.size) < 1


def test_being_one_of_those_words_tells_a_guesser_nothing():
    roles = Counter()
    for card in range(1, 5001):
        key = key_at("orbit", CLASSIC, card)
        board = spread(words(18), ["other"] * 7, key, seeded_random("orbit", "always", card))
        roles.update([("ours", key.cells[board.index("w0")])])
        roles.update([("other", key.cells[cell]) for cell in range(25) if board[cell] == "other"])
    assert roles["ours", "assassin"] == pytest.approx(5000 / 25, rel=0.2)
    assert roles["other", "assassin"] == pytest.approx(7 * 5000 / 25, rel=0.1)
    assert roles["ours", "civilian"] == pytest.approx(7 * 5000 / 25, rel=0.1)
