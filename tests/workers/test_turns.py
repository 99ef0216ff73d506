from threading import Event, Thread

import pytest

from tests.support.servers import wait_until
from webapp.workers.turns import ClientGoneError, Crew, QueueFullError, Turns, Work

CREW = Crew("testers", 1)
PDF = Work(CREW, seconds=1, places=4)
PHOTO = Work(CREW, seconds=1, places=4, at_once=1)


class Line:
    """Jobs that run until they are told to finish. A job's first letter is its address."""

    def __init__(self, at_once):
        self.turns = Turns(at_once)
        self.started, self.refused, self.gone, self.jobs = [], {}, set(), {}

    def join(self, *names, work=PDF):
        for name in names:
            queued, finish = Event(), Event()
            thread = Thread(target=self._job, args=(name, work, queued, finish), daemon=True)
            self.jobs[name] = thread, finish
            thread.start()
            assert queued.wait(60)

    def _job(self, name, work, queued, finish):
        try:
            with self.turns.turn(work, name[0], lambda: queued.set() or name in self.gone):
                self.started.append(name)
                finish.wait()
        except (QueueFullError, ClientGoneError) as error:
            self.refused[name] = type(error)

    def finish(self, name):
        thread, finish = self.jobs[name]
        finish.set()
        thread.join(60)
        assert not thread.is_alive()

    def running(self):
        return [ticket.address for ticket in self.turns.running]


@pytest.mark.parametrize(("work", "running"), [(PDF, ["a", "b"]), (PHOTO, ["a"])])
def test_one_addresss_flood_leaves_a_worker_free(work, running):
    line = Line(at_once=2)
    line.join("a1", "a2", "b1", "c1", work=work)
    assert line.running() == running


def test_addresses_take_turns():
    line = Line(at_once=1)
    line.join("a1", "a2", "a3", "b1", "b2")
    for count in range(5):
        wait_until(lambda count=count: len(line.started) > count)
        line.finish(line.started[count])
    assert line.started == ["a1", "b1", "a2", "b2", "a3"]
    assert line.turns.waiting == line.turns.running == []


def test_in_a_full_queue_the_address_with_most_gives_way():
    line = Line(at_once=1)
    line.join("a1", "a2", "a3", "a4", "a5", "a6", "b1", "b2", "b3")
    line.join("a7", work=PHOTO)
    wait_until(lambda: len(line.refused) == 4)
    assert line.refused == dict.fromkeys(["a6", "a5", "a4", "b3"], QueueFullError)


def test_a_job_whose_client_has_gone_never_starts():
    line = Line(at_once=1)
    line.join("a1", "b1", "c1")
    line.gone.add("b1")
    for name in ("b1", "a1", "c1"):
        line.finish(name)
    assert (line.started, line.refused) == (["a1", "c1"], {"b1": ClientGoneError})
