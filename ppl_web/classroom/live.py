"""The live view of a class. It reads running totals, and never the answers themselves."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from ppl_web.classroom.kept import recall
from ppl_web.classroom.results import Asked, asked, class_topics, known_mistake
from ppl_web.classroom.service import classroom
from ppl_web.classroom.store.classes import Class
from ppl_web.classroom.store.students import Student
from ppl_web.classroom.store.tallies import Accuracy, Slipped
from ppl_web.classroom.topics import Topic
from ppl_web.course.library import Course
from ppl_web.practice.feedback import Described
from ppl_web.typeset.phrase import Phrase

RECENT = 10
"""How many sets, and how many of the room's questions, are shown unless all are asked for."""


class Progress(NamedTuple):
    topic: Topic
    begun: int
    finished: int


class Section(NamedTuple):
    title: Phrase
    questions: list[tuple[Asked, Accuracy]]


class Live(NamedTuple):
    mistakes: Sequence[tuple[Described, Slipped]]
    unexplained: int
    progress: Sequence[Progress]
    sections: Sequence[Section]
    students: Sequence[Student]
    namesakes: set[str]
    abridged: bool


def live(course: Course, group: Class, in_full: bool) -> Live:
    slips = [(known_mistake(each.mistake), each) for each in classroom().tallies.mistakes(group.id)]
    topics, students = class_topics(course, group), classroom().students.of_class(group.id)
    sets = [each.key for each in topics if not each.lesson]
    polls = classroom().room.topics(group.id)
    older = [] if in_full else sets[:-RECENT] + polls[:-RECENT]
    topics = [topic for topic in topics if topic.key not in older]
    names = Counter(student.name for student in students)
    return Live(
        [(mistake, slipped) for mistake, slipped in slips if mistake],
        sum(slipped.times for mistake, slipped in slips if not mistake),
        _progress(topics, group),
        _sections(course, topics, classroom().tallies.accuracy(group.id, but_not=older)),
        students,
        {name for name, count in names.items() if count > 1},
        bool(older),
    )


def _progress(topics: Sequence[Topic], group: Class) -> list[Progress]:
    needed = {topic.key: set(topic.sources) for topic in topics}
    begun: Counter[str] = Counter()
    finished: Counter[str] = Counter()
    for key, solved, students in classroom().tallies.progress(group.id, list(needed)):
        begun[key] += students
        finished[key] += students * (needed[key] <= solved)
    shown = (topic for topic in topics if topic.assignment or begun[topic.key])
    return [Progress(topic, begun[topic.key], finished[topic.key]) for topic in shown]


def _sections(
    course: Course, topics: Sequence[Topic], tallies: Sequence[Accuracy]
) -> list[Section]:
    """In the course's order. The room's questions and removed lessons come last."""
    tallied: defaultdict[str, list[Accuracy]] = defaultdict(list)
    for each in tallies:
        topic = each.question.topic
        tallied["room:" if topic.startswith("room:") else topic].append(each)
    titled = []
    for known in topics:
        places = {source: place for place, source in enumerate(known.sources)}
        found = tallied.pop(known.key, [])
        found.sort(key=lambda each: places.get(each.question.source, len(places)))
        titled.append((known.title, found))
    titled += [(recall(found[0].question.title), found) for found in tallied.values()]
    return [
        Section(title, [(asked(course, each.question), each) for each in found])
        for title, found in titled
        if found
    ]
