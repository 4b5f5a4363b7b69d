import pytest

from ppl_web.classroom.limits import Allowance
from ppl_web.classroom.store import answers, students
from tests.classroom.support import found, work_out
from tests.markup import text_of
from tests.serving import ROOT

ARABIC_DIGITS = str.maketrans("0123456789", "٠١٢٣٤٥٦٧٨٩")


def join(school, client=None, **fields):
    data = {"code": school.group.code, "name": "Maryam", **fields}
    return (client or school.visitor()).post("/join?lang=en", data=data)


@pytest.mark.parametrize(
    "spell",
    [
        str,
        lambda code: f" {code.replace('-', ' ')} ",
        lambda c: f"\u200f{c.translate(ARABIC_DIGITS)}",
    ],
)
def test_a_code_is_read_however_it_is_typed(school, spell):
    assert join(school, code=spell(school.group.grouped_code)).status_code == 303


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  مريم   الأحمد ", "مريم الأحمد"),
        ("李\n明", "李 明"),
        ("Jose\u0301", "José"),
        ("علی\u200cرضا", "علی\u200cرضا"),
        ("\u202eevil\0", "evil"),
        ("<script>alert(1)</script>", "<script>alert(1)</script>"),
        ("م" * 80, "م" * 80),
    ],
)
def test_a_name_in_any_script_stays_text(school, typed, kept):
    student = school.student(typed)
    assert school.rows("SELECT name FROM students") == [(kept,)]
    for page in (student.get("/join?lang=ar"), school.teacher.get(f"{school.path}?lang=ar")):
        assert kept in text_of(page)
        assert "<script>alert" not in page.text


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"name": " \u200b\u3164 "}, "Type a name"),
        ({"name": "x" * 81}, "limit is 80"),
        ({"code": "12345"}, "9 digits"),
        ({"invite": "stale"}, "leads to no class"),
    ],
)
def test_a_refusal_names_its_cause_and_keeps_the_form(school, fields, cause):
    response = join(school, **fields)
    assert (response.status_code, cause in text_of(response)) == (422, True)
    assert found('name="code" value="([^"]*)', response) == fields.get("code", school.group.code)
    assert school.rows("SELECT * FROM students") == []


def test_the_qr_link_asks_only_for_a_name_and_says_what_is_seen(school):
    link = found(r'id="link"[^>]*>([^<]+)', school.teacher.get(f"{school.path}/projector"))
    form = school.visitor().get(link)
    assert 'name="code"' not in form.text
    assert "NLP 101" in text_of(form)
    assert "Your instructor will see your name" in text_of(form)


def test_a_double_click_joins_once_but_a_name_opens_nothing(school):
    nonce = found('name="nonce" value="([^"]+)', school.visitor().get("/join"))
    first, namesake = school.visitor(), school.visitor()
    join(school, nonce=nonce)
    join(school, first, nonce=nonce)
    work_out(first, "123.456")
    join(school, namesake)
    assert school.rows("SELECT name, answers FROM students") == [("Maryam", 1), ("Maryam", 0)]
    assert "123.456" in first.get("/join").text
    assert "123.456" not in namesake.get("/join").text
    assert "Maryam #1" in text_of(school.live())


def test_a_personal_link_resumes_until_it_is_replaced(school):
    phone, laptop = school.student(), school.visitor()
    work_out(phone, "123.456")
    link = found(r'id="link"[^>]*>([^<]+)', phone.get("/join"))
    school.teacher.post(f"{school.path}/joining", data={"open": 0})
    assert "123.456" in laptop.post("/join/resume", data={"key": link}, follow_redirects=True).text
    assert link.partition("#")[2].encode() not in school.stored_bytes()

    new = found(r'id="link"[^>]*>([^<]+)', school.teacher.post(f"{school.path}/students/1/link"))
    assert "123.456" not in phone.get("/join").text
    assert phone.post("/join/resume", data={"key": link}).status_code == 401
    assert "123.456" in phone.post("/join/resume", data={"key": new}, follow_redirects=True).text


def test_closing_stops_newcomers_only(school):
    early = school.student()
    school.teacher.post(f"{school.path}/joining", data={"open": 0})
    assert join(school).status_code == join(school, invite=school.group.invite).status_code == 403
    assert 'data-saved="yes"' in work_out(early, "7").text
    school.teacher.post(f"{school.path}/joining", data={"open": 1})
    assert join(school).status_code == 303


def test_leaving_deletes_the_record_and_signing_out_keeps_it(school):
    leaver, stayer = school.student("Leaver"), school.student("Stayer")
    work_out(leaver, "500")
    assert "were deleted" in leaver.post("/join/leave", follow_redirects=True).text
    assert "Stayer" not in stayer.post("/join/sign-out", follow_redirects=True).text
    assert school.rows("SELECT name FROM students") == [("Stayer",)]
    assert school.rows("SELECT * FROM answers") == []


def test_300_students_at_one_address_all_get_in_after_three_typos_each(school):
    school.app.test_client_class = None
    wrong = f"{(int(school.group.code) + 1) % 10**9:09}"
    for number in range(300):
        assert [join(school, code=wrong).status_code for _ in range(3)] == [422] * 3
        assert join(school, name=f"S{number}").status_code == 303


def test_guessing_is_cut_off_but_the_qr_code_and_other_networks_are_not(school):
    student = school.student()
    school.room.limits.wrong_codes = Allowance(5, 0)
    wrong = f"{(int(school.group.code) + 1) % 10**9:09}"
    assert [join(school, code=wrong).status_code for _ in range(6)] == [422] * 5 + [429]
    assert join(school).status_code == 429
    assert join(school, invite=school.group.invite).status_code == 303
    assert work_out(student, "7").status_code == 200

    def from_address(address, code):
        client = school.visitor()
        client.environ_base["REMOTE_ADDR"] = address
        return join(school, client, code=code).status_code

    assert [from_address(f"2001:db8::{n}", wrong) for n in range(6)] == [422] * 5 + [429]
    assert from_address("192.0.2.7", school.group.code) == 303


def test_a_flood_of_joins_is_bounded_and_can_be_cleared(school, monkeypatch):
    work_out(school.student("Real"), "7")
    monkeypatch.setattr(students, "MAX_STUDENTS", 3)
    school.room.limits.joins = Allowance(3, 0)
    assert [join(school).status_code for _ in range(4)] == [303, 303, 422, 429]
    school.teacher.post(f"{school.path}/remove-idle")
    assert school.rows("SELECT name FROM students") == [("Real",)]


def test_the_limits_are_those_that_the_docs_state(school):
    limits, stated = school.room.limits, (ROOT / "docs/limits.md").read_text("utf-8")
    for allowance in (limits.wrong_codes, limits.joins, limits.answers):
        assert f"{allowance.burst:,} at once, then {allowance.per_second} a second" in stated
    assert f"| {students.MAX_STUDENTS:,};" in stated
    assert f"| {answers.MAX_ANSWERS:,};" in stated


def test_an_allowance_refills_up_to_its_burst():
    now = [0.0]
    allowance = Allowance(3, 2, lambda: now[0])
    for now[0], expected in [(0, 3), (1, 2), (1.25, 0), (1.5, 1), (100, 3)]:
        assert sum(allowance.take("a") for _ in range(10)) == expected
