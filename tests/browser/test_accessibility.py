"""Every page, with results and errors showing. ALL_LOOKS=1 tries each in every mode and theme."""

import itertools
import os

import pytest
from playwright.sync_api import expect

from ppl_web.course.library import Library
from tests.browser.checks import violations

PAGES = [
    "/",
    "/calculator?probs=3/4+1+1/3+0&n=5",
    "/calculator?probs=1/5+3/4+1/8&answer=20",
    "/calculator?probs=0.5+50",
    "/calculator?total=0.001&n=3",
    "/compare",
    "/compare?a=0.5&b=x",
    "/lab",
    "/lab?train=a+b&test=b+a",
    "/lab?corpus=kitchen.ar.txt&hold_out=0.1&smoothing=kneser-ney",
    "/lab?order=9",
    "/practice",
    "/practice?family=add-one&level=2&seed=3&answer=2",
    "/practice/exam",
    "/worksheet",
    "/worksheet/key?seed=1&count=3",
    "/cards",
    "/cheat-card",
    "/glossary",
    "/share?to=/lessons/flip",
    "/join",
    "/teach",
    "/nowhere",
    "/lessons/flip?embed=1&only=curve",
    *(lesson.path for lesson in Library().course().lessons.values()),
]
# 640 px is a laptop at 200% zoom.
LOOKS = list(
    zip(
        ["both", "ar", "en"] * 2,
        ["light", "dark"] * 3,
        [1280, 360, 640, 360, 640, 1280],
        strict=True,
    )
)
EVERY = os.environ.get("ALL_LOOKS")
CASES = itertools.product(PAGES, LOOKS) if EVERY else zip(PAGES, itertools.cycle(LOOKS))


@pytest.mark.parametrize(("path", "look"), list(CASES), ids=str)
def test_no_violations_and_no_sideways_scroll(visit, path, look):
    lang, theme, width = look
    address = f"{path}{'&' if '?' in path else '?'}lang={lang}"
    page = visit(address, width, color_scheme=theme)
    assert violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_a_result_is_announced_once_after_typing_stops(visit):
    page = visit("/calculator?lang=en")
    page.evaluate(
        "said = 0; new MutationObserver(() => said++).observe(_announcer, {childList: true})"
    )
    page.fill("[name=probs]", "1/7")
    expect(page.locator("#_announcer")).to_contain_text("among 7 equally")
    assert page.evaluate("said") == 1


def test_a_question_is_answered_by_keyboard_alone(visit):
    page = visit("/lessons/flip?lang=en&only=flip-it")
    for _ in range(30):
        page.keyboard.press("Tab")
        if page.evaluate("document.activeElement.type") == "radio":
            break
    for key in ("Space", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#flip-it .notice:is(.right, .wrong)")).to_be_visible()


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
