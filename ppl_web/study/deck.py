"""The flash cards of the whole course, or of one lesson."""

from dataclasses import dataclass
from typing import NamedTuple

from ppl_core.calculator import read_choice
from ppl_web.course.lesson import Card, Lesson
from ppl_web.course.library import Course


class Dealt(NamedTuple):
    key: str
    """What the browser and Anki know the card by. It outlasts any edit of the text."""
    lesson: Lesson
    card: Card


@dataclass(frozen=True)
class Deck:
    course: Course
    lesson: Lesson | None = None

    @classmethod
    def of(cls, course: Course, lesson: str) -> "Deck":
        chosen = read_choice(lesson, "lesson", tuple(course.lessons))
        return cls(course, course.lessons[chosen] if chosen else None)

    @property
    def cards(self) -> list[Dealt]:
        lessons = [self.lesson] if self.lesson else self.course.lessons.values()
        return [
            Dealt(f"{lesson.id}/{name}", lesson, card)
            for lesson in lessons
            for name, card in lesson.cards.items()
        ]

    @property
    def fields(self) -> dict[str, str]:
        """What names this deck in an address."""
        return {"lesson": self.lesson.id} if self.lesson else {}
