"""The course: the built-in lessons, with an instructor's own folder laid over them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import TypeAlias
from urllib.parse import urlsplit

from ppl_web import paths
from ppl_web.course.document import Document, Fault
from ppl_web.course.lesson import Lesson, read_lesson
from ppl_web.wording import t

# Listed here so that `hayra check` need not start the app. Tests hold it to the routes.
PAGES = {
    *("/", "/calculator", "/compare", "/lab", "/glossary", "/cheat-card", "/teach", "/join"),
    *("/practice", "/practice/next", "/practice/exam", "/cards", "/cards/anki.txt", "/share"),
    *("/worksheet", "/worksheet/sheets", "/worksheet/key", "/worksheet/moodle"),
}

Stamp: TypeAlias = tuple[Path, int, int]
"""A file with its time and size, which tell when it has been edited."""


@dataclass(frozen=True, eq=False)
class Course:
    lessons: Mapping[str, Lesson]
    """The sound lessons, in order."""
    broken: Mapping[str, Sequence[Fault]]
    dead_links: Sequence[Fault]
    """These do not take a lesson down, or one broken file would take others with it."""

    def number(self, lesson: Lesson) -> int:
        return list(self.lessons).index(lesson.id) + 1

    def neighbours(self, lesson: Lesson) -> tuple[Lesson | None, Lesson | None]:
        padded = [None, *self.lessons.values(), None]
        return padded[self.number(lesson) - 1], padded[self.number(lesson) + 1]

    @property
    def faults(self) -> list[Fault]:
        faults = [fault for each in self.broken.values() for fault in each]
        return sorted([*faults, *self.dead_links], key=lambda fault: (fault.file, fault.line))


class Library:
    def __init__(self, own_folder: Path | None = None) -> None:
        self._built_in = stamps(paths.LESSONS)
        self._own_folder = own_folder
        self._with_own = lru_cache(maxsize=1)(lambda own: _assemble(self._built_in + own))

    def course(self) -> Course:
        """The course as the files are now. Only edited files are read again."""
        return self._with_own(stamps(self._own_folder) if self._own_folder else ())


def stamps(folder: Path) -> tuple[Stamp, ...]:
    found = []
    for file in sorted(folder.glob("[!.~]*.y*ml")):
        try:
            status = file.stat()
        except OSError:  # An editor may replace a file as it saves.
            continue
        found.append((file, status.st_mtime_ns, status.st_size))
    return tuple(found)


@lru_cache(maxsize=256)
def _read(stamp: Stamp) -> tuple[Document, Lesson | None]:
    document = Document(stamp[0])
    return document, read_lesson(document)


@lru_cache(maxsize=4)
def _assemble(files: tuple[Stamp, ...]) -> Course:
    read = {name: _read(stamp) for name, stamp in {each[0].stem: each for each in files}.items()}
    anchors = {name: lesson.blocks if lesson else None for name, (_, lesson) in read.items()}
    dead_links = [
        Fault(document.file, line, t("faults.dead-link", target=target))
        for name, (document, _) in read.items()
        for line, target in dict.fromkeys(document.links)
        if _is_dead(target, name, anchors)
    ]
    sound = [lesson for document, lesson in read.values() if lesson and not document.faults]
    sound.sort(key=lambda lesson: (lesson.order, lesson.id))
    broken = {name: document.faults for name, (document, _) in read.items() if document.faults}
    return Course({lesson.id: lesson for lesson in sound}, broken, dead_links)


def _is_dead(target: str, here: str, anchors: Mapping[str, Mapping[str, object] | None]) -> bool:
    """Whether a link within the site leads nowhere. Other hosts are never asked."""
    parts = urlsplit(target)
    if parts.scheme or parts.netloc:
        return False
    if parts.path and not parts.path.startswith("/lessons/"):
        return parts.path not in PAGES
    name = parts.path.removeprefix("/lessons/") or here
    blocks = anchors.get(name)
    return name not in anchors or bool(parts.fragment and blocks and parts.fragment not in blocks)
