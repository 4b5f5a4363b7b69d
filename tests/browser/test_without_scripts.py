"""Every kind of form gives its result as plain HTML. A feature's own file may try more."""

import pytest
from playwright.sync_api import expect

from ppl_web.course.library import Library

LESSONS = Library().course().lessons.values()
UNSENDABLE = """forms => forms
    .filter((form) => ![...form.querySelectorAll("button")].some((each) => each.checkVisibility()))
    .map((form) => form.id)"""


@pytest.fixture
def plain(visit):
    return lambda path: visit(path, java_script_enabled=False)


def test_every_block_of_every_lesson_can_be_sent(plain):
    page = plain("/healthz")
    for lesson in LESSONS:
        page.goto(lesson.path)
        forms = page.locator(".block form")
        assert forms.count() == sum(block.content.interactive for block in lesson.blocks.values())
        assert forms.evaluate_all(UNSENDABLE) == []


@pytest.mark.parametrize(
    ("path", "field", "typed", "result"),
    [
        ("/", "[name=probs]", "1/7", "among 7 equally"),
        ("/compare", "[name=b]", "0.9 0.9 0.9", "Model B wins"),
        ("/glossary", "[name=q]", "zzz", "No term matches zzz"),
        ("/lab", "#test", "This is my hat", "Why it is infinite"),
        ("/lessons/nth-root", "#try [name=n]", "2", "degree N=2"),
        ("/lessons/nth-root", "#which-root [type=range]", "4", "degree 4 gives 5"),
        ("/lessons/nth-root", "#your-root [name=answer]", "500", "Forgot the root"),
        ("/lessons/colors", ".figure input[dir=auto]", "blue green", "scores 10 on"),
        ("/lessons/log-space", ".figure [type=radio] >> nth=0", None, "logs give 2"),
        ("/lessons/beyond-perplexity", ".claim [type=radio] >> nth=0", None, "1 of 7"),
        ("/practice/exam", "[name=a1]", "987654", "You got 0 of 10"),
        ("/worksheet", "[name=count]", "13", "Problem 13"),
    ],
)
def test_a_form_gives_its_result(plain, path, field, typed, result):
    page = plain(f"{path}?lang=en")
    control = page.locator(field)
    form = control.locator("xpath=ancestor::form")
    expect(page.locator(f"#{form.get_attribute('id') or '_content'}")).not_to_contain_text(result)
    control.fill(typed) if typed else control.check()
    form.locator("button:visible").first.click()
    expect(page.locator("main")).to_contain_text(result)


def test_the_lab_shows_a_token_and_writes_sentences(plain):
    page = plain("/lab?lang=en&open=samples")
    before = page.inner_text("#samples .sentences")
    page.locator(".token-list label").nth(1).click()
    page.locator("[formaction*='#token']").click()
    expect(page.locator(".token-detail h3")).to_have_text("P(is | this)")
    page.fill("#seed", "2")
    page.locator("#samples .fields button").click()
    expect(page.locator("#samples .sentences")).not_to_have_text(before, use_inner_text=True)


@pytest.mark.parametrize(
    ("path", "field"),
    [("/calculator", "[name=probs]"), ("/compare", "[name=a]"), ("/lab", "#train")],
)
def test_the_language_switch_keeps_what_is_unsent_and_too_long_for_a_link(plain, path, field):
    page, typed = plain(f"{path}?lang=en"), "0.125 " * 1000
    page.fill(field, typed)
    expect(page.get_by_role("link", name="العربية")).to_be_hidden()
    page.get_by_role("button", name="العربية").click()
    expect(page.locator("html")).to_have_attribute("lang", "ar")
    expect(page.locator(field)).to_have_value(typed)
    page.get_by_role("button", name="EN · ع").click()
    expect(page.locator("html")).to_have_class("mode-both")
    expect(page.locator(field)).to_have_value(typed)
