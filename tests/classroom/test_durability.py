"""The real server, killed in mid-class and run out of disk."""

import json
import os
import random
import re
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from http.client import HTTPException
from threading import Event

import pytest

from tests.classroom.support import LESSON, open_class, printed_link, rows
from tests.serving import ROOT, running, wait_for

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It needs fork and prlimit")

KILLS = 50
STORED = "SELECT student_id, given FROM answers"


@contextmanager
def until_killed(launcher):
    print(file=launcher.stdin, flush=True)
    group = int(launcher.stdout.readline())
    try:
        url = re.search(r"http://[^/]+", launcher.stdout.readline())[0]
        link = printed_link(launcher)
        wait_for(url)
        yield url, link
    finally:
        os.killpg(group, signal.SIGKILL)


def keep_answering(url, student, acknowledged, under_way):
    """An answer that got no receipt is sent again to the next server, as a student would."""
    with suppress(OSError, HTTPException):
        while True:
            typed = f"{1000 + len(acknowledged)}.5"
            if 'data-saved="yes"' not in student.work_out(url, typed).text:
                return
            acknowledged.append(typed)
            under_way.set()


def test_50_kills_lose_no_acknowledged_answer_and_count_none_twice(tmp_path):
    command, draw = [sys.executable, "-m", "tests.classroom.relauncher", tmp_path], random.Random(6)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=ROOT, **pipes) as launcher, ThreadPoolExecutor(8) as pool:
        with until_killed(launcher) as (url, link):
            teacher, students = open_class(url, link, 8)
        receipts = [[] for _ in students]
        for _ in range(KILLS):
            under_way = Event()
            with until_killed(launcher) as (url, _):
                tasks = [
                    pool.submit(keep_answering, url, student, acknowledged, under_way)
                    for student, acknowledged in zip(students, receipts, strict=True)
                ]
                assert under_way.wait(60)
                time.sleep(draw.uniform(0, 0.05))
            for task in tasks:
                task.result()
        with until_killed(launcher) as (url, last_link):
            assert teacher.send(url, "/teach/classes/1").status == 200
            assert last_link.partition("#")[2] == link.partition("#")[2]
    stored = [(student_id, json.loads(given)) for student_id, given in rows(tmp_path, STORED)]
    promised = {(number, typed) for number, each in enumerate(receipts, 1) for typed in each}
    assert len(promised) >= KILLS
    assert promised <= set(stored)
    assert len(stored) == len(set(stored)) <= len(promised) + len(students)
    assert rows(tmp_path, "SELECT sum(answers) FROM students") == [(len(stored),)]
    assert rows(tmp_path, "PRAGMA integrity_check") == [("ok",)]


def test_with_no_room_to_write_students_are_told_and_lessons_keep_working(tmp_path):
    import resource

    with running(tmp_path) as (url, process):
        teacher, (student,) = open_class(url, printed_link(process), 1)
        assert student.work_out(url, "11").status == 200

        def limit_files(size):
            resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

        limit_files(0)
        refused = student.work_out(url, "500")
        assert refused.status == 503
        assert "Your answer was not saved" in refused.text
        assert "Forgot the root" in refused.text
        for path in ("/", LESSON, "/calculator?probs=0.5", "/join"):
            assert student.send(url, path, headers={}).status == 200
        assert teacher.send(url, "/teach/classes/1").status == 200
        limit_files(resource.RLIM_INFINITY)
        assert 'data-saved="yes"' in student.work_out(url, "12").text
    assert rows(tmp_path, STORED) == [(1, '"11"'), (1, '"12"')]
