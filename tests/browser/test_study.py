import re
from datetime import datetime, timedelta
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

CARD = ".card:visible"
MONDAY = datetime(2030, 1, 7, 20)


def test_a_comparison_is_live_and_lives_in_the_address(visit):
    page = visit("/compare?lang=en")
    page.fill("[name=b]", "0.9 0.9 0.9")
    expect(page.locator(".ruling")).to_contain_text("Model B wins")
    page.get_by_label("The same test set").uncheck()
    expect(page.locator(".ruling")).to_contain_text("No winner")
    expect(page).to_have_url(re.compile(r"b=0\.9.*text=no"))
    page.click("[data-mode=ar]")
    expect(page.locator(".ruling")).to_contain_text("لا فائز")
    page.check("[type=checkbox][name=text]")
    expect(page.locator(".ruling")).to_contain_text("الفائز هو النموذج B")


def test_a_narrow_phone_shows_the_digit_that_tells_close_models_apart(visit):
    page = visit(f"/compare?lang=ar&a=0.3&b=0.3{'0' * 30}1", width=320)
    page.evaluate("document.fonts.ready")
    winner = page.locator(".standings .first .headline")
    expect(winner).to_contain_text(f"3.{'3' * 30}2")
    assert winner.evaluate("shown => shown.scrollWidth <= shown.clientWidth")


def test_a_third_model_and_a_fix_without_scripts(visit):
    page = visit("/compare?lang=en", java_script_enabled=False)
    page.click(".more-contenders summary")
    page.fill("[name=c]", "-0.1 -0.2 -0.3")
    page.get_by_role("button", name="Compare").click()
    page.locator("[name=c_fix]").first.click()
    expect(page.locator(".ruling")).to_contain_text("Model C wins")


@pytest.mark.parametrize("lang", ["en", "ar", "both"])
def test_the_cheat_card_prints_on_one_page(visit, lang):
    page = visit(f"/cheat-card?lang={lang}")
    page.evaluate("document.fonts.ready")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1, paper


def test_the_cheat_card_has_the_right_figures(visit):
    page = visit("/cheat-card?lang=en")
    expect(page.locator(".step")).to_have_count(10)
    figures = {
        "recipe": "=625.*=5",
        "sanity": "=10",
        "direction": "=2.*≈3.17",
        "meaning": "2 for a fair coin, 6 for",
        "range": "score 10 with V=3",
        "wsj": "19,979.*5.7, then by 1.6.*962→170→109",
    }
    for row, pattern in figures.items():
        expect(page.locator(f"[data-step={row}]")).to_contain_text(re.compile(pattern))


def answer(page, key):
    card = page.get_attribute(CARD, "data-card")
    page.keyboard.press("Space")
    expect(page.locator(f"{CARD} .card-back")).to_be_visible()
    page.keyboard.press(key)
    return card


def test_a_missed_card_returns_after_two_others_and_first_on_the_next_visit(visit):
    page = visit("/cards?lang=ar")
    seen = [answer(page, key) for key in "21221"]
    assert seen[4] == seen[1]
    assert len(set(seen)) == 4
    page.reload()
    expect(page.locator(CARD)).to_have_attribute("data-card", seen[1])


def test_a_missed_card_is_due_days_before_a_known_one(visit):
    page = visit("/cards?lesson=nth-root")
    size = page.locator(".card").count()

    def due_after(days):
        page.clock.set_fixed_time(MONDAY + timedelta(days))
        page.reload()
        return int(page.text_content("[data-tally]").split("/")[1])

    assert due_after(0) == size
    for key in "1" + "2" * size:
        answer(page, key)
    expect(page.get_by_text("Nothing more is due")).to_be_visible()
    assert [due_after(days) for days in (0, 0.5, 2, 3)] == [0, 1, 1, size]


def test_cards_by_touch_with_storage_blocked(visit):
    page = visit("/cards?lang=en", width=360, has_touch=True)
    page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw 1 }})")
    page.reload()
    page.select_option("[name=lesson]", "nth-root")
    expect(page).to_have_url(re.compile("lesson=nth-root"))
    page.tap(f"{CARD} summary")
    page.get_by_role("button", name="I knew it").tap()
    expect(page.locator("[data-tally]")).to_contain_text("1 /")
    page.get_by_role("button", name="List all").tap()
    expect(page.locator(CARD)).to_have_count(page.locator("[data-card^=nth-root]").count())


def test_cards_open_without_scripts(visit):
    page = visit("/cards?lang=en", java_script_enabled=False)
    page.select_option("[name=lesson]", "flip")
    page.get_by_role("button", name="Show its cards").click()
    page.click("[data-card='flip/direction'] summary")
    expect(page.locator(".card-back:visible")).to_contain_text("Lower")


def test_the_glossary_searches_as_one_types(visit):
    page = visit("/glossary?lang=en")
    page.get_by_role("searchbox").press_sequentially("تَنْعيم لاب")
    expect(page.locator("dt")).to_have_text([re.compile("Laplace")])
    expect(page).to_have_url(re.compile(f"{quote('لاب')}(&|$)"))
    page.reload()
    expect(page.get_by_role("searchbox")).to_have_value("تَنْعيم لاب")
