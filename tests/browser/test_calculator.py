import re

from playwright.sync_api import expect


def headline(page):
    return page.locator(".headline").first


def test_typing_updates_the_steps_and_the_address_and_back_undoes_it(visit):
    page = visit("/calculator")
    page.fill("[name=probs]", "1/6 1/6")
    expect(headline(page)).to_have_text("PP=6")
    expect(page).to_have_url(re.compile(r"probs=1%2F6\+1%2F6$"))
    page.go_back()
    expect(page.locator("[name=probs]")).to_have_value("0.5 0.25 0.25")
    expect(headline(page)).to_contain_text("3.1748")
    page.go_forward()
    expect(headline(page)).to_have_text("PP=6")


def test_a_slow_reply_never_replaces_a_newer_one(visit):
    page = visit("/calculator")
    held = []
    page.route("**/calculator", lambda route: held.append(route), times=1)
    with page.expect_request("**/calculator"):
        page.fill("[name=probs]", "1/7")
    with page.expect_event("requestfailed"):
        page.fill("[name=probs]", "1/9")
    expect(headline(page)).to_have_text("PP=9")


def test_an_error_keeps_the_input_and_its_fix_is_a_click(visit):
    page = visit("/calculator?lang=ar", width=360)
    page.fill("[name=probs]", "٠٫٥ ٥٠")
    expect(page.locator("#result .error")).to_contain_text("أكبر من")
    expect(page.locator("[name=probs]")).to_have_value("٠٫٥ ٥٠")
    page.click("[name=fix]")
    expect(page.locator("[name=probs]")).to_have_value("0.5 50%")
    expect(headline(page)).to_have_text("PP=2")


def test_it_is_a_plain_form_without_javascript(visit):
    page = visit("/calculator?total=0.5&n=1", java_script_enabled=False)
    page.fill("[name=total]", "0.0016")
    page.fill("[name=n]", "4")
    page.keyboard.press("Enter")
    expect(headline(page)).to_have_text("PP=5")


def test_a_file_is_read_into_the_field(visit):
    page = visit("/calculator")
    file = {"name": "p.csv", "mimeType": "text/csv", "buffer": b"word,p\nI,0.5\nam,0.125\n"}
    page.set_input_files("[name=file]", file)
    expect(headline(page)).to_have_text("PP=4")
    expect(page.locator("[name=probs]")).to_have_value(re.compile("am,0.125"))


def test_the_switch_keeps_even_a_long_input_and_carries_over(visit):
    page = visit("/calculator")
    page.fill("[name=probs]", "0.125 " * 2000)
    page.click("[data-mode=ar]")
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    expect(headline(page)).to_have_text("PP=8")
    page.goto("/lessons/flip")
    expect(page.locator("h1")).to_have_text("اقلب الاحتمال")


def test_the_link_is_copied(visit):
    page = visit("/calculator?probs=0.2", permissions=["clipboard-read", "clipboard-write"])
    page.click("#result [data-copy]")
    assert page.evaluate("navigator.clipboard.readText()") == page.url


def test_a_lost_connection_is_explained_and_keeps_the_input(visit):
    page = visit("/calculator")
    page.context.set_offline(True)
    page.fill("[name=probs]", "0.2")
    expect(page.locator("#result")).to_contain_text("did not answer")
    expect(page.locator("#result")).to_contain_text("لم يُجب الخادم")
    expect(page.locator("[name=probs]")).to_have_value("0.2")
