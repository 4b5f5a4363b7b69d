import random
import re
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from ppl_core.rounding import decimal_string
from ppl_web import paths
from ppl_web.classroom.items import ProblemItem
from ppl_web.classroom.limits import Allowance
from ppl_web.classroom.store import answers
from tests.classroom.support import FRAGMENT, LESSON, School, found, work_out
from tests.markup import text_of

SAVED, UNSAVED = 'data-saved="yes"', 'data-saved="no"'
MARKS = "SELECT verdict, mistake, first FROM answers ORDER BY id"


def assign_set(school, **fields):
    data = {"families": ["total", "tokens"], "count": 2, "seed": 5, **fields}
    return school.teacher.post(f"{school.path}/assignments", data=data)


@pytest.mark.parametrize("headers", [FRAGMENT, {}], ids=["htmx", "plain"])
def test_answers_are_marked_on_the_server_and_saved(school, headers):
    student = school.student()
    assert SAVED in school.choose(student, "625", headers=headers).text
    for typed in ("3.5", "٥٠٠", "3.47"):
        assert SAVED in work_out(student, typed, headers).text
    student.post(LESSON, data={"block": "your-root", "answer": "77", "verdict": "correct"})
    assert school.rows(MARKS) == [
        ("wrong", "no-root", 1),
        ("close", "", 0),
        ("wrong", "no-root", 1),
        ("correct", "", 0),
        ("wrong", "", 0),
    ]


def test_a_long_answer_is_kept_short_and_still_told_from_another(school):
    student = school.student()
    for last in "12":
        work_out(student, "1+" * 110 + last)
    assert school.rows("SELECT length(json_extract(given, '$')) FROM answers") == [(200,), (200,)]


def test_a_slip_in_one_step_is_recorded_as_its_mistake(school):
    assign_set(school, families="total", count=1)
    ((source,),) = school.rows("SELECT problems FROM assignments")
    item = ProblemItem(source)
    fields = {"route": "direct", "answer": decimal_string(1 / item.task.working.probability)}
    assert SAVED in school.student().post(item.link, data={**fields, "n": item.task.n}).text
    assert school.rows(MARKS) == [("wrong", "no-root", 1)]


def test_an_answer_first_put_in_the_wrong_box_still_counts(school):
    assign_set(school, families="total", count=1)
    ((source,),) = school.rows("SELECT problems FROM assignments")
    item, student = ProblemItem(source), school.student()
    for box in ("inverse", "inverse", "answer"):
        fields = {"route": "direct", "answer": "", box: decimal_string(item.task.answer)}
        assert SAVED in student.post(item.link, data=fields).text
    assert school.rows("SELECT verdict FROM answers ORDER BY id") == [("wrong",), ("correct",)]


def test_asking_a_class_that_has_just_gone_is_no_failure_of_the_store(school):
    school.room.classes.delete(school.group.id)
    school.room.room.ask(school.group.id, answers.Question("room:x", "a/b", "", "", ""))
    assert school.rows("SELECT * FROM questions") == []


def test_what_is_no_answer_is_not_recorded(school):
    student = school.student()
    for response in (work_out(student, "abc"), student.post(LESSON, data={"block": "four-tokens"})):
        assert "data-saved" not in response.text
    by_link = student.get(f"{LESSON}?block=your-root&answer=7")
    assert UNSAVED in by_link.text
    assert school.rows(MARKS) == []


def test_a_double_click_or_a_retry_counts_once(school):
    student = school.student()
    devices = [school.visitor() for _ in range(16)]
    for device in devices:
        device.set_cookie("hayra-student", student.get_cookie("hayra-student").value)
    with ThreadPoolExecutor(16) as pool:
        replies = list(pool.map(work_out, devices, ["500", " ٥٠٠ "] * 8))
    assert all(SAVED in reply.text for reply in replies)
    assert school.rows("SELECT count(*) FROM answers") == [(1,)]
    assert school.rows("SELECT mistake, times FROM mistakes") == [("no-root", 1)]


def test_without_joining_the_disk_is_never_touched(make_client, tmp_path):
    client = make_client(data=tmp_path / "data")
    for path in ("/", "/healthz", LESSON, "/join", "/teach", "/teach/sign-in"):
        assert "Set-Cookie" not in client.get(path).headers
    assert "data-saved" not in work_out(client, "500").text
    client.post("/practice?family=total&level=1&seed=1", data={"answer": "5"})
    assert not (tmp_path / "data").exists()


def test_cached_pages_hold_nothing_of_a_student_and_read_no_database(school, monkeypatch):
    first, second, stranger = school.student("Zubaida"), school.student("Omar"), school.visitor()
    work_out(first, "123.456", {})
    monkeypatch.setattr(school.room, "students", None)
    for path in ("/", LESSON, "/glossary"):
        assert first.get(path).data == second.get(path).data != stranger.get(path).data
        assert not re.search("Zubaida|123.456", first.get(path).text)
    assert 'id="your-root_form" method="post"' in first.get(LESSON).text
    assert 'id="your-root_form" method="get"' in stranger.get(LESSON).text


