from pathlib import Path

import pytest
from playwright.sync_api import expect

from ppl_web.lab.texts import MB
from tests.lab.support import long_text
from tests.ngram.support import run_on

SLOW = {"timeout": 60_000}


def test_editing_selecting_and_opening_keep_the_address_up_to_date(visit):
    page = visit("/lab?lang=en")
    page.select_option("[name=smoothing]", "add-k")
    expect(page.locator(".precise")).to_have_text("4.81489212304")
    page.get_by_text("More settings").click()
    page.uncheck("[type=checkbox][name=score_end]")
    expect(page.locator(".token-list li")).to_have_count(4)
    page.locator(".token-list label").nth(1).click()
    expect(page.locator(".token-detail h3")).to_have_text("P(is | this)")
    page.keyboard.press("ArrowDown")
    expect(page.locator(".token-detail h3")).to_have_text("P(my | is)")
    page.get_by_role("button", name="Count and probability tables").press("Enter")
    expect(page.locator(".grid-table")).to_have_count(2)
    expect(page.locator("#open-tables")).to_be_focused()
    page.fill("#test", "I love my dog")
    expect(page.locator(".token-detail h3")).to_have_text("P(my | love)")
    page.get_by_role("button", name="Keep to compare").click()
    expect(page.locator("#result")).to_contain_text("Comparable.")
    before = page.locator("#result").inner_text()
    page.reload()
    assert page.locator("#result").inner_text() == before


def test_an_order_out_of_range_stays_in_its_list_until_another_is_chosen(visit):
    page = visit("/lab?order=9&lang=en")
    expect(page.locator("[name=order]")).to_have_value("9")
    page.select_option("[name=order]", "1")
    expect(page.locator(".headline")).to_be_visible()


def test_selecting_a_token_keeps_the_place_in_the_heat_map(visit):
    page = visit("/lab?corpus=kitchen.ar.txt&hold_out=10%25&smoothing=witten-bell&lang=ar", 360)
    last = page.locator(".surprisals label").last
    last.click()
    expect(page.locator(".token-detail")).to_be_visible()
    expect(last).to_be_in_viewport()


@pytest.mark.parametrize("scripts", [True, False])
def test_a_large_file_is_uploaded_once_and_shows_progress(visit, tmp_path, scripts):
    text = long_text(scripts) * 20
    (file := tmp_path / "book.txt").write_text(text)
    page = visit("/lab?lang=en&smoothing=add-k", java_script_enabled=scripts)

    def settle(locator):
        while not scripts and page.locator("progress").count():
            page.get_by_role("button", name="Check again").click()
        expect(locator).to_be_visible(**SLOW)

    with page.expect_navigation():
        page.set_input_files("[name=train_file]", file)
        if not scripts:
            page.get_by_role("button", name="Work it out").click()
    settle(page.get_by_text(run_on(text, smoothing="add-k").score.decimal))
    expect(page.locator("#train")).to_be_hidden()
    page.get_by_role("button", name="Every order and smoother").click()
    expect(page.locator("#sweep progress")).to_be_visible(**SLOW)
    if scripts:
        page.select_option("[name=order]", "3")
    settle(page.locator("#sweep table"))
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    assert len(Path(download.value.path()).read_text("utf-8-sig").splitlines()) == 6
    assert "held" not in page.url


def test_a_long_paste_leaves_its_box(visit):
    page = visit("/lab?lang=en&smoothing=witten-bell&test=w1+w2")
    paste = """(box, text) => {
        box.value = text;
        box.dispatchEvent(new Event("input", {bubbles: true}));
    }"""
    page.locator("#train").evaluate(paste, text := long_text())
    expect(page.locator("[name=corpus] :checked")).to_have_text("The pasted text", **SLOW)
    page.select_option("[name=order]", "1")
    expected = run_on(text, "w1 w2", smoothing="witten-bell", order=1).score.decimal
    expect(page.locator(".precise")).to_have_text(expected, **SLOW)


def test_a_file_far_past_the_limit_is_explained(visit, tmp_path):
    (file := tmp_path / "library.txt").write_bytes(b"a " * 20 * MB)
    page = visit("/lab?lang=en")
    page.set_input_files("[name=train_file]", file)
    expect(page.locator(".notice")).to_contain_text("at most 24 MB", **SLOW)
