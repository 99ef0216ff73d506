import errno
import os
import subprocess
import sys

import pytest

from webapp.files import replace_file, replace_files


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


@pytest.mark.parametrize(
    "call",
    [
        "replace_file(path, bytes(2000))",
        "replace_files(path.parent, {'a/b': b'', path.name: bytes(2000)}, [path.name])",
    ],
)
def test_a_write_that_the_disk_refuses_leaves_the_earlier_file(earlier, call):
    code = (
        "import pathlib, resource, sys; from webapp.files import *;"
        "resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000));"
        f"path = pathlib.Path(sys.argv[1]); {call}"
    )
    child = subprocess.run([sys.executable, "-c", code, earlier], capture_output=True, text=True)
    assert f"[Errno {errno.EFBIG}] File too large: '{earlier}'" in child.stderr
    assert [path.read_bytes() for path in earlier.parent.iterdir()] == [b"earlier"]


def test_a_folders_earlier_files_give_way_and_others_stay(earlier):
    folder, first = earlier.parent, {"old/deep/a": b"1", "kept": b"1", "grows": b"1"}
    replace_files(folder, first)
    replace_files(folder, {"kept": b"2", "grows/b": b"2"}, [*first, "../out/box.pdf"])
    left = {str(p.relative_to(folder)): p.is_dir() or p.read_bytes() for p in folder.rglob("*")}
    assert left == {"box.pdf": b"earlier", "kept": b"2", "grows": True, "grows/b": b"2"}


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
