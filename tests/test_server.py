"""Clients that stall, overreach or leave, against real servers."""

import json
import os
import signal
import socket
import sys
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPResponse

import pytest

from tests.support.servers import Server, has_ended, wait_until
from webapp.photo import MAX_PHOTO_BYTES
from webapp.server import MAX_ARRIVING_BYTES

# The app, with two more routes: a job that would run for ever, and a long download.
APP = """
import os, pathlib, socket, sys
from tests.support import jobs
from webapp import server
from webapp.app import create_app
from webapp.views import clients, queues

clients.STALL_SECONDS = 1
server.IDLE_SECONDS = int(os.environ.get("IDLE_SECONDS", 90))
app = create_app()
app.add_url_rule("/job", "job", lambda: queues.PDFS.run(jobs.never_end, pathlib.Path("pid")))
app.add_url_rule("/long", "long", lambda: bytes(40_000_000))
if __name__ == "__main__":
    server.run(app, socket.create_server(("127.0.0.1", int(sys.argv[1]))))
"""


@contextmanager
def running(kind, folder, **options):
    (folder / "slow.py").write_text(APP)
    gunicorn = ["-m", "gunicorn", "--threads=8", "-t", 120, "-b", "127.0.0.1:{port}", "slow:app"]
    command = [sys.executable, *(gunicorn if kind == "gunicorn" else ["slow.py", "{port}"])]
    with Server(command, {"HOME": folder}, cwd=folder, **options) as server:
        yield server


def begin(server, request, length=0, more=""):
    connection = socket.create_connection(("127.0.0.1", server.port), timeout=90)
    head = f"{request} HTTP/1.1\r\nHost: here\r\nContent-Length: {length}\r\n{more}\r\n"
    connection.sendall(head.encode())
    return connection


def answer(connection):
    with closing(HTTPResponse(connection)) as response:
        response.begin()
        return response.status, json.load(response).get("error")


@pytest.mark.parametrize("kind", ["waitress", "gunicorn"])
def test_a_job_is_ended_when_its_client_goes(kind, tmp_path):
    with running(kind, tmp_path) as server:
        with begin(server, "GET /job"):
            wait_until((tmp_path / "pid").exists)
        wait_until(lambda: has_ended((tmp_path / "pid").read_text()))


def test_ctrl_c_ends_the_server_and_its_job_with_no_traceback(tmp_path):
    with (
        (tmp_path / "log").open("w") as log,
        running("waitress", tmp_path, process_group=0, stderr=log) as server,
        begin(server, "GET /job"),
    ):
        wait_until((tmp_path / "pid").exists)
        os.killpg(server.process.pid, signal.SIGINT)
        assert server.process.wait(60) == 0
        wait_until(lambda: has_ended((tmp_path / "pid").read_text()))
    assert "Traceback" not in (tmp_path / "log").read_text()


def test_an_idle_connection_is_closed(tmp_path, monkeypatch):
    monkeypatch.setenv("IDLE_SECONDS", "2")
    with running("waitress", tmp_path) as server, begin(server, "GET /health") as connection:
        assert answer(connection) == (200, None)
        assert connection.recv(1) == b""


def test_a_download_that_is_not_read_holds_nobody_up_and_then_arrives_whole(tmp_path):
    with running("waitress", tmp_path) as server, begin(server, "GET /long") as slow:
        slow.recv(1, socket.MSG_PEEK)
        for _ in range(20):
            with begin(server, "GET /health") as other:
                assert answer(other) == (200, None)
        with closing(HTTPResponse(slow)) as response:
            response.begin()
            assert len(response.read()) == 40_000_000
        slow.sendall(b"GET /health HTTP/1.1\r\n\r\n")
        assert answer(slow) == (200, None)


def test_too_long_a_body_is_refused_by_its_header_in_the_views_words(tmp_path):
    refusal, size = (413, "That file is over 30 MB. Use a smaller photo."), 62_000_000
    with running("waitress", tmp_path) as server:
        for more in ("", "Expect: 100-continue\r\n"):
            with begin(server, "POST /api/photos", size, more) as connection:
                assert answer(connection) == refusal
        # A browser sends it all before it listens, and then uses the connection again.
        with begin(server, "POST /api/photos", size) as connection:
            connection.sendall(b"GET /nowhere HTTP/1.1\r\n\r\n".ljust(size))
            assert answer(connection) == refusal
            connection.sendall(b"GET /health HTTP/1.1\r\n\r\n")
            assert answer(connection) == (200, None)


def test_stalled_uploads_are_cut_off_to_make_room(tmp_path):
    kept = MAX_ARRIVING_BYTES // MAX_PHOTO_BYTES
    with running("waitress", tmp_path) as server, ExitStack() as stack:
        uploads = []
        for _ in range(kept + 1):
            uploads.append(stack.enter_context(begin(server, "POST /api/photos", MAX_PHOTO_BYTES)))
            uploads[-1].sendall(bytes(MAX_PHOTO_BYTES - 1))
        uploads[-1].sendall(b"\0")
        assert "not a picture" in answer(uploads[-1])[1]
        with pytest.raises(ConnectionError):
            uploads[0].sendall(b"\0") or answer(uploads[0])


def test_under_gunicorn_a_stalled_upload_blocks_no_photo_and_is_given_up(tmp_path):
    with running("gunicorn", tmp_path) as server, ExitStack() as stack:
        stalled = [stack.enter_context(begin(server, "POST /api/photos", 999)) for _ in range(4)]
        with begin(server, "POST /api/photos") as whole:
            assert "not a picture" in answer(whole)[1]
        assert [answer(connection)[0] for connection in stalled] == [400] * 4
