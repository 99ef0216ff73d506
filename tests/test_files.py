import errno
import os
import subprocess
import sys

import pytest

from webapp.files import replace_file


@pytest.fixture
def earlier(tmp_path):
    (tmp_path / "out").mkdir()
    (path := tmp_path / "out/box.pdf").write_bytes(b"earlier")
    return path


def test_a_replaced_file_keeps_its_permissions_and_its_links(earlier, tmp_path):
    earlier.chmod(0o640)
    (link := tmp_path / "link").symlink_to(earlier)
    replace_file(link, iter([b"ne", b"w"]))
    assert (earlier.read_bytes(), earlier.stat().st_mode & 0o777) == (b"new", 0o640)
    assert link.is_symlink()
    replace_file(earlier, b"secret", private=True)
    assert earlier.stat().st_mode & 0o777 == 0o600


def test_a_write_that_the_disk_refuses_leaves_the_earlier_file(earlier):
    code = (
        "import pathlib, resource, sys; from webapp.files import replace_file;"
        "resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000));"
        "replace_file(pathlib.Path(sys.argv[1]), bytes(2000))"
    )
    child = subprocess.run([sys.executable, "-c", code, earlier], capture_output=True, text=True)
    assert f"[Errno {errno.EFBIG}] File too large: '{earlier}'" in child.stderr
    assert [path.read_bytes() for path in earlier.parent.iterdir()] == [b"earlier"]


def test_an_interruption_leaves_the_earlier_file(earlier):
    def chunks():
        yield b"half"
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        replace_file(earlier, chunks())
    assert [path.read_bytes() for path in earlier.parent.iterdir()] == [b"earlier"]


def test_a_missing_folder_is_reported_by_the_name_given(tmp_path):
    with pytest.raises(FileNotFoundError, match=r"nowhere/box\.pdf"):
        replace_file(tmp_path / "nowhere/box.pdf", b"new")


def test_a_pipe_is_written_to(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        replace_file(pipe, b"through")
        assert reader.read() == b"through"
