"""Writing a file whole or not at all."""

import os
import secrets
import shutil
from collections.abc import Iterable
from pathlib import Path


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
