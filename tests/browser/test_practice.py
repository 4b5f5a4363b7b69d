import pytest
from playwright.sync_api import expect

# P(W) = 0.000077 over six tokens, whose perplexity is 4.848.
PROBLEM = "/practice?family=total&level=2&seed=1"


@pytest.mark.parametrize("scripts", [True, False])
def test_a_mistake_is_named_hints_help_and_the_browser_remembers(visit, scripts):
    page = visit(f"{PROBLEM}&lang=en", java_script_enabled=scripts)
    answer = page.get_by_label("Your answer")
    answer.fill("114")
    answer.press("Enter")
    expect(page.locator("#verdict")).to_contain_text("Took a square root")
    page.get_by_role("button", name="Give me a hint").click()
    page.get_by_role("button", name="Show the next step").click()
    expect(page.locator("#hints .step")).to_have_count(1)
    expect(answer).to_have_value("114")
    answer.fill("4.85")
    answer.press("Enter")
    expect(page.locator("#verdict")).to_contain_text("Right: 4.85")
    expect(page.locator("#hints .step")).to_have_count(1)
    page.get_by_role("link", name="Your skills").click()
    expect(page.locator("#recent")).to_contain_text("Took a square root")
    expect(page.locator("[data-family=total] .wrong")).to_have_count(1)


def test_steps_in_arabic_digits_on_a_phone(visit):
    page = visit(f"{PROBLEM}&route=direct&lang=ar", width=360)
    for name, typed in {"n": "٧", "inverse": "١٢٩٨٧", "answer": "٣٫٨٧"}.items():
        page.fill(f"[name={name}]", typed)
    page.keyboard.press("Enter")
    expect(page.locator("[data-outcome=wrong]")).to_contain_text("عدّ رمز البداية")
    expect(page.locator("[data-outcome=carried]")).to_contain_text("الطريقة صحيحة")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_enter_does_not_hand_in_an_exam(visit):
    page = visit("/practice/exam?seed=3&lang=en")
    page.fill("[name=a1]", "2")
    page.keyboard.press("Enter")
    page.fill("[name=a2]", "3")
    page.get_by_role("button", name="Hand it in").click()
    expect(page.locator("[data-verdict]")).to_have_count(2)


def test_the_calculator_marks_as_one_types(visit):
    page = visit("/calculator?probs=0.5+0.25+0.25&lang=en")
    page.get_by_text("Check my answer").click()
    page.get_by_label("Your answer").fill("32")
    expect(page.locator("#result")).to_contain_text("Forgot the root")


def test_a_lesson_marks_a_number(visit):
    question = visit("/lessons/nth-root?lang=en").locator("#your-root")
    question.get_by_label("Your answer").fill("500^(1/5)")
    question.get_by_role("button", name="Check").click()
    expect(question.locator(".reply")).to_contain_text("play no part")


def test_an_instructor_gets_sheets_and_the_same_set_for_moodle(visit):
    page = visit("/worksheet?lang=en&seed=12")
    page.get_by_label("Variants").fill("3")
    page.select_option("[name=lang]", "ar")
    page.get_by_role("button", name="Sheets").click()
    expect(page.locator(".sheet")).to_have_count(3)
    with page.expect_download() as download:
        page.get_by_role("link", name="ملف مودل").click()
    assert download.value.suggested_filename == "hayra-12.xml"
    assert download.value.path().read_text("utf-8").count('type="numerical"') == 30
