"""Stored results, set against the course as it is today."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from ppl_core.marking.catalogue import MISTAKES
from ppl_core.reading.numbers import read_count
from ppl_web.classroom.items import item_of
from ppl_web.classroom.kept import recall
from ppl_web.classroom.service import classroom
from ppl_web.classroom.store.answers import Entry, Question
from ppl_web.classroom.store.classes import Class
from ppl_web.classroom.topics import Topic, topics
from ppl_web.course.library import Course
from ppl_web.practice.feedback import Described, describe
from ppl_web.typeset.phrase import Phrase

PAGE_LENGTH = 50


class Asked(NamedTuple):
    text: Phrase
    link: str | None
    """None if the lesson no longer has this wording."""


class Try(NamedTuple):
    entry: Entry
    title: Phrase
    asked: Asked
    given: Phrase
    mistake: Described | None


class History(NamedTuple):
    tries: Sequence[Try]
    older: int | None
    """What to pass as `before` for the next page."""


class Standing(NamedTuple):
    topic: Topic
    solved: int
    link: str


def asked(course: Course, question: Question) -> Asked:
    item = item_of(course, question)
    return Asked(item.text, item.link) if item else Asked(recall(question.wording), None)


def known_mistake(mistake: str) -> Described | None:
    return describe(mistake) if mistake in MISTAKES else None


def local_time(entry: Entry) -> str:
    return datetime.fromtimestamp(entry.at).isoformat(" ")


def history(course: Course, student_id: int, query: Mapping[str, str]) -> History:
    before = read_count(query["before"], "before") if "before" in query else None
    entries = classroom().answers.latest(student_id, PAGE_LENGTH + 1, before)
    tries = [try_of(course, entry) for entry in entries[:PAGE_LENGTH]]
    return History(tries, tries[-1].entry.id if len(entries) > PAGE_LENGTH else None)


def try_of(course: Course, entry: Entry) -> Try:
    question, answer = entry.question, entry.answer
    item = item_of(course, question)
    option = item.options.get(answer.key) if item else None
    given = option.text if option else recall(answer.given)
    mistake = known_mistake(answer.mistake)
    return Try(entry, recall(question.title), asked(course, question), given, mistake)


def class_topics(course: Course, group: Class) -> list[Topic]:
    return topics(course, classroom().classes.assignments(group.id))


def standings(course: Course, group: Class, student_id: int) -> list[Standing]:
    """How far one student is with each assignment."""
    solved = classroom().tallies.solved(student_id)
    assigned = (topic for topic in class_topics(course, group) if topic.assignment)
    done = ((topic, solved.get(topic.key, set())) for topic in assigned)
    return [Standing(topic, topic.solved_among(each), topic.link(each)) for topic, each in done]
