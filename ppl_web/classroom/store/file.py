"""The database as a file: judging it, bringing it up to date, and copying it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from ppl_core.errors import InputError
from ppl_web.classroom.folder import make_folder_of, replacing
from ppl_web.classroom.store.schema import APPLICATION_ID, MIGRATIONS
from ppl_web.wording import explain

NAME = "classroom.sqlite3"

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class StoreError(InputError):
    """The store cannot be used. A page gives its code, and only the terminal its `detail`."""

    def __init__(self, code: str, detail: str) -> None:
        super().__init__(code)
        self.detail = detail

    @property
    def message(self) -> str:
        return f"{explain(self).text('en')}\n{self.detail}"


@contextmanager
def explaining(file: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error, UnicodeDecodeError) as error:
        garbled = isinstance(error, UnicodeDecodeError) or "unsupported file format" in str(error)
        damaged = garbled or getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE
        code = "store-damaged" if damaged else "store-unavailable"
        raise StoreError(code, f"{file}: {error}") from error


def connect(file: Path, mode: str) -> sqlite3.Connection:
    address = f"{file.as_uri()}?mode={mode}"
    return sqlite3.connect(address, uri=True, isolation_level=None, check_same_thread=False)


def open_for_writing(file: Path) -> sqlite3.Connection:
    """Made or migrated as needed. Nothing is written to a file that is refused."""
    if file.exists():
        version = _sound_version(file)
    else:
        make_folder_of(file)
        file.touch(0o600)
        version = 0
    connection = connect(file, "rw")
    try:
        connection.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;"
            "PRAGMA secure_delete = ON;"
        )
        if scripts := MIGRATIONS[version:]:
            connection.executescript(
                f"BEGIN IMMEDIATE; {';'.join(scripts)}; PRAGMA user_version = {len(MIGRATIONS)};"
                f"PRAGMA application_id = {APPLICATION_ID}; COMMIT;"
            )
        # Only now, or a migration that rebuilds a table would delete all that refers to it.
        connection.execute("PRAGMA foreign_keys = ON")
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def _sound_version(file: Path) -> int:
    # A kill during the very first opening leaves a journal, which only a writer can roll back.
    mode = "rw" if file.with_name(f"{file.name}-journal").exists() else "ro"
    with closing(connect(file, mode)) as connection:
        owner, version, objects = connection.execute(
            "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
            " FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if owner != APPLICATION_ID and (owner or version or objects):
            raise StoreError("store-damaged", f"{file}: another program's database")
        if version > len(MIGRATIONS):
            known = f"its schema is version {version}, and this Hayra knows {len(MIGRATIONS)}"
            raise StoreError("store-newer", f"{file}: {known}")
        (finding,) = connection.execute("PRAGMA quick_check(1)").fetchone()
        if finding != "ok":
            raise StoreError("store-damaged", f"{file}: {' '.join(finding.split())}")
        return int(version)


def back_up(file: Path, copy: Path) -> None:
    """Copy one moment of the database, which may be in use, to a single file."""
    with explaining(file):
        _sound_version(file)
    with explaining(copy), replacing(copy) as draft, closing(connect(file, "ro")) as connection:
        connection.execute("VACUUM INTO ?", [str(draft)])
