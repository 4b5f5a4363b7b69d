"""Every page of the classroom, in each of its states, checked as the other pages are."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import in_language, in_looks, inspect
from tests.classroom.support import Remote, found, printed_link
from tests.serving import running

# Class 1 is being asked a question, class 2 has been shown an answer, and class 3 is joining.
QUESTIONS = {1: "nth-root/four-tokens", 2: "nth-root/your-root"}
PAGES = [
    ("stranger", "/join?invite=wrong"),
    ("stranger", "/join/resume"),
    ("stranger", "/teach"),
    ("student 1", "/join"),
    ("student 2", "/join"),
    ("teacher", "/teach"),
    ("teacher", "/teach/classes/2?paused=1"),
    ("teacher", "/teach/classes/1/assignments?saved=1"),
    ("teacher", "/teach/classes/1/ask"),
    ("teacher", "/teach/classes/1/settings"),
    ("teacher", "/teach/classes/2/students/2"),
    *(("teacher", f"/teach/classes/{number}/projector") for number in (1, 2, 3)),
]


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    with running(tmp_path_factory.mktemp("data")) as (url, process):
        teacher = Remote()
        people = {"stranger": Remote(), "teacher": teacher}
        teacher.send(url, "/teach/sign-in", {"key": printed_link(process)})
        for name in ("NLP 101", "معالجة اللغات", "Evening class"):
            teacher.send(url, "/teach", {"name": name})
        for number, source in QUESTIONS.items():
            here, student = f"/teach/classes/{number}", Remote()
            code = found(
                r'id="code"[^>]*>([^<]+)', teacher.send(url, f"{here}/projector", None, {})
            )
            teacher.send(url, f"{here}/lessons", {"lessons": "nth-root"})
            teacher.send(url, f"{here}/assignments", {"families": "total", "count": 2, "seed": 1})
            student.send(url, "/join", {"code": code, "name": "مريم"})
            student.work_out(url, "500")
            teacher.send(url, f"{here}/ask", {"source": source})
            people[f"student {number}"] = student
        question = found(r'name="question" value="(\d+)', student.send(url, "/join", None, {}))
        student.send(url, "/join/room", {"question": question, "answer": "500"})
        teacher.send(url, f"{here}/reveal", {})
        yield url, people


@pytest.fixture
def visit_as(visit, school):
    url, people = school

    def open_page(who, path, *arguments, **options):
        page = visit("/healthz", *arguments, url=url, **options)
        for name, cookie in people[who].cookies.items():
            page.context.add_cookies([{"name": name, "value": cookie.value, "url": url}])
        assert page.goto(path).ok or who == "stranger"
        return page

    return open_page


@pytest.mark.parametrize(("place", "look"), in_looks(PAGES), ids=str)
def test_everyone_can_use_the_page(visit_as, place, look):
    (who, path), (lang, theme, width) = place, look
    page = visit_as(who, in_language(path, lang), width, color_scheme=theme)
    page.locator("main details").evaluate_all("all => all.forEach((each) => (each.open = true))")
    inspect(page)


def test_a_class_is_run_without_scripts(visit_as):
    page = visit_as("teacher", "/teach?lang=en", java_script_enabled=False)

    def press(name, result):
        page.get_by_role("button", name=name).first.click()
        expect(page.locator("main")).to_contain_text(result)

    page.get_by_label("Class name").fill("Plain")
    press("Create a class", "Practice sets")
    page.check("[value=total]")
    press("Assign a new set", "Practice set 1")
    page.check("[value=flip]")
    press("Assign the ticked lessons", "are saved")
    page.get_by_role("link", name="Ask the room").click()
    press("Ask", "Answered")
    press("Reveal the answer", "The answer")
    press("End the question", "Scan the code")
    page.get_by_role("link", name="Live view").click()
    page.get_by_role("link", name="Settings").click()
    page.get_by_text("Delete this class").click()
    press("Yes, delete it all", "Create a class")
    expect(page.locator("main")).not_to_contain_text("Plain")


def test_a_lost_connection_is_said_once_however_often_the_page_tries(visit_as):
    page = visit_as("student 1", "/join?lang=en")
    page.clock.install()
    page.reload()
    page.context.set_offline(True)
    notice = page.locator("#room .notice").element_handle()
    for _ in range(2):
        with page.expect_event("requestfailed"):
            page.clock.run_for(2000)
    assert notice.evaluate("each => each.isConnected")
    expect(page.locator("#_announcer")).to_be_empty()
