import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, nullcontext
from threading import Event

import pytest
from sqlalchemy import NullPool, create_engine, event

from tests.support.servers import wait_until
from webapp.store.shared_commits import SharedCommits


@pytest.fixture
def together(tmp_path):
    """Runs writers in order, all queued before the first ends.

    Gives the error of each, the numbers stored, and how many commits were made.
    """
    path, commits, shared = tmp_path / "file", [], SharedCommits(nullcontext())
    options = {"isolation_level": None, "check_same_thread": False}
    engine = create_engine(f"sqlite:///{path}", connect_args=options, poolclass=NullPool)
    event.listen(engine, "commit", commits.append)

    def outside(statement):
        with closing(sqlite3.connect(path, timeout=60)) as connection:
            return {row[0] for row in connection.execute(statement)}

    def begin():
        connection = engine.connect()
        connection.exec_driver_sql("PRAGMA foreign_keys = ON")
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        return connection

    def write(number, then):
        with shared.writing(begin) as connection:
            connection.exec_driver_sql(f"INSERT INTO numbers (number) VALUES ({number})")
            then(connection)
        assert number in outside("SELECT number FROM numbers")

    def run(*acts):
        inside, go = Event(), Event()
        with ThreadPoolExecutor(1 + len(acts)) as pool:
            writers = [pool.submit(write, 0, lambda _: inside.set() or go.wait())]
            inside.wait()
            for number, act in enumerate(acts, 1):
                writers.append(pool.submit(write, number, act))
                wait_until(lambda number=number: len(shared.queued) == number)
            go.set()
        errors = [type(each.exception()).__name__ if each.exception() else "" for each in writers]
        return errors, outside("SELECT number FROM numbers"), len(commits)

    outside(
        "CREATE TABLE numbers (number PRIMARY KEY, "
        "other REFERENCES numbers DEFERRABLE INITIALLY DEFERRED)"
    )
    return run


def refuse(_connection):
    raise ValueError


def test_writers_that_arrive_together_share_a_commit(together):
    assert together(*[lambda _: None] * 5) == ([""] * 6, set(range(6)), 1)


def test_a_refused_writer_is_undone_alone(together):
    assert together(refuse, lambda _: None)[:2] == (["", "ValueError", ""], {0, 2})


@pytest.mark.parametrize(
    "statement",
    ["INSERT OR ROLLBACK INTO numbers (number) VALUES (0)", "UPDATE numbers SET other = 99"],
    ids=["at once", "at the commit"],
)
def test_when_the_transaction_fails_nobody_in_it_is_acknowledged(together, statement):
    errors, stored, _ = together(lambda connection: connection.exec_driver_sql(statement))
    assert (errors, stored) == (["IntegrityError"] * 2, set())
