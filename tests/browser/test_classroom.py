"""One instructor and three students: on a desktop, in Arabic on a phone, and with no script."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.classroom.support import printed_link
from tests.serving import running


@pytest.fixture
def school(tmp_path):
    with running(tmp_path) as (url, process):
        yield url, printed_link(process)


def press(page, name):
    page.get_by_role("button", name=name).first.click()


def choose(page, text):
    question = page.locator("#four-tokens")
    question.get_by_label(text, exact=True).check()
    question.get_by_role("button").dblclick()
    expect(question.locator("[data-saved=yes]")).to_be_visible()


def test_a_whole_class(visit, school):
    url, link = school
    teacher, requested = visit("/teach", url=url), []
    expect(teacher.locator("main")).to_contain_text("printed in its terminal")
    teacher.on("request", lambda request: requested.append(request.url.partition("#")[0]))
    teacher.goto(link)
    expect(teacher).to_have_url(f"{url}/teach")
    assert not any(link.partition("#")[2] in address for address in requested)
    teacher.get_by_label("Class name").fill("NLP 101")
    press(teacher, "Create a class")
    teacher.check("[value=total]")
    press(teacher, "Assign a new set")
    teacher.check("[value=nth-root]")
    press(teacher, "Assign the ticked lessons")
    teacher.get_by_role("link", name="Show the join code").click()
    code, invitation = teacher.inner_text("#code"), teacher.input_value("#link")

    maryam = visit(f"{invitation}&lang=ar", width=360, url=url)
    maryam.get_by_label("اسمك").fill("مريم")
    press(maryam, "انضم")
    omar, lena = visit("/", url=url), visit("/", url=url, java_script_enabled=False)
    for student, name in [(omar, "Omar"), (lena, "Lena")]:
        student.get_by_role("link", name="Join").first.click()
        student.get_by_label("Class code").fill(code)
        student.get_by_label("Your name").fill(name)
        press(student, "Join")
    expect(teacher.locator(".headcount b")).to_have_text("3")

    teacher.get_by_role("link", name="Live view").click()
    for student, text in [(maryam, "625"), (omar, "625"), (lena, "25")]:
        student.locator("#standings a").first.click()
        choose(student, text)
        student.locator("[data-saved] a").click()
    expect(teacher.locator("#mistakes li")).to_have_count(2)
    expect(teacher.locator("#mistakes li").first).to_contain_text("Forgot the root")
    expect(teacher.locator("#mistakes li").first).to_contain_text("2 / 3")
    expect(teacher.locator(".roster tbody td:nth-child(2)")).to_have_text(["1"] * 3)
    omar.locator("#standings a").last.click()
    omar.fill("[name=answer]", "987654")
    press(omar, "Check")
    expect(omar.locator("[data-saved=yes]")).to_be_visible()
    omar.locator("[data-saved] a").click()

    teacher.get_by_role("link", name="Ask the room").click()
    teacher.click("[value='nth-root/your-root']")
    lena.get_by_role("link", name="Look for a new question").click()
    maryam.fill("#room [name=answer]", "٥٠٠")
    maryam.wait_for_event("requestfinished")
    expect(maryam.locator("#room [name=answer]")).to_have_value("٥٠٠")
    omar.fill("#room [name=answer]", "3.47")
    lena.fill("#room [name=answer]", "500")
    for student in (maryam, omar, lena):
        student.click("#room button")
        expect(student.locator("#room [data-verdict=withheld]")).to_be_visible()
    expect(omar.locator("#room")).to_be_focused()
    expect(teacher.locator(".headcount b")).to_have_text("3 / 3")
    expect(teacher.locator("#revealed")).to_have_count(0)
    press(teacher, "Reveal the answer")
    expect(teacher.locator("#revealed")).to_contain_text("3.4657")
    expect(maryam.locator("#room")).to_contain_text("نسيان الجذر")

    laptop = visit(maryam.input_value("#link"), url=url)
    press(laptop, "تابع")
    expect(laptop.locator(".lede")).to_have_text("مريم")
    laptop.get_by_text("غادر الصف").click()
    press(laptop, "احذف سجلّي")
    expect(maryam.get_by_label("رمز الصف")).to_be_visible()


def test_forms_work_on_plain_http_where_only_origin_names_the_sender(browser, need, school):
    """To a browser, a name that is mapped to loopback is an ordinary insecure site."""
    url, link = school
    launched = browser.browser_type.launch(
        executable_path=need("chromium", "chromium-browser", "google-chrome"),
        args=["--host-resolver-rules=MAP laptop.test 127.0.0.1", "--no-proxy-server"],
    )
    with closing(launched) as phone:
        page = phone.new_page(base_url=url.replace("127.0.0.1", "laptop.test"))
        page.goto(link.removeprefix(url))
        page.get_by_label("Class name").fill("NLP 101")
        press(page, "Create a class")
        page.goto("/teach/classes/1/projector")
        page.goto(page.input_value("#link"))
        page.get_by_label("Your name").fill("Omar")
        press(page, "Join")
        page.goto("/lessons/nth-root")
        assert not page.evaluate("isSecureContext")
        choose(page, "625")


def test_a_lost_connection_keeps_the_answer_to_send_again(visit, school):
    url, link = school
    teacher = visit(link, url=url)
    teacher.get_by_label("Class name").fill("NLP 101")
    press(teacher, "Create a class")
    teacher.goto("/teach/classes/1/projector")
    student = visit(teacher.input_value("#link"), url=url)
    student.get_by_label("Your name").fill("Omar")
    press(student, "Join")
    teacher.goto("/teach/classes/1/ask")
    teacher.click("[value='nth-root/your-root']")
    student.fill("#room [name=answer]", "500")
    student.context.set_offline(True)
    student.click("#room button")
    expect(student.locator("#room-reply")).to_contain_text("did not answer")
    student.context.set_offline(False)
    student.click("#room button")
    expect(student.locator("#room [data-saved=yes]")).to_contain_text("500")
