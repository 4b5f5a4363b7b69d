"""Classes, and what is assigned to them."""

import secrets
import sqlite3
from typing import NamedTuple

from ppl_web.classroom.reading import CODE_DIGITS
from ppl_web.classroom.store.database import Database


class Class(NamedTuple):
    id: int
    name: str
    code: str
    invite: str
    """What the QR code holds instead of the code. It is too long to guess."""
    joinable: bool
    asking: int | None
    """The question that has been put to the room."""
    revealed: bool

    @property
    def state(self) -> str:
        """It changes whenever the room's question does."""
        return f"{self.asking}-{self.revealed:d}" if self.asking else "0"

    @property
    def withheld(self) -> int | None:
        """The question whose marks no student may see yet."""
        return None if self.revealed else self.asking

    @property
    def grouped_code(self) -> str:
        return "-".join(self.code[start : start + 3] for start in range(0, len(self.code), 3))


class Assignment(NamedTuple):
    """A lesson, or else the problems of a practice set."""

    id: int
    lesson: str
    problems: str
    active: bool


COLUMNS = ", ".join(f"classes.{name}" for name in Class._fields)


class Classes:
    def __init__(self, database: Database) -> None:
        self._database = database

    def create(self, name: str, invite: str) -> int:
        """The same invite gives the same class, so a double click makes one."""

        def insert(connection: sqlite3.Connection) -> int:
            find = "SELECT id FROM classes WHERE invite = ?"
            while not (found := connection.execute(find, [invite]).fetchone()):
                code = f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"
                connection.execute(
                    "INSERT OR IGNORE INTO classes (name, code, invite) VALUES (?, ?, ?)",
                    [name, code, invite],
                )
            return int(found[0])

        return self._database.write(insert)

    def with_sizes(self) -> list[tuple[Class, int]]:
        rows = self._database.read(
            f"SELECT {COLUMNS}, (SELECT count(*) FROM students WHERE class_id = classes.id)"
            " FROM classes ORDER BY id DESC"
        )
        return [(Class(*row), size) for *row, size in rows]

    def by_id(self, class_id: int) -> Class | None:
        return self._one("id", class_id)

    def by_code(self, code: str) -> Class | None:
        return self._one("code", code)

    def by_invite(self, invite: str) -> Class | None:
        return self._one("invite", invite)

    def _one(self, column: str, value: object) -> Class | None:
        rows = self._database.read(f"SELECT {COLUMNS} FROM classes WHERE {column} = ?", value)
        return Class(*rows[0]) if rows else None

    def rename(self, class_id: int, name: str) -> None:
        self._database.change("UPDATE classes SET name = ? WHERE id = ?", name, class_id)

    def set_joinable(self, class_id: int, joinable: bool) -> None:
        self._database.change("UPDATE classes SET joinable = ? WHERE id = ?", joinable, class_id)

    def delete(self, class_id: int) -> None:
        self._database.erase("DELETE FROM classes WHERE id = ?", class_id)

    def assign(self, class_id: int, lesson: str = "", problems: str = "") -> None:
        self._database.change(
            "INSERT INTO assignments (class_id, lesson, problems)"
            " SELECT id, ?, ? FROM classes WHERE id = ?"
            " ON CONFLICT (class_id, lesson, problems) DO UPDATE SET active = 1",
            *(lesson, problems, class_id),
        )

    def withdraw(self, class_id: int, assignment_id: int) -> None:
        """The row stays, as its results do."""
        sql = "UPDATE assignments SET active = 0 WHERE id = ? AND class_id = ?"
        self._database.change(sql, assignment_id, class_id)

    def assignments(self, class_id: int) -> list[Assignment]:
        sql = "SELECT id, lesson, problems, active FROM assignments WHERE class_id = ? ORDER BY id"
        return [Assignment(*row) for row in self._database.read(sql, class_id)]
