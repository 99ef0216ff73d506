from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from tests.support.list_forms import AWKWARD, WORDS
from webapp.errors import InputError
from webapp.store.database import open_database
from webapp.store.errors import CapReachedError, EditConflictError
from webapp.store.events import delete_event, find_event, my_events, replace_plan, save_event
from webapp.store.lists import (
    all_lists,
    delete_list,
    find_list,
    find_list_to_edit,
    my_lists,
    save_list,
    update_list,
)
from webapp.store.saved import MAX_BROWSERS, storage_is_full

# About 0.4 MB: two fit under a cap of 1 MB.
LARGE = [f"{number:039}" for number in range(10_000)]


def browser(app, name):
    return app.test_request_context(headers={"Cookie": f"spymaster_browser={name:032}"})


def at_once(app, job, times, refusal):
    """Runs a job on several threads together, and returns those that were not refused."""
    start = Barrier(times)

    def attempt(number):
        with browser(app, number):
            start.wait()
            try:
                job(number)
            except refusal:
                return False
            return True

    with ThreadPoolExecutor(times) as pool:
        return [number for number, done in enumerate(pool.map(attempt, range(times))) if done]


def test_a_list_comes_back_as_saved_and_only_by_the_right_token(app):
    words = [*AWKWARD, "Ёж", "铁", "👨\u200d🎨"]
    with browser(app, 1):
        saved = save_list(" Club\0\ud800 night ", words)
        found = find_list(saved.token)
        assert (found.title, found.words, found.count) == ("Club night", words, 6)
        assert find_list_to_edit(saved.edit_token).token == saved.token
        assert find_list_to_edit(saved.token) is None
        for wrong in (saved.edit_token, "", "\0", "\ud800", "%"):
            assert find_list(wrong) is None


def test_each_browser_has_only_its_own(app, sql):
    with browser(app, 1):
        older, newer = save_list("Older", WORDS), save_list("Newer", WORDS)
        event = save_event("Finals", {"tables": [["Ёж", "\0"]], "key": 2**70})
    with browser(app, 2):
        assert my_lists() == my_events() == []
    with browser(app, 1):
        assert [each.title for each in my_lists()] == ["Newer", "Older"]
        assert [(each.token, each.title) for each in my_events()] == [(event, "Finals")]
        assert find_event(event).plan == {"tables": [["Ёж", "\0"]], "key": 2**70}
        assert [delete_event(event), delete_event(event), delete_list(newer.token)] == [1, 0, 1]
        assert find_event(event) is find_list(newer.token) is None
    assert sql("SELECT token FROM bookmarks") == [older.token]


def test_only_the_latest_browsers_remember_a_list(app, sql):
    with browser(app, 0):
        token = save_list("Shared", WORDS).token
    for name in range(1, MAX_BROWSERS + 1):
        with browser(app, name):
            update_list(token, 1, "Shared", WORDS)
    assert sorted(map(int, sql("SELECT browser FROM bookmarks"))) == [*range(1, MAX_BROWSERS + 1)]


def test_of_editors_saving_at_once_exactly_one_succeeds(app):
    with browser(app, 0):
        token = save_list("Shared", WORDS).token
        (winner,) = at_once(
            app, lambda n: update_list(token, 1, "Shared", [f"by {n}"]), 6, EditConflictError
        )
        assert find_list(token).words == [f"by {winner}"]
        delete_list(token)
        with pytest.raises(InputError, match="deleted"):
            update_list(token, 2, "Shared", WORDS)


def test_the_cap_holds_against_savers_at_once_and_frees_up(make_app, database_url):
    app = make_app(database_url=database_url, storage_mb=1)
    assert len(at_once(app, lambda _: save_list("Large", LARGE), 5, CapReachedError)) == 2
    with browser(app, 0):
        with pytest.raises(CapReachedError):
            save_event("Large", {"words": LARGE})
        small = save_list("Small", WORDS)
        with pytest.raises(CapReachedError):
            update_list(small.token, 1, "Small", LARGE)
        delete_list(all_lists()[0].token)
        save_event("Large", {"words": LARGE})
        with pytest.raises(CapReachedError):
            save_list("Large", LARGE)


@pytest.mark.parametrize(
    ("one", "same", "other"),
    [
        ("192.0.2.1", "::ffff:192.0.2.1", "192.0.2.2"),
        ("2001:db8::1", "2001:db8::2", "2001:db8:1::1"),
    ],
)
def test_one_address_fills_only_its_share(make_app, database_url, sql, one, same, other):
    app = make_app(database_url=database_url, storage_mb=1)

    def address(name):
        return app.test_request_context(environ_base={"REMOTE_ADDR": name})

    with address(one):
        large, small = save_list("Large", LARGE), save_list("Small", WORDS)
    with address(same):
        with pytest.raises(CapReachedError, match="its share"):
            save_event("Large", {"words": LARGE})
        with pytest.raises(CapReachedError, match="its share"):
            update_list(small.token, 1, "Small", LARGE)
        update_list(large.token, 1, "Large", [*LARGE, "one more"])
    with address(other):
        save_event("Large", {"words": LARGE})
        assert not storage_is_full()
    assert one not in sql("SELECT payer FROM word_lists")
    with make_app(database_url=database_url, storage_mb=0).app_context():
        assert storage_is_full()


def test_a_kit_that_grows_counts_once_against_whoever_enlarged_it(make_app, database_url):
    app = make_app(database_url=database_url, storage_mb=1)
    plans = [{"words": LARGE + WORDS * size} for size in range(3)]
    with app.test_request_context(environ_base={"REMOTE_ADDR": "192.0.2.1"}):
        token = save_event("Large", plans[0])
        assert replace_plan(token, plans[0], plans[1])
    with app.test_request_context(environ_base={"REMOTE_ADDR": "192.0.2.2"}):
        assert replace_plan(token, plans[1], plans[2])
        with pytest.raises(CapReachedError, match="its share"):
            save_list("Large", LARGE)


def test_a_glossary_stays_with_its_words(app):
    with browser(app, 1):
        token = save_list("Tiere", ["Igel", "Wal", "Eule"], {"Wal": "wieloryb"}).token
        update_list(token, 1, "Tiere", ["Wal", "Maus"])
        assert (find_list(token).glossary, my_lists()[0].has_glossary) == (
            {"Wal": "wieloryb"},
            True,
        )
        update_list(token, 2, "Tiere", ["Wal", "Maus"], {})
        assert (find_list(token).glossary, my_lists()[0].has_glossary) == ({}, False)


def test_the_command_line_is_neither_capped_nor_counted(make_app, database_url):
    app = make_app(database_url=database_url, storage_mb=1)
    with open_database(app.config["SETTINGS"]):
        for _ in range(3):
            save_list("Large", LARGE)
    with browser(app, 0):
        save_list("Large", LARGE)
        assert len(all_lists()) == 4


def test_a_list_can_shrink_on_a_server_that_is_over_its_cap(app, make_app, database_url):
    with browser(app, 0):
        token = save_list("Large", LARGE).token
    with browser(make_app(database_url=database_url, storage_mb=0), 0):
        update_list(token, 1, "Small", WORDS)
        assert find_list(token).words == WORDS
