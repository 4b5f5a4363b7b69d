"""The one question that is put to a whole room."""

import sqlite3

from ppl_core.errors import InputError
from ppl_web.classroom.store.answers import (
    QUESTION,
    Answer,
    Question,
    check_enrolled,
    insert_answer,
    question_id,
)
from ppl_web.classroom.store.database import Database
from ppl_web.classroom.store.students import Member


class Room:
    def __init__(self, database: Database) -> None:
        self._database = database

    def ask(self, class_id: int, question: Question) -> None:
        def put(connection: sqlite3.Connection) -> None:
            # Of a class deleted meanwhile, a broken foreign key would fail the whole batch.
            if not connection.execute("SELECT 1 FROM classes WHERE id = ?", [class_id]).fetchone():
                return
            asked = question_id(connection, class_id, question)
            sql = "UPDATE classes SET asking = ?, revealed = 0 WHERE id = ?"
            connection.execute(sql, [asked, class_id])

        self._database.write(put)

    def reveal(self, class_id: int) -> None:
        self._database.change("UPDATE classes SET revealed = 1 WHERE id = ?", class_id)

    def end(self, class_id: int) -> None:
        self._database.change("UPDATE classes SET asking = NULL WHERE id = ?", class_id)

    def topics(self, class_id: int) -> list[str]:
        """One for each question that has been asked, the oldest first."""
        sql = "SELECT topic FROM questions WHERE class_id = ? AND topic LIKE 'room:%' ORDER BY id"
        return [topic for (topic,) in self._database.read(sql, class_id)]

    def question(self, asked: int) -> Question | None:
        rows = self._database.read(f"SELECT {QUESTION} FROM questions WHERE id = ?", asked)
        return Question(*rows[0]) if rows else None

    def answer(self, member: Member, asked: int, answer: Answer) -> None:
        """Each student has one answer, and it must come before the reveal."""
        student_id = member.student.id

        def insert(connection: sqlite3.Connection) -> None:
            check_enrolled(connection, student_id)
            answered = "SELECT 1 FROM answers WHERE question_id = ? AND student_id = ?"
            if connection.execute(answered, [asked, student_id]).fetchone():
                return
            is_open = "SELECT 1 FROM classes WHERE id = ? AND asking = ? AND NOT revealed"
            if not connection.execute(is_open, [member.group.id, asked]).fetchone():
                raise InputError("room-closed")
            insert_answer(connection, student_id, asked, answer)

        self._database.write(insert)

    def answers(self, asked: int) -> list[tuple[Answer, int]]:
        """Each different answer with how many gave it, and nothing of who they were."""
        rows = self._database.read(
            f"SELECT {', '.join(Answer._fields)}, count(*) FROM answers"
            " WHERE question_id = ? GROUP BY key",
            asked,
        )
        return [(Answer(*row), count) for *row, count in rows]
