import pytest
from playwright.sync_api import expect

from ppl_web.course.library import Library

LESSONS = [lesson.path for lesson in Library().course().lessons.values()]
TRANSFERS = "performance.getEntries().map(e => [e.name, e.transferSize ?? 0])"


def test_a_slider_moves_by_keyboard_and_the_switch_keeps_it(visit):
    page = visit("/lessons/nth-root")
    page.focus("#which-root [type=range]")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#which-root figcaption")).to_contain_text("degree 4 gives 5.")
    expect(page.locator("#which-root .readout")).to_have_text("4")
    page.click("[data-mode=en]")
    expect(page.locator("html")).to_have_class("mode-en")
    expect(page.locator("#which-root figcaption")).to_contain_text("degree 4 gives 5.")


@pytest.mark.parametrize("scripts", [True, False])
def test_a_wrong_option_explains_itself(visit, scripts):
    page = visit("/lessons/nth-root?lang=en", java_script_enabled=scripts)
    question = page.locator("#four-tokens")
    question.get_by_label("25", exact=True).check()
    question.get_by_role("button", name="Check").click()
    expect(question.locator(".reply")).to_contain_text("square root")


def test_an_embedded_calculator_answers(visit):
    page = visit("/lessons/nth-root?lang=en")
    page.fill("#try [name=n]", "2")
    expect(page.locator("#try [data-step=root] .formula")).to_contain_text("=4")


def test_a_first_visit_is_light_and_asks_no_other_host(visit, server):
    page = visit("/healthz")
    page.route("**/no-such-file", lambda route: route.abort())  # Any route turns the cache off.
    for path in LESSONS:
        page.goto(path)
        page.evaluate("document.fonts.ready")
        loaded = page.evaluate(TRANSFERS)
        assert all(name.startswith(server) for name, size in loaded if size)
        assert 100_000 < sum(size for _, size in loaded) < 250_000


def test_the_outline_shows_progress(visit):
    page = visit("/lessons/nth-root?lang=en")
    page.locator("#four-tokens").get_by_label("5", exact=True).check()
    page.locator("#four-tokens").get_by_role("button", name="Check").click()
    expect(page.locator("#four-tokens .right")).to_be_visible()
    page.goto("/?lang=en")
    expect(page.locator("[data-lesson=nth-root] .begun")).to_be_visible()
    expect(page.locator("[data-lesson=nth-root] [data-answered]")).to_have_text("1")
    expect(page.locator("[data-lesson=flip] .begun")).to_be_hidden()
