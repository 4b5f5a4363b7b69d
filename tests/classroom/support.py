"""An instructor and students, each with cookies of their own, who use the pages as people do."""

import html
import re
import sqlite3
from contextlib import closing
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from urllib.parse import urlencode, urlsplit

from ppl_web.classroom.items import lesson_items
from ppl_web.classroom.store.file import NAME

FRAGMENT = {"HX-Request": "true"}
LESSON = "/lessons/nth-root"


def found(pattern, response):
    return html.unescape(re.search(pattern, response.text, re.DOTALL)[1])


def rows(folder, sql):
    with closing(sqlite3.connect(folder / NAME)) as connection:
        return connection.execute(sql).fetchall()


class School:
    """One application, with a signed-in instructor and one class."""

    def __init__(self, client):
        self.app, self.teacher = client.application, client
        self.room = self.app.extensions["classroom"]
        self.folder = self.room.database.file.parent
        client.post("/teach/sign-in", data={"key": self.room.secret.current()})
        self.path, self.group = self.create("NLP 101")

    def create(self, name):
        location = self.teacher.post("/teach", data={"name": name}).location
        group = self.room.classes.by_id(int(re.search(r"classes/(\d+)", location)[1]))
        return f"/teach/classes/{group.id}", group

    def visitor(self):
        return self.app.test_client()

    def student(self, name="Maryam", group=None):
        client = self.visitor()
        joined = client.post("/join", data={"code": (group or self.group).code, "name": name})
        assert joined.status_code == 303
        return client

    def rows(self, sql):
        return rows(self.folder, sql)

    def stored_bytes(self):
        return b"".join(file.read_bytes() for file in self.folder.iterdir())

    def options(self, source):
        return lesson_items(self.app.extensions["library"].course())[source].options.items()

    def choice(self, text, source="nth-root/four-tokens"):
        return next(key for key, option in self.options(source) if option.text.text("en") == text)

    def choose(self, student, text, **options):
        """Of a probability of 0.0016 over four tokens: 5 is right, and 625 forgets the root."""
        fields = {"block": "four-tokens", "choice": self.choice(text)}
        return student.post(LESSON, data=fields, **{"headers": FRAGMENT, **options})

    def live(self):
        return self.teacher.get(f"{self.path}?lang=en", headers=FRAGMENT)


def work_out(student, typed, headers=FRAGMENT):
    """Of a probability of 0.002 over five tokens: 3.47 is right, and 500 forgets the root."""
    return student.post(LESSON, data={"block": "your-root", "answer": typed}, headers=headers)


def printed_link(process):
    """The sign-in link, from what a real server prints."""
    return next(filter(None, (re.search(r"\S+#\S+", line) for line in process.stdout)))[0]


class Remote:
    """Someone who uses a real server, and keeps their cookie when it is started again."""

    def __init__(self):
        self.cookies = SimpleCookie()

    def send(self, url, path, form=None, headers=FRAGMENT):
        cookie = "; ".join(f"{name}={each.value}" for name, each in self.cookies.items())
        sent = {**headers, "Cookie": cookie, "Content-Type": "application/x-www-form-urlencoded"}
        with closing(HTTPConnection(urlsplit(url).netloc, timeout=60)) as connection:
            connection.request("GET" if form is None else "POST", path, urlencode(form or {}), sent)
            response = connection.getresponse()
            response.text = response.read().decode()
        self.cookies.load(response.getheader("Set-Cookie", ""))
        return response

    def work_out(self, url, typed):
        return self.send(url, LESSON, {"block": "your-root", "answer": typed})


def open_class(url, link, size):
    """The instructor and so many students, in class 1 of a real server."""
    teacher, students = Remote(), [Remote() for _ in range(size)]
    teacher.send(url, "/teach/sign-in", {"key": link})
    teacher.send(url, "/teach", {"name": "NLP 101"})
    code = found(
        r'id="code"[^>]*>([^<]+)', teacher.send(url, "/teach/classes/1/projector", None, {})
    )
    for number, student in enumerate(students):
        assert student.send(url, "/join", {"code": code, "name": f"S{number}"}).status == 303
    return teacher, students
