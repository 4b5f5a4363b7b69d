"""Nobody is let in. The walks take their routes from the application, so they cover new ones."""

import re
import stat
import sys
import time

import pytest
from click.testing import CliRunner

from ppl_web.commands import main
from tests.classroom.support import FRAGMENT, LESSON, School, work_out

PRIVATE = re.compile(r"Zubaida|987\.654")
EVERYTHING = " UNION ALL ".join(
    [
        "SELECT name || joinable || revealed || ifnull(asking, '') FROM classes",
        "SELECT name || hex(token_hash) || answers FROM students",
        "SELECT lesson || problems || active FROM assignments",
    ]
)


@pytest.fixture
def school(school):
    """Zubaida is student 1, and her answer is private."""
    work_out(school.student("Zubaida"), "987.654")
    school.student("Idle")
    school.teacher.post(f"{school.path}/lessons", data={"lessons": "flip"})
    school.teacher.post(f"{school.path}/ask", data={"source": "nth-root/your-root"})
    return school


def routes(school, prefix=""):
    """Every method of every rule, at an address that names the first of everything."""
    for rule in school.app.url_map.iter_rules():
        for method in sorted(rule.methods - {"OPTIONS"}) if rule.rule.startswith(prefix) else ():
            named = re.sub(r"<any\(([\w-]+)[^>]*>", r"\1", rule.rule).replace("<name>", "nth-root")
            yield method, re.sub("<[^>]+>", "1", named)


def test_no_instructor_route_answers_without_the_sign_in(school, make_client):
    student, forger, elsewhere = school.student("Omar"), school.visitor(), school.visitor()
    forger.set_cookie("hayra-instructor", student.get_cookie("hayra-student").value)
    foreign = School(make_client()).teacher.get_cookie("hayra-instructor", path="/teach")
    elsewhere.set_cookie("hayra-instructor", foreign.value)
    guarded = [(method, path) for method, path in routes(school, "/teach") if "sign-in" not in path]
    before = school.rows(EVERYTHING)
    assert len(guarded) > 25
    for client in (school.visitor(), student, forger, elsewhere):
        for method, path in guarded:
            for headers in ({}, FRAGMENT):
                response = client.open(path, method=method, data={"name": "X"}, headers=headers)
                assert response.status_code == 401, (method, path)
                assert method == "HEAD" or "printed in its terminal" in response.text
    assert school.rows(EVERYTHING) == before
    for method, path in guarded:
        assert method != "GET" or school.teacher.get(f"{path}?lang=ar").status_code == 200


def test_no_route_gives_away_another_students_data(school):
    hints = {"student": 1, "id": 1, "name": "Omar", "before": 99}
    assert PRIVATE.search(school.teacher.get(f"{school.path}/students/1").text)
    for method, path in routes(school):
        for client in (school.visitor(), school.student("Omar")):
            response = client.open(path, method=method, query_string=hints, data=hints)
            assert not PRIVATE.search(response.get_data().decode(errors="replace")), path
    assert school.rows("SELECT name, answers FROM students WHERE id = 1") == [("Zubaida", 1)]


@pytest.mark.parametrize(
    "headers",
    [
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
        {"Origin": "http://localhost:9999"},
        {"Origin": "null"},
        {"Referer": "http://localhost.example/localhost"},
    ],
)
def test_another_site_can_change_nothing(school, headers):
    student = school.student("Omar")
    before = school.rows(EVERYTHING)
    for client, prefix in [(school.teacher, "/teach"), (student, "/join")]:
        for method, path in routes(school, prefix):
            if method == "POST":
                assert client.post(path, data={"name": "X"}, headers=headers).status_code == 403
    assert work_out(student, "7", headers).status_code == 403
    assert school.rows(EVERYTHING) == before
    assert work_out(student, "7", {"Origin": "http://localhost"}).status_code == 200


def test_no_get_changes_anything_and_no_page_is_framed_or_cached(school):
    student = school.student("Omar")
    before = school.rows(EVERYTHING)
    for client, prefix in [(school.teacher, "/teach"), (student, "/join"), (student, "/teach")]:
        for path in (path for method, path in routes(school, prefix) if method == "GET"):
            headers = client.get(f"{path}?embed=1&name=X&open=0").headers
            assert "frame-ancestors 'none'" in headers["Content-Security-Policy"], path
            assert headers["Cache-Control"] == "no-store"
    assert school.rows(EVERYTHING) == before


def test_a_framed_page_never_leads_to_the_classroom(school):
    student, link = school.student("Omar"), 'href="/(teach|join)'
    saved = student.post(f"{LESSON}?embed=1", data={"block": "your-root", "answer": "7"})
    assert not re.search(link, student.get("/?embed=1").text + saved.text)
    assert set(re.findall(link, student.get("/").text)) == {"teach", "join"}


@pytest.mark.parametrize("public_url", [None, "https://example.edu/hayra"])
def test_cookies_are_private(make_client, public_url):
    client, prefix = make_client(public_url=public_url), "/hayra" if public_url else ""
    room = client.application.extensions["classroom"]
    room.classes.create("NLP", "invite")
    for path, fields, scope in [
        ("/teach/sign-in", {"key": room.secret.current()}, "/teach"),
        ("/join", {"invite": "invite", "name": "Omar"}, "/"),
        ("/practice?family=total&level=1&seed=1", {"answer": "77"}, "/practice"),
    ]:
        cookie = client.post(prefix + path, data=fields).headers["Set-Cookie"]
        assert {"HttpOnly", "SameSite=Lax", f"Path={prefix}{scope}"} <= set(cookie.split("; "))
        assert ("; Secure" in cookie) == bool(public_url)
        assert room.secret.current() not in cookie


@pytest.mark.parametrize("stored", [None, "", "short"])
@pytest.mark.parametrize("key", ["", "short", "admin", "سر"])
def test_there_is_no_default_password(make_client, tmp_path, stored, key):
    if stored is not None:
        (tmp_path / "instructor-secret").write_text(stored)
    assert make_client(data=tmp_path).post("/teach/sign-in", data={"key": key}).status_code == 401


def test_a_sign_in_expires(school, monkeypatch):
    now = time.time()
    cookie = school.teacher.get_cookie("hayra-instructor", path="/teach").value
    for days, valid in [(179, True), (181, False)]:
        monkeypatch.setattr(time, "time", lambda days=days: now + days * 86_400)
        assert school.room.secret.vouches_for(cookie) is valid


def test_replacing_the_secret_signs_the_instructor_out_of_a_running_server(school):
    def printed(*options):
        return CliRunner().invoke(main, ["secret", "--data", str(school.folder), *options]).stdout

    old = printed()
    assert old == f"http://127.0.0.1:8000/teach/sign-in#{school.room.secret.current()}\n"
    assert school.teacher.get("/teach").status_code == 200
    new = printed("--replace")
    assert school.teacher.get("/teach").status_code == 401
    assert school.teacher.post("/teach/sign-in", data={"key": old}).status_code == 401
    assert school.teacher.post("/teach/sign-in", data={"key": new}).status_code == 303
    school.teacher.post("/teach/sign-out")
    assert school.teacher.get("/teach").status_code == 401


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no permission bits")
def test_only_the_owner_can_read_the_data(make_client, tmp_path):
    folder = School(make_client(data=tmp_path / "new")).folder
    assert stat.S_IMODE(folder.stat().st_mode) == 0o700
    assert {stat.S_IMODE(file.stat().st_mode) for file in folder.iterdir()} == {0o600}
