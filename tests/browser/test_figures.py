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
