"""Running totals, which triggers keep in step with the answers."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from ppl_web.classroom.store.answers import QUESTION, Question
from ppl_web.classroom.store.database import Database


class Accuracy(NamedTuple):
    question: Question
    tried: int
    first_right: int


class Slipped(NamedTuple):
    mistake: str
    """Empty for the wrong answers that no known mistake explains."""
    students: int
    times: int


class Tallies:
    def __init__(self, database: Database) -> None:
        self._database = database

    def mistakes(self, class_id: int) -> list[Slipped]:
        """The most widespread first, so that one student's many tries do not set the order."""
        rows = self._database.read(
            "SELECT mistake, count(*), sum(times) FROM students JOIN mistakes ON student_id = id"
            " WHERE class_id = ? GROUP BY mistake ORDER BY 2 DESC, 3 DESC, 1",
            class_id,
        )
        return list(map(Slipped._make, rows))

    def accuracy(self, class_id: int, but_not: Sequence[str]) -> list[Accuracy]:
        rows = self._database.read(
            f"SELECT {QUESTION}, tried, first_right FROM questions"
            " WHERE class_id = ? AND tried AND topic NOT IN (SELECT value FROM json_each(?))"
            " ORDER BY id",
            class_id,
            json.dumps(but_not),
        )
        return [Accuracy(Question(*row), tried, right) for *row, tried, right in rows]

    def progress(self, class_id: int, topics: Sequence[str]) -> list[tuple[str, set[str], int]]:
        """A topic, the sources solved in it, and how many students have solved just those."""
        rows = self._database.read(
            "SELECT topic, solved, count(*) FROM students JOIN progress ON student_id = id"
            " WHERE class_id = ? AND topic IN (SELECT value FROM json_each(?))"
            " GROUP BY topic, solved",
            class_id,
            json.dumps(topics),
        )
        return [(topic, set(solved.split()), count) for topic, solved, count in rows]

    def solved(self, student_id: int) -> dict[str, set[str]]:
        sql = "SELECT topic, solved FROM progress WHERE student_id = ?"
        return {topic: set(done.split()) for topic, done in self._database.read(sql, student_id)}
