"""Why storage failed, in words that hold no token, word or password."""

import errno

from webapp.errors import InputError
from webapp.language import N_, _

UNREACHABLE = N_("The database cannot be reached just now. Try again in a moment.")
BUSY = N_("The database is busy. Try again in a moment.")
DISK_FULL = N_("The server's disk is full, so nothing can be saved until space is freed.")
UNWRITABLE = N_(
    "The data folder cannot be written to. Check SPYMASTER_INSTANCE and its permissions."
)
DAMAGED = N_("The database is damaged. Restore it from a backup.")
NEWER = N_("The database was made by a newer release of Spymaster. Upgrade Spymaster to open it.")
UNKNOWN = N_("The database reported an error ({code}).")

# By SQLite's error name, PostgreSQL's SQLSTATE, or the system's error name.
CAUSES = {
    "SQLITE_FULL": DISK_FULL,
    "SQLITE_IOERR": N_("The server's disk is full or failing, so nothing can be saved."),
    "SQLITE_READONLY": UNWRITABLE,
    "SQLITE_CANTOPEN": UNWRITABLE,
    "SQLITE_BUSY": BUSY,
    "SQLITE_CORRUPT": DAMAGED,
    "SQLITE_NOTADB": DAMAGED,
    "53100": DISK_FULL,
    "55P03": BUSY,
    "57014": BUSY,
    "25006": N_("The database is read-only just now, so nothing can be saved."),
    "42501": N_("The database user lacks a permission that Spymaster needs."),
    "ENOSPC": DISK_FULL,
    "EDQUOT": DISK_FULL,
}
WORDINGS = {UNREACHABLE, NEWER, UNKNOWN, *CAUSES.values()}


class StorageError(InputError):
    """Storage cannot do this now, through no fault of the request. On the web it is a 503."""

    def __init__(self, message: str, code: str = "") -> None:
        super().__init__(message)
        self.english = message
        self.code = code

    def __str__(self) -> str:
        # One fault is told to many readers, so it is translated as late as this.
        return _(self.english, code=self.code) if self.english in WORDINGS else self.english


class CapReachedError(StorageError):
    """Anonymous users have stored all they may. The database itself is well."""


class EditConflictError(InputError):
    """Somebody else saved the list after this editor opened it."""


def explain(error: BaseException | None) -> StorageError:
    """The driver's own text can quote values, so only its code is passed on."""
    if isinstance(error, OSError):
        code = errno.errorcode.get(error.errno or 0, "")
        return StorageError(CAUSES.get(code, UNWRITABLE), code)
    code = getattr(error, "sqlite_errorname", None) or getattr(error, "sqlstate", None) or ""
    # A refused login has no code, but the server's reason names only the user and the database.
    refusal = "" if code else str(error).partition("FATAL:")[2].partition("\n")[0].strip()
    family = "_".join(code.split("_")[:2])
    lost_touch = not code or code.startswith(("08", "53", "57"))
    usual = UNREACHABLE if lost_touch else UNKNOWN
    return StorageError(CAUSES.get(family, usual), code or refusal or type(error).__name__)
