"""What must hold of any page in a browser."""

import itertools
import os
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe

# A phone, a laptop at 200% zoom, a tablet just wide enough for two columns, and a laptop.
WIDTHS = (360, 640, 768, 1280)
LOOKS = [
    ("both", "light", 1280),
    ("ar", "dark", 360),
    ("en", "light", 640),
    ("both", "dark", 360),
    ("ar", "light", 640),
    ("en", "dark", 1280),
]

_CHECKS = Path(__file__).with_suffix(".js").read_text("utf-8")
_MOST_STOPS = 400
_STOP = """() => {
    const control = document.activeElement;
    if (control === document.body) return null;
    const block = control.closest(".block form") && control.closest(".block");
    return {
        fault: checks.focusFault(),
        swaps: checks.swaps,
        block: block?.id,
        question: block?.matches(".block-question"),
        type: control.type,
        checked: control.checked,
        atEnd: control.value === control.max,
    };
}"""


def in_looks(pages):
    """Each page in one look. ALL_LOOKS=1 tries each in every language mode and theme."""
    if os.environ.get("ALL_LOOKS"):
        return list(itertools.product(pages, LOOKS))
    return list(zip(pages, itertools.cycle(LOOKS)))


def in_language(path, lang):
    return f"{path}{'&' if '?' in path else '?'}lang={lang}"


def spills(page):
    """What is cut off, or sticks out of its box or of the page, at each width."""
    page.evaluate(_CHECKS)
    page.evaluate("document.fonts.ready")
    found = []
    for width in WIDTHS:
        page.set_viewport_size({"width": width, "height": 800})
        found += [(width, each) for each in page.evaluate("checks.spills()")]
    return found


def inspect(page):
    """Tab through the page, working its lesson blocks on the way, and check what it then shows."""
    page.evaluate(_CHECKS)
    page.evaluate("document.fonts.ready")
    for _ in range(_MOST_STOPS):
        page.keyboard.press("Tab")
        if not (stop := page.evaluate(_STOP)):
            break
        assert stop["fault"] is None, "the focus does not show"
        if stop["block"]:
            _work(page, stop)
    assert page.evaluate("checks.unreached()") == []
    assert page.evaluate("checks.unmarked()") == []
    assert page.evaluate("checks.colourAlone()") == []
    found = Axe().run(page).response["violations"]
    assert [(each["id"], [node["target"] for node in each["nodes"][:3]]) for each in found] == []
    assert spills(page) == []


def _work(page, stop):
    """A question answers when its button is pressed, and any other block at every change."""
    typed = "7" if stop["question"] else "Space"
    keys = {
        "radio": ["ArrowDown" if stop["checked"] else "Space"],
        "range": ["ArrowLeft" if stop["atEnd"] else "ArrowRight"],
        "text": ["End", typed],
        "textarea": ["End", typed],
        "submit": ["Enter"],
    }.get(stop["type"], [])
    for key in keys:
        page.keyboard.press(key)
    if keys and (stop["type"] == "submit" or not stop["question"]):
        page.wait_for_function("before => checks.swaps > before", arg=stop["swaps"])
        after = page.evaluate(_STOP)
        assert after, f"{stop['block']} lost the focus"
        assert (after["block"], after["type"]) == (stop["block"], stop["type"])
        assert page.inner_text(f"[id='{stop['block']}_reply']").strip()
