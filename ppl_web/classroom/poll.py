"""The question that is before the room, and its answers in groups."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from ppl_core.errors import InputError
from ppl_core.problems.families import read_problem
from ppl_web.classroom.items import Item, as_question, item_of, lesson_items, marked, problem_item
from ppl_web.classroom.kept import recall
from ppl_web.classroom.nonces import new_nonce
from ppl_web.classroom.recording import check_pace
from ppl_web.classroom.results import Try, known_mistake, try_of
from ppl_web.classroom.service import classroom
from ppl_web.classroom.store.answers import Answer
from ppl_web.classroom.store.classes import Class
from ppl_web.classroom.store.students import Member
from ppl_web.course.library import Course
from ppl_web.typeset.phrase import Phrase
from ppl_web.wording import t


class Bar(NamedTuple):
    label: Phrase
    students: int
    right: bool
    lesson: str | None


@dataclass(frozen=True)
class Poll:
    course: Course
    id: int
    revealed: bool
    text: Phrase
    item: Item | None
    """None if its lesson has been changed since it was asked."""

    @classmethod
    def of(cls, course: Course, group: Class) -> "Poll | None":
        if not group.asking or not (question := classroom().room.question(group.asking)):
            return None
        item = item_of(course, question)
        return cls(course, group.asking, group.revealed, recall(question.wording), item)

    def answer_of(self, member: Member) -> Try | None:
        entry = classroom().answers.to_question(member.student.id, self.id)
        return try_of(self.course, entry) if entry else None

    def bars(self) -> list[Bar]:
        """The largest first. Until the reveal, the right answers hide among the unexplained."""
        sizes: Counter[tuple[str, str]] = Counter()
        for answer, students in classroom().room.answers(self.id):
            sizes[self._group_of(answer)] += students
        return [self._bar(kind, name, students) for (kind, name), students in sizes.most_common()]

    def _group_of(self, answer: Answer) -> tuple[str, str]:
        """What a student typed is never a group's name, so it never reaches the projector."""
        if known_mistake(answer.mistake):
            return "mistake", answer.mistake
        if not self.revealed:
            return "other", ""
        if answer.verdict == "wrong" and self.item and answer.key in self.item.options:
            return "option", answer.key
        return answer.verdict, ""

    def _bar(self, kind: str, name: str, students: int) -> Bar:
        if kind == "mistake" and (mistake := known_mistake(name)):
            return Bar(mistake.name, students, False, mistake.lesson)
        if kind == "option" and self.item:
            return Bar(self.item.options[name].text, students, False, None)
        return Bar(t(f"teach.group-{kind}"), students, kind == "correct", None)


def ask(course: Course, group: Class, fields: Mapping[str, str]) -> None:
    """A lesson's question, named by `source`, or else a problem."""
    item: Item | None
    if "source" not in fields:
        item = problem_item(read_problem(fields))
    elif not (item := lesson_items(course).get(fields["source"])):
        raise InputError("no-such-question", "source")
    question = as_question(item, f"room:{new_nonce()}", t("classroom.room"))
    classroom().room.ask(group.id, question)


def answer_room(course: Course, member: Member, fields: Mapping[str, str]) -> None:
    """The form names its question, so a late answer is never taken for the next one's."""
    poll = Poll.of(course, member.group)
    if not poll or not poll.item or fields.get("question") != str(poll.id):
        raise InputError("room-closed")
    answer = marked(poll.item, fields)
    check_pace(member)
    classroom().room.answer(member, poll.id, answer)
