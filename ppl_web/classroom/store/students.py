"""Students. Each is known by a token, of which only a hash is kept."""

import sqlite3
from hashlib import sha256
from typing import Any, NamedTuple

from ppl_core.errors import InputError
from ppl_web.classroom.store import classes
from ppl_web.classroom.store.classes import Class
from ppl_web.classroom.store.database import Database

MAX_STUDENTS = 2000


class Student(NamedTuple):
    id: int
    name: str
    answers: int
    tried: int
    first_right: int


class Member(NamedTuple):
    student: Student
    group: Class


_COLUMNS = ", ".join(f"students.{name}" for name in Student._fields)
_SIZE = "SELECT count(*) FROM students WHERE class_id = ?"
_MEMBER = (
    f"SELECT {_COLUMNS}, {classes.COLUMNS} FROM students"
    " JOIN classes ON classes.id = class_id WHERE token_hash = ?"
)


def _member(rows: list[Any]) -> Member | None:
    cut = len(Student._fields)
    return Member(Student(*rows[0][:cut]), Class(*rows[0][cut:])) if rows else None


def _hashed(token: str) -> bytes:
    return sha256(token.encode(errors="replace")).digest()


class Students:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, class_id: int, name: str, token: str) -> None:
        """The same token gives the same student, so a double click makes one."""

        def insert(connection: sqlite3.Connection) -> None:
            connection.execute(
                "INSERT OR IGNORE INTO students (class_id, name, token_hash)"
                " SELECT id, ?, ? FROM classes WHERE id = ?",
                [name, _hashed(token), class_id],
            )
            if connection.execute(_SIZE, [class_id]).fetchone()[0] > MAX_STUDENTS:
                raise InputError("class-full", most=MAX_STUDENTS)

        self._database.write(insert)

    def by_token(self, token: str) -> Member | None:
        return _member(self._database.read(_MEMBER, _hashed(token)))

    def glance_at(self, token: str) -> Member | None:
        return _member(self._database.glance(_MEMBER, _hashed(token)))

    def by_id(self, class_id: int, student_id: int) -> Student | None:
        sql = f"SELECT {_COLUMNS} FROM students WHERE id = ? AND class_id = ?"
        rows = self._database.read(sql, student_id, class_id)
        return Student(*rows[0]) if rows else None

    def of_class(self, class_id: int) -> list[Student]:
        sql = f"SELECT {_COLUMNS} FROM students WHERE class_id = ? ORDER BY name COLLATE NOCASE, id"
        return list(map(Student._make, self._database.read(sql, class_id)))

    def count(self, class_id: int) -> int:
        return int(self._database.read(_SIZE, class_id)[0][0])

    def rename(self, student_id: int, name: str) -> None:
        self._database.change("UPDATE students SET name = ? WHERE id = ?", name, student_id)

    def replace_token(self, student_id: int, token: str) -> None:
        sql = "UPDATE students SET token_hash = ? WHERE id = ?"
        self._database.change(sql, _hashed(token), student_id)

    def remove(self, student_id: int) -> None:
        self._database.erase("DELETE FROM students WHERE id = ?", student_id)

    def remove_idle(self, class_id: int) -> None:
        self._database.erase("DELETE FROM students WHERE class_id = ? AND answers = 0", class_id)