def test_an_assigned_set_leads_from_problem_to_problem(school):
    assign_set(school)
    assign_set(school)
    ((sources,),) = school.rows("SELECT problems FROM assignments")
    student = school.student()
    link = found(r'id="standings".*?href="([^"]+)', student.get("/join"))
    first, second = (decimal_string(ProblemItem(each).task.answer) for each in sources.split())
    reply = student.post(link, data={"answer": first}, headers=FRAGMENT)
    link = found(r'class="button primary" href="([^"]+)', reply)
    reply = student.post(link, data={"answer": second, "hints": 1})
    assert SAVED in reply.text
    assert "finished this set" in reply.text
    assert "2 / 2" in text_of(student.get("/join"))

    school.teacher.post(f"{school.path}/assignments/1/withdraw")
    for unassigned in (link, "/practice?family=total&level=1&seed=1"):
        assert "data-saved" not in student.post(unassigned, data={"answer": "7"}).text
    assert school.rows(MARKS) == [("correct", "", 1), ("helped", "", 1)]
    assert school.rows("SELECT tried, first_right FROM students") == [(2, 1)]


@pytest.mark.parametrize("fields", [{"families": []}, {"count": 51}, {"count": "many"}])
def test_a_bad_set_is_refused(school, fields):
    assert assign_set(school, **fields).status_code == 422
    assert school.rows("SELECT * FROM assignments") == []


def test_a_flood_of_answers_stops_only_its_sender(school, monkeypatch):
    flooder, other = school.student("A"), school.student("B")
    school.room.limits.answers = Allowance(3, 0)
    monkeypatch.setattr(answers, "MAX_ANSWERS", 2)
    replies = [work_out(flooder, typed) for typed in "6789"]
    assert [reply.status_code for reply in replies] == [200, 200, 422, 429]
    assert all(UNSAVED in reply.text for reply in replies[2:])
    assert SAVED in work_out(other, "7").text


def test_a_removed_student_is_told_once_and_then_stores_nothing(school):
    student = school.student()
    school.teacher.post(f"{school.path}/students/1/remove")
    assert "no longer in a class" in work_out(student, "7").text
    assert "data-saved" not in work_out(student, "7").text


def test_editing_or_removing_a_lesson_leaves_earlier_results(make_client, tmp_path):
    file = tmp_path / "own.yaml"
    shutil.copy(paths.LESSONS / "nth-root.yaml", file)
    school = School(make_client(lessons=tmp_path))
    student = school.student()
    school.teacher.post(f"{school.path}/lessons", data={"lessons": "own"})
    fields = {"block": "four-tokens", "choice": school.choice("625", "own/four-tokens")}
    student.post("/lessons/own", data=fields)
    school.teacher.post(f"{school.path}/ask", data={"source": "own/four-tokens"})
    exported = school.teacher.get(f"{school.path}/answers.csv").data

    file.write_text(file.read_text("utf-8").replace("a text of four", "a poem of four"), "utf-8")
    assert school.teacher.get(f"{school.path}/answers.csv").data == exported
    student.post("/lessons/own", data={**fields, "choice": school.choice("5", "own/four-tokens")})
    for _ in ("edited", "removed"):
        shown = text_of(school.live())
        assert re.search(r"a text of four[^/]*since changed. ?0 / 1", shown)
        assert re.search(r"a poem of four[^/]*1 / 1", shown)
        assert "Forgot the root" in shown
        assert "625" in text_of(student.get("/join?lang=ar"))
        assert "takes no more answers" in school.teacher.get(f"{school.path}/projector").text
        file.unlink(missing_ok=True)


@pytest.mark.parametrize("seed", range(3))
def test_the_running_totals_equal_a_count_of_the_answers(school, seed):
    draw = random.Random(seed)
    students = [school.student(f"S{number}") for number in range(8)]
    for _ in range(60):
        school.choose(draw.choice(students), draw.choice(["5", "25", "625", "0.2"]))
        work_out(draw.choice(students), draw.choice(["3.47", "3.5", "500", "77", "0.002"]))
    students[0].post("/join/leave")
    first_tries = "count(*), sum(verdict = 'correct') FROM answers WHERE id IN (SELECT min(id)"
    first_tries += " FROM answers WHERE verdict != 'close' GROUP BY student_id, question_id)"
    for table, column in [("questions", "question_id"), ("students", "student_id")]:
        assert school.rows(f"SELECT id, tried, first_right FROM {table} ORDER BY 1") == school.rows(
            f"SELECT {column}, {first_tries} GROUP BY 1"
        )
    ranked = school.rows(
        "SELECT mistake FROM answers WHERE mistake != ''"
        " GROUP BY 1 ORDER BY count(DISTINCT student_id) DESC, count(*) DESC, 1"
    )
    assert re.findall('data-mistake="([^"]+)', school.live().text) == [name for (name,) in ranked]
    for (student_id,) in school.rows("SELECT id FROM students"):
        solved = school.rows(
            "SELECT source FROM answers JOIN questions ON questions.id = question_id"
            f" WHERE student_id = {student_id} AND verdict = 'correct'"
        )
        assert school.room.tallies.solved(student_id) == {"nth-root": {name for (name,) in solved}}
