"""Answers, each with its mark and the question as it was worded when it was answered."""

import sqlite3
import time
from collections.abc import Iterator
from typing import Any, NamedTuple

from ppl_core.errors import InputError
from ppl_web.classroom.store.database import Database
from ppl_web.classroom.store.students import Member

MAX_ANSWERS = 20_000
"""For one student."""
_LAST_ID = 2**63 - 1


class Question(NamedTuple):
    topic: str
    """A lesson's id, or `set:` or `room:` and an id."""
    source: str
    """Where in a lesson, or which problem."""
    version: str
    title: str
    wording: str


class Answer(NamedTuple):
    key: str
    """The idempotency key. It comes from what was answered, so even a reload repeats it."""
    given: str
    verdict: str
    mistake: str


class Entry(NamedTuple):
    id: int
    question_id: int
    first: bool
    at: int
    question: Question
    answer: Answer


QUESTION = ", ".join(Question._fields)
_ENTRIES = (
    f"SELECT answers.id, question_id, first, at, {QUESTION}, {', '.join(Answer._fields)}"
    " FROM answers JOIN questions ON questions.id = question_id WHERE student_id = ?"
)


def _entry(row: tuple[Any, ...]) -> Entry:
    return Entry._make([*row[:4], Question(*row[4:9]), Answer(*row[9:])])


def question_id(connection: sqlite3.Connection, class_id: int, question: Question) -> int:
    """A question is stored when it is first needed."""
    find = "SELECT id FROM questions WHERE (class_id, topic, source, version) = (?, ?, ?, ?)"
    if found := connection.execute(find, [class_id, *question[:3]]).fetchone():
        return int(found[0])
    insert = f"INSERT INTO questions (class_id, {QUESTION}) VALUES (?, ?, ?, ?, ?, ?)"
    return connection.execute(insert, [class_id, *question]).lastrowid or 0


def insert_answer(
    connection: sqlite3.Connection, student_id: int, asked: int, answer: Answer
) -> None:
    """An answer that only lacks digits does not use up the first try."""
    connection.execute(
        "INSERT INTO answers (student_id, question_id, key, given, verdict, mistake, at, first)"
        " VALUES (:student, :asked, :key, :given, :verdict, :mistake, :at, :verdict != 'close'"
        "  AND NOT EXISTS (SELECT 1 FROM answers"
        "   WHERE question_id = :asked AND student_id = :student AND first))"
        " ON CONFLICT (question_id, student_id, key) DO NOTHING",
        {"student": student_id, "asked": asked, "at": int(time.time()), **answer._asdict()},
    )


def check_enrolled(connection: sqlite3.Connection, student_id: int) -> None:
    found = connection.execute("SELECT answers FROM students WHERE id = ?", [student_id]).fetchone()
    if found is None:
        raise InputError("not-in-class")
    if found[0] >= MAX_ANSWERS:
        raise InputError("record-full", most=MAX_ANSWERS)


class Answers:
    def __init__(self, database: Database) -> None:
        self._database = database

    def record(self, member: Member, question: Question, answer: Answer) -> None:
        def insert(connection: sqlite3.Connection) -> None:
            check_enrolled(connection, member.student.id)
            asked = question_id(connection, member.group.id, question)
            insert_answer(connection, member.student.id, asked, answer)

        self._database.write(insert)

    def latest(self, student_id: int, most: int, before: int | None = None) -> list[Entry]:
        sql = f"{_ENTRIES} AND answers.id < ? ORDER BY answers.id DESC LIMIT ?"
        return list(map(_entry, self._database.read(sql, student_id, before or _LAST_ID, most)))

    def of_student(self, student_id: int) -> Iterator[Entry]:
        return map(_entry, self._database.read(f"{_ENTRIES} ORDER BY answers.id", student_id))

    def to_question(self, student_id: int, asked: int) -> Entry | None:
        rows = self._database.read(f"{_ENTRIES} AND question_id = ?", student_id, asked)
        return _entry(rows[0]) if rows else None
