"""Every page, with results and errors showing, by keyboard, at every width, and with axe."""

import pytest
from playwright.sync_api import expect

from ppl_web.course.library import Library
from ppl_web.lab.sheet import SECTIONS
from tests.browser.checks import in_language, in_looks, inspect, spills

LESSONS = [lesson.path for lesson in Library().course().lessons.values()]
TOOLS = [
    "/",
    "/calculator?probs=3/4+1+1/3+0&n=5",
    "/calculator?probs=1/5+3/4+1/8&answer=20",
    "/calculator?probs=0.5+50",
    "/calculator?total=0.001&n=3",
    "/compare",
    "/compare?a=0.5+50&b=x&c=0.2",
    f"/lab?smoothing=kneser-ney&token=2&k=2&open={'+'.join(SECTIONS)}",
    "/lab?train=a+b&test=b+a",
    "/lab?corpus=kitchen.ar.txt&hold_out=0.1&smoothing=kneser-ney",
    "/lab?order=9",
    "/practice",
    "/practice?family=add-one&level=2&seed=3&answer=2&hints=3",
    "/practice?family=total&level=2&seed=1&route=direct&n=7&inverse=12987&answer=3.87",
    "/practice/exam?seed=3&a1=x",
    "/practice/exam?seed=3&a1=2",
    "/worksheet?count=x",
    "/worksheet/sheets?seed=1&count=4",
    "/worksheet/key?seed=1&count=4",
    "/cards",
    "/cheat-card",
    "/glossary",
    "/share?to=/lessons/flip",
    "/nowhere",
    "/lessons/flip?embed=1&only=curve",
]
EXTREMES = [
    "/calculator?probs=" + "+".join(f"0.{k}23456789012" for k in range(1, 40)) + "+1e-30000",
    f"/compare?a=0.5&b=0.5{'0' * 30}1&c=1e-30000&c_name={'w' * 60}",
]


def finished(page):
    expect(page.locator(".lab-progress")).to_have_count(0, timeout=60_000)
    return page


@pytest.mark.parametrize(("path", "look"), in_looks(TOOLS + LESSONS), ids=str)
def test_everyone_can_use_the_page(visit, path, look):
    lang, theme, width = look
    inspect(finished(visit(in_language(path, lang), width, color_scheme=theme)))


@pytest.mark.parametrize("lang", ["ar", "both"])
def test_nothing_spills_on_a_phone_or_at_double_zoom(visit, lang):
    page = visit("/healthz")
    for path in TOOLS + EXTREMES + LESSONS:
        page.goto(in_language(path, lang))
        assert spills(finished(page)) == [], path


def test_the_checks_notice_a_page_that_is_too_narrow_for_its_formula(visit):
    page = visit("/calculator?lang=ar")
    page.locator(".formula mn").first.evaluate("each => each.textContent = '1'.repeat(60)")
    assert (360, "the page scrolls sideways") in spills(page)


def test_a_lesson_is_readable_before_its_fonts_and_does_not_move_when_they_come(visit):
    page, held = visit("/healthz", width=360), []
    page.route("**/*.{woff2,js}", lambda route: held.append(route))
    page.goto("/lessons/flip", wait_until="commit")
    page.wait_for_function("() => performance.getEntriesByName('first-contentful-paint').length")
    page.wait_for_timeout(300)
    before = page.locator("#one-in-a-thousand .prose").bounding_box()
    page.unroute("**/*.{woff2,js}")
    page.wait_for_load_state()
    page.evaluate("document.fonts.ready")
    assert held
    assert page.locator("#one-in-a-thousand .prose").bounding_box() == before
