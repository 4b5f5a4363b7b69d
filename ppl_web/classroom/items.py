"""What can be answered: a lesson's question or a practice problem, each named by its `source`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from hashlib import sha256
from typing import TypeAlias

from ppl_core.errors import InputError
from ppl_core.marking.task import Task
from ppl_core.problems.families import FAMILIES, Problem, make_problem
from ppl_core.reading.text import canonical
from ppl_core.rounding import decimal_string
from ppl_web.classroom.kept import keep
from ppl_web.classroom.store.answers import Answer, Question
from ppl_web.course.blocks import question
from ppl_web.course.blocks.base import Block
from ppl_web.course.blocks.numeric import NumericQuestion
from ppl_web.course.lesson import Lesson
from ppl_web.course.library import Course
from ppl_web.page import current_page
from ppl_web.practice.feedback import Feedback
from ppl_web.practice.statement import family_name
from ppl_web.typeset.phrase import Phrase
from ppl_web.wording import t

MAX_KEPT_ANSWER = 200


def _digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:12]


@dataclass(frozen=True)
class LessonItem:
    lesson: Lesson
    block: Block
    problem = None

    @property
    def source(self) -> str:
        return f"{self.lesson.id}/{self.block.id}"

    @property
    def text(self) -> Phrase:
        return self.block.text or self.lesson.title

    @property
    def options(self) -> Mapping[str, question.Option]:
        content = self.block.content
        return content.options if isinstance(content, question.Question) else {}

    @property
    def task(self) -> Task | None:
        content = self.block.content
        return content.task if isinstance(content, NumericQuestion) else None

    @property
    def link(self) -> str:
        return current_page().href(f"{self.lesson.path}#{self.block.id}")

    @cached_property
    def version(self) -> str:
        """It changes with the English question or its right answer."""
        right = [option.text.text("en") for option in self.options.values() if option.right]
        answer = decimal_string(self.task.answer) if self.task else right[0]
        return _digest(f"{self.text.text('en')}\n{answer}")


@dataclass(frozen=True)
class ProblemItem:
    source: str
    version = ""
    """A problem never changes."""

    @property
    def _parts(self) -> tuple[str, int, int]:
        family, level, seed = self.source.split(".")
        return family, int(level), int(seed)

    @property
    def problem(self) -> Problem:
        return make_problem(*self._parts)

    @cached_property
    def text(self) -> Phrase:
        family, level, _ = self._parts
        return t("practice.at-level", family=family_name(family), level=level)

    @property
    def options(self) -> Mapping[str, question.Option]:
        return {}

    @property
    def task(self) -> Task:
        return self.problem.task

    @property
    def link(self) -> str:
        family, level, seed = self._parts
        return current_page().href("/practice", family=family, level=level, seed=seed)


Item: TypeAlias = LessonItem | ProblemItem


def problem_item(problem: Problem) -> ProblemItem:
    return ProblemItem(f"{problem.family}.{problem.level}.{problem.seed}")


@lru_cache(maxsize=4)
def lesson_items(course: Course) -> dict[str, LessonItem]:
    lessons = course.lessons.values()
    items = (LessonItem(each, each.blocks[name]) for each in lessons for name in each.questions)
    return {item.source: item for item in items}


def item_of(course: Course, asked: Question) -> Item | None:
    """None if the question has since been changed or removed."""
    if asked.source.partition(".")[0] in FAMILIES:
        return ProblemItem(asked.source)
    item = lesson_items(course).get(asked.source)
    return item if item and item.version == asked.version else None


def as_question(item: Item, topic: str, title: Phrase) -> Question:
    return Question(topic, item.source, item.version, keep(title), keep(item.text))


def marked(item: Item, fields: Mapping[str, str], feedback: Feedback | None = None) -> Answer:
    """Raises `InputError` if there is no answer. Given the `feedback`, it does not mark again."""
    if item.task:
        typed = fields.get("answer", "")
        mark = (feedback or Feedback.on(item.task, typed)).mark
        return written_answer({"answer": typed}, mark.verdict, mark.mistakes)
    key = fields.get("choice", "")
    if not (option := item.options.get(key)):
        raise InputError("no-choice", "choice")
    verdict = "correct" if option.right else "wrong"
    return Answer(key, keep(option.text), verdict, option.mistake or "")


def written_answer(boxes: Mapping[str, str], verdict: str, mistakes: Sequence[str]) -> Answer:
    """Of several mistakes that fit, the nearest is the one that counts."""
    written = " → ".join(" ".join(canonical(typed).split()) for typed in boxes.values())
    # The same number in another box is another answer.
    key = _digest(written if list(boxes) == ["answer"] else f"{written} in {' '.join(boxes)}")
    return Answer(key, keep(written[:MAX_KEPT_ANSWER]), verdict, mistakes[0] if mistakes else "")
