"""What reaches a real terminal."""

import os
import pty
import signal
import subprocess
from contextlib import suppress

import pytest

from tests.support.cases import ENGLISH
from tests.support.servers import SPYMASTER
from webapp.cli.escapes import without_escapes

NAME = "a\x1b]0;title\x07\x1b[8m\x9b2J"


def in_a_terminal(*args, cwd, interrupt_at=None):
    ours, theirs = pty.openpty()
    options = {"stdout": theirs, "stderr": theirs, "cwd": cwd, "process_group": 0}
    with (
        subprocess.Popen([SPYMASTER, *args], **options) as command,
        os.fdopen(ours, "rb", 0) as screen,
    ):
        os.close(theirs)
        shown = b""
        # Linux reports the end of a terminal as an error.
        with suppress(OSError):
            while more := screen.read(4096):
                shown += more
                if interrupt_at and interrupt_at in shown:
                    os.killpg(command.pid, signal.SIGINT)
                    interrupt_at = None
    return command.returncode, shown.decode()


@pytest.mark.parametrize(
    "args", [("read-photo", NAME), ("print", "keys", "--count=1", "-o", f"{NAME}.pdf")]
)
def test_a_file_name_cannot_command_the_terminal(args, tmp_path):
    _, shown = in_a_terminal(*args, cwd=tmp_path)
    assert "0;title" in shown
    assert not set(shown) & set("\x1b\x07\x9b")


def test_nor_can_other_text(capsys):
    with without_escapes(ENGLISH):
        print("\x1b[2J\x1b]0;title\x07\tЁж")
    assert capsys.readouterr().out == "�[2J�]0;title�\tЁж\n"


def test_our_own_colours_still_do(tmp_path):
    assert "\x1b[41m" in in_a_terminal("key", cwd=tmp_path)[1]


def test_ctrl_c_during_a_pdf_is_quiet_and_spares_the_earlier_file(tmp_path):
    (earlier := tmp_path / "keys.pdf").write_bytes(b"earlier")
    args = ("print", "keys", "--count=10000", "-o", earlier)
    status, shown = in_a_terminal(*args, cwd=tmp_path, interrupt_at=b"Drawing")
    assert (status, "Traceback" in shown, earlier.read_bytes()) == (130, False, b"earlier")
