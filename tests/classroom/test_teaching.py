import csv
import gzip
import io
import re

import pytest

from ppl_core.problems.families import FAMILIES
from ppl_web.classroom import live, results
from tests.classroom.support import FRAGMENT, LESSON, found, work_out
from tests.markup import text_of


def section(response, name):
    return " ".join(re.sub("<[^>]+>", " ", found(f'id="{name}">(.*?)</section>', response)).split())


def ask(school, **fields):
    school.teacher.post(f"{school.path}/ask", data=fields)
    return school.room.classes.by_id(school.group.id).asking


def test_the_live_view_ranks_mistakes_and_shows_progress(school):
    school.teacher.post(f"{school.path}/lessons", data={"lessons": ["flip", "nth-root"]})
    ali, badr, dina = (school.student(name) for name in ("Ali", "Badr", "Dina"))
    for student, text in [(ali, "625"), (badr, "625"), (dina, "25"), (ali, "5")]:
        school.choose(student, text)
    work_out(dina, "77")
    work_out(ali, "3.47")
    for block in ("find-n", "only-an-average"):
        right = next(key for key, each in school.options(f"nth-root/{block}") if each.right)
        ali.post(LESSON, data={"block": block, "choice": right})
    view = school.live()
    assert re.search("Forgot the root.*2 / 3 Took a square root.*1 / 3", section(view, "mistakes"))
    assert "/lessons/nth-root" in found('data-mistake="no-root">(.*?)</li>', view)
    assert re.search("Begun 0 0 / 3 .* Begun 3 1 / 3", section(view, "progress"))
    assert re.findall(r"\d / \d", section(view, "accuracy")) == ["0 / 3", "1 / 1", "1 / 1", "1 / 2"]
    assert "Ali 5 3 / 4 Badr 1 0 / 1" in section(view, "students")
    attempts = school.teacher.get(found('href="([^"]+)"><bdi lang="en">Badr', view))
    assert re.search("625 Wrong Forgot the root", text_of(attempts))


def test_older_sets_and_questions_are_a_link_away(school, monkeypatch):
    monkeypatch.setattr(live, "RECENT", 1)
    student = school.student()
    for seed in (1, 2):
        fields = {"families": "total", "count": 1, "seed": seed}
        school.teacher.post(f"{school.path}/assignments", data=fields)
        asked = ask(school, family="logs", level=seed, seed=seed)
        student.post("/join/room", data={"question": asked, "answer": "7"})
    recent = school.live()
    whole = school.teacher.get(found(r'href="([^"]+all=1[^"]*)', recent))
    assert [re.findall(r"(?:set|level) \d", text_of(each)) for each in (recent, whole)] == [
        ["set 2", "level 2"],
        ["set 1", "set 2", "level 1", "level 2"],
    ]


def test_unticking_a_lesson_withdraws_it(school):
    student = school.student()
    for ticked in (["flip", "nth-root", "nowhere"], ["nth-root"]):
        school.teacher.post(f"{school.path}/lessons", data={"lessons": ticked})
    listed = found('id="standings">(.*?)</ul>', student.get("/join"))
    assert re.findall('href="([^"]+)', listed) == [LESSON]


def test_older_attempts_are_a_page_away(school, monkeypatch):
    monkeypatch.setattr(results, "PAGE_LENGTH", 2)
    student = school.student()
    for typed in ("111.1", "222.2", "333.3"):
        work_out(student, typed)
    page = student.get("/join")
    older = student.get(found(r'href="([^"]+before=\d+)', page))
    assert [re.findall(r">(\d{3}\.\d)<", each.text) for each in (page, older)] == [
        ["333.3", "222.2"],
        ["111.1"],
    ]


def test_the_room_sees_mistakes_but_no_names_and_no_answer_until_the_reveal(school):
    asked = ask(school, source="nth-root/your-root")
    students = [school.student(f"Student{number}") for number in range(5)]
    for student, typed in zip(students, ["500", "500", "3.47", "424242"], strict=False):
        reply = student.post(
            "/join/room", data={"question": asked, "answer": typed}, headers=FRAGMENT
        )
        assert 'data-verdict="withheld"' in reply.text
    students[0].post("/join/room", data={"question": asked, "answer": "3.47"})

    before = text_of(school.teacher.get(f"{school.path}/projector?lang=en"))
    assert "Answered 4 / 5" in before
    assert re.search("Forgot the root 2 / 4", before)
    assert re.search("Other answers 2 / 4", before)
    assert not re.search(r"Student\d|3\.4|424242|right answer", before)
    assert not re.search('Forgot|"wrong"|3\\.46', students[0].get("/join").text)
    assert '"correct"' not in students[2].get("/join").text

    school.teacher.post(f"{school.path}/reveal")
    after = text_of(school.teacher.get(f"{school.path}/projector?lang=en"))
    assert "3.4657" in after
    assert "The right answer 1 / 4" in after
    assert not re.search(r"Student\d|424242", after)
    assert "Forgot the root" in students[0].get("/join").text
    late = students[4].post("/join/room", data={"question": asked, "answer": "3.47"})
    assert (late.status_code, "not saved" in late.text) == (409, True)


