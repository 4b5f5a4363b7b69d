"""What a screen reader hears when a reply comes, and where the focus goes."""

import pytest
from playwright.sync_api import expect

PROBLEM = "/practice?family=total&level=2&seed=1&lang=en"
LISTEN = """() => {
    window.heard = [];
    const isLive = ({ target }) =>
        target.closest("[aria-live], [role=status]")?.matches(":not([aria-live=off])");
    new MutationObserver((changes) => {
        const added = changes.filter(isLive).flatMap((change) => [...change.addedNodes]);
        const words = added.map((node) => node.textContent).join(" ").trim();
        if (words) heard.push(words);
    }).observe(document.body, { childList: true, subtree: true });
}"""


def listening(page):
    page.clock.install()
    page.evaluate(LISTEN)
    return page


def heard_after(page, action):
    """Everything said from the action until well after its reply."""
    page.evaluate("""() => {
        window.done = false;
        heard.length = 0;
        document.addEventListener("htmx:finally:request", () => (done = true), { once: true });
    }""")
    action()
    page.wait_for_function("() => done")
    page.clock.run_for(2000)
    return page.evaluate("heard")


@pytest.mark.parametrize(
    ("path", "field", "typed", "said"),
    [
        ("/calculator?", "[name=probs]", "1/7", "among 7 equally"),
        ("/calculator?", "[name=probs]", "7", "above 1"),
        ("/compare?", "[name=b]", "0.9 0.9 0.9", "Model B wins"),
        ("/lab?", "#test", "This is a dog", "equally likely"),
        ("/glossary?", "[name=q]", "zzz", "No term matches"),
        ("/lessons/nth-root?", "#which-root [type=range]", "4", "degree 4 gives 5"),
    ],
)
def test_a_live_result_is_announced_once(visit, path, field, typed, said):
    page = listening(visit(f"{path}lang=en"))
    (heard,) = heard_after(page, lambda: page.fill(field, typed))
    assert said in heard


def test_a_verdict_is_announced_once_for_each_answer(visit):
    page = listening(visit(PROBLEM))
    for _ in range(2):
        page.fill("[name=answer]", "114")
        (heard,) = heard_after(page, lambda: page.keyboard.press("Enter"))
        assert "Took a square root" in heard


def test_a_claim_announces_its_own_verdict(visit):
    page = listening(visit("/lessons/beyond-perplexity?lang=en"))
    choice = page.locator(".claim").nth(1).get_by_label("Supported", exact=True)
    (heard,) = heard_after(page, lambda: choice.press("Space"))
    assert heard.startswith("Not quite.")


def test_opening_a_section_does_not_repeat_the_result(visit):
    page = listening(visit("/lab?lang=en"))
    assert heard_after(page, lambda: page.press("#open-logs", "Enter")) == []
    expect(page.locator("#open-logs")).to_be_focused()


def test_each_hint_is_announced_alone_and_the_last_keeps_the_focus(visit):
    page, hints = listening(visit(PROBLEM)), []
    page.focus("#hint")
    while page.locator("#hint").count():
        expect(page.locator("#hint")).to_be_focused()
        (heard,) = heard_after(page, lambda: page.keyboard.press("Enter"))
        assert not any(earlier in heard for earlier in hints)
        hints.append(heard)
    assert len(hints) == 1 + page.locator("#hints .step").count()
    expect(page.locator("#hints")).to_be_focused()


def test_a_button_that_removes_itself_leaves_the_focus_in_the_reply(visit):
    page = visit("/lab?lang=en")
    page.press("#keep", "Enter")
    page.locator("#result .notice button").press("Enter")
    expect(page.locator("#result .notice")).to_have_count(0)
    assert page.evaluate("document.activeElement.closest('#result') !== null")


def test_a_reply_may_name_another_target(visit):
    page = visit("/calculator?lang=en")
    reply = {"body": "<p data-announce>Elsewhere</p>", "headers": {"HX-Retarget": "#result"}}
    page.route("**/calculator?*", lambda route: route.fulfill(**reply))
    page.fill("[name=probs]", "0.2")
    expect(page.locator("#_announcer")).to_have_text("Elsewhere")


def test_escape_closes_the_menu_and_keeps_the_focus(visit):
    page = visit("/?lang=en")
    page.press(".menu summary", "Enter")
    page.keyboard.press("Tab")
    page.keyboard.press("Escape")
    expect(page.locator(".menu a").first).to_be_hidden()
    expect(page.locator(".menu summary")).to_be_focused()
