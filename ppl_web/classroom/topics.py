"""A class's topics: lessons and practice sets, each with the questions that make it up today."""

from collections.abc import Mapping, Sequence, Set
from typing import NamedTuple

from ppl_core.errors import InputError
from ppl_core.problems.families import FAMILIES, read_level, read_seed
from ppl_core.problems.sets import problem_set
from ppl_core.reading.numbers import read_count
from ppl_web.classroom.items import ProblemItem, problem_item
from ppl_web.classroom.store.classes import Assignment
from ppl_web.course.lesson import Lesson
from ppl_web.course.library import Course
from ppl_web.page import current_page
from ppl_web.practice.worksheet import MAX_COUNT
from ppl_web.typeset.phrase import Phrase
from ppl_web.wording import t


class Topic(NamedTuple):
    key: str
    title: Phrase
    sources: Sequence[str]
    assignment: int | None
    """Its id, while it is assigned."""
    lesson: Lesson | None = None

    def solved_among(self, solved: Set[str]) -> int:
        return sum(source in solved for source in self.sources)

    def link(self, solved: Set[str] = frozenset(), after: str = "") -> str:
        """A lesson, or the next problem of a set that is still to be solved."""
        if self.lesson:
            return current_page().href(self.lesson.path)
        start = self.sources.index(after) + 1 if after else 0
        in_turn = [*self.sources[start:], *self.sources[:start]]
        return ProblemItem(min(in_turn, key=solved.__contains__)).link


def practice_sets(assignments: Sequence[Assignment]) -> list[Topic]:
    """Withdrawn ones too, so that each keeps its number."""
    sets = (each for each in assignments if each.problems)
    return [
        Topic(
            f"set:{each.id}",
            t("classroom.set", number=number),
            each.problems.split(),
            each.id if each.active else None,
        )
        for number, each in enumerate(sets, 1)
    ]


def topics(course: Course, assignments: Sequence[Assignment]) -> list[Topic]:
    """Every lesson in the course's order, assigned or not, and then the sets."""
    assigned = {each.lesson: each.id for each in assignments if each.active}
    lessons = [
        Topic(
            name,
            lesson.title,
            [f"{name}/{block}" for block in lesson.questions],
            assigned.get(name),
            lesson,
        )
        for name, lesson in course.lessons.items()
    ]
    return lessons + practice_sets(assignments)


def draw_set(families: Sequence[str], fields: Mapping[str, str]) -> str:
    """The problems of a new set, as they are stored. Raises `InputError`."""
    chosen = [family for family in FAMILIES if family in families]
    if not chosen:
        raise InputError("no-family", "families")
    count = read_count(fields.get("count", ""), "count", 1, MAX_COUNT)
    problems = problem_set(chosen, read_level(fields), count, read_seed(fields))
    return " ".join(dict.fromkeys(problem_item(each).source for each in problems))
