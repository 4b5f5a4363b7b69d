"""All that one application has of the classroom."""

from pathlib import Path

from flask import current_app

from ppl_web.classroom.folder import data_folder
from ppl_web.classroom.limits import Limits
from ppl_web.classroom.secret import Secret
from ppl_web.classroom.store.answers import Answers
from ppl_web.classroom.store.classes import Classes
from ppl_web.classroom.store.database import Database
from ppl_web.classroom.store.room import Room
from ppl_web.classroom.store.students import Member, Students
from ppl_web.classroom.store.tallies import Tallies
from ppl_web.handover import only_at_back


class Classroom:
    def __init__(self, chosen_folder: Path | None) -> None:
        folder = data_folder(chosen_folder)
        self.secret = Secret(folder)
        self.limits = Limits()
        self.database = Database(folder)
        self.classes = Classes(self.database)
        self.students = Students(self.database)
        self.answers = Answers(self.database)
        self.room = Room(self.database)
        self.tallies = Tallies(self.database)


def classroom() -> Classroom:
    only_at_back()
    found: Classroom = current_app.extensions["classroom"]
    return found


def glance_at_member(token: str) -> Member | None:
    """All that a front may ask: every phone in the room needs it every two seconds."""
    found: Classroom = current_app.extensions["classroom"]
    return found.students.glance_at(token)
