from itertools import product

import pytest

from ppl_core.marking.catalogue import MISTAKES
from ppl_core.problems.families import make_problem
from ppl_web.practice.feedback import describe
from tests.serving import ROOT

THREE = {"probs": "1/2 1/4 1/4"}


def marked(client, **fields):
    return client.post("/api/mark", json=fields).json


def test_a_wrong_answer_is_explained_with_its_own_numbers(client):
    reply = marked(client, probs="1/5 3/4 1/8 2/5 1/3", answer=20)
    assert (reply["verdict"], reply["mistakes"]) == ("wrong", ["square-root"])
    [diagnosis] = reply["diagnoses"]
    assert diagnosis["formula"] == "400^(1/2) = 20"
    assert diagnosis["redo"]["en"] == "Redo the root."
    assert diagnosis["lesson"] == "/lessons/nth-root"
    assert "الجذر التربيعي" in diagnosis["name"]["ar"]


@pytest.mark.parametrize(
    ("fields", "answer", "said"),
    [
        (THREE, "3.17", "Right"),
        (THREE, "3.2", "three significant digits"),
        (THREE, "3", "More than one mistake"),
        (THREE, "3", "If you rounded"),
        (THREE, "77", "here 2 and 4. Your answer does not"),
        (THREE, "3.9", "does lie between"),
        (THREE, "0.77", "no perplexity is below 1"),
        ({"probs": "0.1 0.1"}, "77", "the same probability"),
        ({"probs": "0.1 0"}, "77", "is any factor 0"),
        ({"total": "0.001", "n": "3"}, "77", "to the power N should"),
        ({"loss": "2"}, "77", "the log of your answer"),
    ],
)
def test_feedback(client, fields, answer, said):
    assert said in marked(client, **fields, answer=answer)["feedback"]["en"]


@pytest.mark.parametrize(
    ("fields", "field", "cause"),
    [
        ({**THREE, "answer": "3.1.7"}, "answer", "not a number"),
        (THREE, "answer", "Nothing was entered"),
        ({**THREE, "answer": "3", "order": "two"}, "order", "not a number"),
        ({"family": "poems", "seed": "1", "answer": "3"}, "family", "not one of the choices"),
        ({"family": "total", "seed": "1000000000", "answer": "3"}, "seed", "999,999,999"),
    ],
)
def test_refusals(client, fields, field, cause):
    response = client.get("/api/mark", query_string=fields)
    assert (response.status_code, response.json["error"]["field"]) == (422, field)
    assert cause in response.json["error"]["en"]


def test_a_practice_problem_can_be_marked(client):
    problem = make_problem("add-one", 2, 5)
    slip = problem.slips[0]
    assert (
        slip.mistake.id in marked(client, **problem.fields, answer=f"{slip.value:.5}")["mistakes"]
    )


def test_a_lesson_that_is_out_of_the_course_is_not_linked(make_client, tmp_path):
    (tmp_path / "nth-root.yaml").write_text("title: [")
    reply = marked(make_client(lessons=tmp_path), **THREE, answer="32")
    assert reply["diagnoses"][0]["lesson"] is None


@pytest.mark.parametrize("name", MISTAKES)
def test_every_mistake_is_worded_and_documented(name):
    assert f"| `{name}` |" in (ROOT / "docs/practice.md").read_text("utf-8")
    mistake = describe(name)
    for phrase in (mistake.name, mistake.explanation, mistake.redo):
        assert phrase.text("en") != phrase.text("ar")


def test_no_extreme_problem_or_answer_breaks_the_marker(client):
    problems = [
        *({"probs": each} for each in ("1", "0", "0 0", "0.5^1000000", "1e-999999 0.5", "0.8^8 0")),
        *({"probs": each, "kind": "ln"} for each in ("-inf -1", "0", "-1e15 -1", "-700 -800")),
        *({"loss": each} for each in ("0", "1e-30", "1e17")),
        {"probs": "0.5 0.25", "n": "1"},
        {"total": "0", "n": "1000000000000000"},
        {"total": "1e-99999999999", "n": "2"},
    ]
    answers = [
        "0",
        "1",
        "2",
        "-1",
        "∞",
        "1e-999999",
        "9.99999999999999e999999999999999999",
        "9^9^9",
    ]
    for fields, answer in product(problems, answers):
        query = {**fields, "answer": answer, "order": "2", "vocabulary_size": "1000000000000000"}
        for path in ("/api/mark", "/calculator"):
            assert client.get(path, query_string=query).status_code in (200, 422), query
