import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize("scripts", [True, False])
def test_a_paste_too_long_for_an_address_is_drawn(visit, scripts):
    figure = visit("/lessons/neural-models?lang=en", java_script_enabled=scripts).locator("#heat")
    figure.locator("textarea").fill('{"token": "word", "logprob": -2}\n' * 300)
    if not scripts:
        figure.get_by_role("button", name="Update").click()
    expect(figure.locator(".token-row li")).to_have_count(300)
    expect(figure.locator("figcaption")).to_contain_text("the mean loss is 2 in nats")


def test_a_claim_is_sorted_by_keyboard_and_answers_in_place(visit):
    page = visit("/lessons/beyond-perplexity?lang=en", width=360)
    claim = page.locator(".claim").first
    claim.get_by_label("Supported", exact=True).press("Space")
    expect(claim).to_contain_text("Right.")
    expect(page.locator("#claims figcaption")).to_contain_text("1 of 7")
    page.keyboard.press("ArrowRight")
    expect(claim).to_contain_text("Not quite.")


@pytest.mark.parametrize(("lang", "width"), [("ar", 360), ("en", 360), ("both", 1280)])
@pytest.mark.parametrize(
    "lesson", ["bigram-by-hand", "zeros-and-smoothing", "more-context", "fair-comparison"]
)
def test_ngram_figures_follow_their_controls_and_fit_the_screen(visit, lesson, lang, width):
    page = visit(f"/lessons/{lesson}?lang={lang}", width=width)
    for figure in page.locator("form.figure").all():
        # The link to the lab holds every setting, so it changes with each move.
        link = figure.locator(".to-lab a").first
        moves = [(s, key) for s in figure.locator("[type=range]").all() for key in ("Home", "End")]
        moves += [(radio, "Space") for radio in figure.locator("[type=radio]").all()[1:]]
        for control, key in moves:
            before = link.get_attribute("href")
            control.press(key)
            expect(link).not_to_have_attribute("href", before)
            assert page.evaluate("document.documentElement.scrollWidth") <= width
