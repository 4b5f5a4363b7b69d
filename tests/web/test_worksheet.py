import re
from xml.etree import ElementTree

import pytest

from ppl_core.problems.families import FAMILIES
from ppl_core.problems.sets import problem_set
from ppl_core.rounding import significant
from ppl_web.practice.feedback import describe
from tests.markup import text_of

SET = {"families": " ".join(FAMILIES), "count": "36", "variants": "2", "seed": "9"}
VARIANTS = [problem_set(list(FAMILIES), None, 36, 9, variant) for variant in (1, 2)]


def part(client, name, **fields):
    return client.get(f"/worksheet/{name}", query_string={**SET, **fields})


@pytest.mark.parametrize("lang", ["both", "en", "ar"])
def test_the_sheets_hold_no_answers_and_the_key_holds_them_all(client, lang):
    sheets, key = part(client, "sheets", lang=lang), part(client, "key", lang=lang)
    assert sheets.text.count('class="sheet-problem"') == 72
    assert "PP" not in text_of(sheets)
    seeds = re.findall(r"/practice\?[^\"]*seed=(\d+)", key.text)
    assert seeds == [str(problem.seed) for sheet in VARIANTS for problem in sheet]


def test_the_key_states_its_convention_and_explains_wrong_answers(client):
    key = text_of(part(client, "key", lang="en"))
    assert "plus </s> and <UNK>" in key
    slip = VARIANTS[0][0].slips[0]
    assert f"{significant(slip.value, 4).normalize()}" in key
    assert "Flip it, since a perplexity is never below 1" in key


def test_the_form_leads_to_a_link_that_keeps_its_set(client):
    link = client.get("/worksheet/sheets?families=&families=zero&families=loss&lang=ar").location
    assert re.search(r"families=zero\+loss&.*seed=\d+&lang=ar", link)
    assert client.get(link).text == client.get(link).text


@pytest.mark.parametrize(
    ("fields", "status", "said"),
    [
        ({"families": ""}, 422, "at least one kind"),
        ({"families": "<i>"}, 422, "not one of the choices"),
        ({"count": "51"}, 422, "50"),
        ({"variants": "201"}, 422, "200"),
        ({"count": "50", "variants": "41"}, 413, "the limit is 2000"),
        ({"seed": "x"}, 422, "Set number"),
        ({"level": "7"}, 422, "Level"),
    ],
)
def test_a_refusal_keeps_the_form(client, fields, status, said):
    response = part(client, "sheets", **fields)
    assert (response.status_code, said in text_of(response)) == (status, True)
    assert f'name="count" value="{fields.get("count", 36)}"' in response.text
    assert "<i>" not in response.text


def moodle_grade(question, response):
    """As Moodle marks: the first answer within its absolute tolerance, where `*` takes any."""
    response = -1.0 if response.is_infinite() else float(response)
    for answer in question.findall("answer"):
        text, tolerance = answer.findtext("text"), float(answer.findtext("tolerance"))
        if text == "*" or abs(float(text) - response) <= tolerance + 1e-14:
            return answer.get("fraction"), answer.findtext("feedback/text")
    raise AssertionError("No answer catches the rest")


@pytest.mark.parametrize("lang", ["en", "ar"])
def test_moodle_marks_the_same_set_as_hayra_does(client, lang):
    response = part(client, "moodle", lang=lang)
    assert "attachment" in response.headers["Content-Disposition"]
    quiz = ElementTree.fromstring(response.data)
    assert [each.get("type") for each in quiz] == ["category", "numerical", "numerical"] * 36
    assert quiz[0].findtext("category/text").startswith("$course$/top/Hayra 9/01 ")
    problems = [problem for place in zip(*VARIANTS, strict=True) for problem in place]
    assert any(problem.task.answer == float("inf") for problem in problems)
    for question, problem in zip(quiz.findall("*[@type='numerical']"), problems, strict=True):
        assert question.findtext("name/text")
        html = "".join(question.itertext())
        assert not re.search(r"</?s>|<UNK>|\\|@", html)
        assert moodle_grade(question, significant(problem.task.answer, 3))[0] == "100"
        for slip in problem.slips:
            fraction, feedback = moodle_grade(question, significant(slip.value, 3))
            assert fraction == "0"
            assert describe(slip.mistake.id).name.text(lang) in feedback
