"""Writing a file whole or not at all."""

import os
import secrets
import shutil
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory


def replace_file(path: Path, data: bytes | Iterable[bytes], private: bool = False) -> None:
    """If anything fails, from a full disk to Ctrl+C, an earlier file of that name is untouched.

    The file keeps its permissions, unless `private` says that only its owner may read it.
    """
    chunks = [data] if isinstance(data, bytes) else data
    if path.exists() and not path.is_file():
        # A pipe or a device, such as /dev/stdout, can only be written to.
        with path.open("wb") as stream:
            stream.writelines(chunks)
        return
    # A link stays a link, and the file that it points to is replaced.
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".{secrets.token_hex(8)}.part")
    try:
        draft.touch(0o600 if private else 0o666, exist_ok=False)
        try:
            with draft.open("wb") as file:
                if target.exists() and not private:
                    shutil.copymode(target, draft)
                file.writelines(chunks)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        # The draft's name would mean nothing to the user.
        raise OSError(error.errno, error.strerror, str(path)) from error


def replace_files(folder: Path, files: Mapping[str, bytes], earlier: Collection[str] = ()) -> None:
    """Put these files, by their paths within the folder, in place of the `earlier` ones.

    Nothing is touched until all of them are on disk.
    """
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(".part", ".", folder) as drafts:
        for number, (name, data) in enumerate(files.items()):
            try:
                Path(drafts, str(number)).write_bytes(data)
            except OSError as error:
                raise OSError(error.errno, error.strerror, str(folder / name)) from error
        _remove(folder, set(earlier) - set(files))
        for number, name in enumerate(files):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            Path(drafts, str(number)).replace(folder / name)


def _remove(folder: Path, names: Collection[str]) -> None:
    """With the folders that this empties. A name that leads out of the folder matches nothing."""
    # Deepest first, so that a folder is seen after what was in it.
    for path in sorted(folder.rglob("*"), reverse=True):
        name = path.relative_to(folder).as_posix()
        if name in names:
            path.unlink()
        elif any(old.startswith(f"{name}/") for old in names) and not any(path.iterdir()):
            path.rmdir()