def test_an_answer_to_the_last_question_is_not_taken_for_this_one(school):
    student, last = school.student(), ask(school, source="nth-root/four-tokens")
    this = ask(school, source="nth-root/four-tokens")
    fields = {"question": last, "choice": school.choice("5")}
    assert student.post("/join/room", data=fields).status_code == 409
    assert student.post("/join/room", data={"question": this}).status_code == 422
    assert student.post("/join/room", data={**fields, "question": this}).status_code == 303
    assert school.rows("SELECT question_id FROM answers") == [(this,)]


@pytest.mark.parametrize("family", FAMILIES)
def test_any_kind_of_problem_can_be_put_to_the_room(school, family):
    student, asked = school.student(), ask(school, family=family, level=3, seed=1)
    unreadable = student.post("/join/room?lang=ar", data={"question": asked, "answer": "abc"})
    assert (unreadable.status_code, 'value="abc"' in unreadable.text) == (422, True)
    student.post("/join/room", data={"question": asked, "answer": "7"})
    school.teacher.post(f"{school.path}/reveal")
    assert 'id="revealed"' in school.teacher.get(f"{school.path}/projector?lang=ar").text


def test_csv_keeps_arabic_and_a_formula_stays_text(school):
    school.teacher.post(f"{school.path}/lessons", data={"lessons": "nth-root"})
    school.teacher.post(f"{school.path}/settings", data={"name": 'صف "أ"/1'})
    work_out(school.student("=1+1"), "=2+2")
    school.choose(school.student("مريم"), "5")

    def sheet(address):
        response = school.teacher.get(f"{school.path}/{address}")
        assert response.data.startswith(b"\xef\xbb\xbf")
        assert response.headers["Content-Disposition"].startswith("attachment")
        return list(csv.reader(io.StringIO(response.data.decode("utf-8-sig"))))

    assert sheet("students.csv")[1:] == [["1", "'=1+1", "1", "1", "0", "0"], ["2", "مريم", *"1111"]]
    header, first, second = sheet("answers.csv?lang=ar")
    assert (header[1], first[1], first[6], first[7]) == ("الاسم", "'=1+1", "'=2+2", "خاطئة")
    assert (second[1], second[4], second[6]) == ("مريم", "nth-root/four-tokens", "5")


@pytest.mark.parametrize("sheet", ["students", "answers"])
def test_a_browser_gets_a_long_sheet_compressed(school, sheet):
    for number in range(20):
        school.choose(school.student(f"{number:070}"), "625")
    address = f"{school.path}/{sheet}.csv"
    sent = school.teacher.get(address, headers={"Accept-Encoding": "gzip, deflate"})
    assert gzip.decompress(sent.data) == school.teacher.get(address).data


def test_a_student_is_renamed_only_through_their_own_class(school):
    student, (other, _) = school.student("Typo"), school.create("Other")
    assert school.teacher.post(f"{other}/students/1", data={"name": "X"}).status_code == 404
    assert school.teacher.post(f"{school.path}/students/1", data={"name": ""}).status_code == 422
    school.teacher.post(f"{school.path}/students/1", data={"name": "سلمى"})
    assert "سلمى" in student.get("/join").text


def test_a_double_click_creates_one_class(school):
    fields = {
        "name": "Twice",
        "nonce": found('"nonce" value="([^"]+)', school.teacher.get("/teach")),
    }
    assert len({school.teacher.post("/teach", data=fields).location for _ in range(2)}) == 1


def test_deleting_a_class_wipes_it_from_the_disk_and_spares_the_others(school):
    _, other = school.create("Other")
    work_out(school.student("Spared", other), "7")
    school.teacher.post(f"{school.path}/lessons", data={"lessons": "flip"})
    work_out(school.student("Zubaida"), "987.654")
    ask(school, source="nth-root/four-tokens")
    school.teacher.post(f"{school.path}/delete")
    tables = "classes students questions answers progress mistakes assignments"
    counts = [school.rows(f"SELECT count(*) FROM {table}")[0][0] for table in tables.split()]
    assert counts == [1, 1, 1, 1, 1, 1, 0]
    assert re.findall(rb"Zubaida|987\.654|NLP 101", school.stored_bytes()) == []
    assert school.teacher.get(school.path).status_code == 404
