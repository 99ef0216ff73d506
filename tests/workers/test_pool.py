import os
import signal
import subprocess
import sys
from dataclasses import replace
from functools import partial

import pytest

from tests.support import jobs
from tests.support.servers import has_ended, wait_until
from webapp.language import LANGUAGES, speaking
from webapp.workers import Pool
from webapp.workers.process import TooHeavyError
from webapp.workers.turns import ClientGoneError, Crew, Work

WORK = Work(Crew("testers", megabytes=300), seconds=90, places=1)


@pytest.fixture(scope="module")
def pool():
    pool = Pool()
    yield pool
    pool.close()


def run(pool, *call, work=WORK, gone=lambda: False):
    return pool.run(work, partial(*call), "192.0.2.1", gone)


def test_a_worker_is_another_process_and_serves_its_own_crew_again(pool):
    first = run(pool, os.getpid)
    assert run(pool, jobs.chatter) == "answer"
    assert os.getpid() != first == run(pool, os.getpid)
    assert run(pool, os.getpid, work=replace(WORK, crew=Crew("others", 300))) != first


def test_a_job_speaks_its_callers_language(pool):
    for code in LANGUAGES:
        with speaking(code):
            assert run(pool, jobs.language) == code


def test_an_error_comes_back_as_itself_and_costs_no_worker(pool):
    worker = run(pool, os.getpid)
    with pytest.raises(jobs.QuestionError) as question:
        run(pool, jobs.ask)
    assert (str(question.value), question.value.choices) == ("Which?", ["a", "b"])
    with pytest.raises(RuntimeError, match="raise_what_cannot_be_pickled"):
        run(pool, jobs.raise_what_cannot_be_pickled)
    assert run(pool, os.getpid) == worker


@pytest.mark.parametrize("call", [(bytearray, 400 * 2**20), (os.abort,)])
def test_a_job_past_its_memory_is_refused_and_the_next_one_runs(pool, call):
    with pytest.raises(TooHeavyError, match="300 MB"):
        run(pool, *call)
    assert len(run(pool, bytes, 2**20)) == 2**20


def test_a_job_past_its_time_is_ended(pool, tmp_path):
    worker = run(pool, os.getpid)
    with pytest.raises(TooHeavyError, match="limit of 1 s"):
        run(pool, jobs.never_end, tmp_path / "pid", work=replace(WORK, seconds=1))
    assert has_ended(worker)


def test_a_job_whose_client_has_gone_is_ended_with_what_it_started(pool, tmp_path):
    record = tmp_path / "pid"
    with pytest.raises(ClientGoneError):
        run(pool, jobs.never_end, record, True, gone=record.exists)
    wait_until(lambda: has_ended(record.read_text()))


def test_a_worker_that_died_while_idle_is_replaced(pool):
    os.kill(worker := run(pool, os.getpid), signal.SIGKILL)
    os.waitid(os.P_PID, worker, os.WEXITED | os.WNOWAIT)
    assert run(pool, os.getpid) != worker


def test_an_idle_worker_is_ended():
    worker = run(Pool(idle_seconds=0.05), os.getpid)
    wait_until(lambda: has_ended(worker))


def test_no_job_outlives_a_killed_server(tmp_path):
    record = tmp_path / "pid"
    code = (
        "import pathlib, sys; from tests.workers.test_pool import *;"
        "run(Pool(), jobs.never_end, pathlib.Path(sys.argv[1]))"
    )
    with subprocess.Popen([sys.executable, "-c", code, record]) as server:
        try:
            wait_until(record.exists)
        finally:
            server.kill()
    wait_until(lambda: has_ended(record.read_text()))
