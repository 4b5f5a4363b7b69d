import pytest

from ppl_core.rounding import significant
from ppl_web.course.blocks.numeric import NumericQuestion
from ppl_web.course.library import Library
from tests.markup import text_of
from tests.web.test_lessons import COURSE, FRAGMENT, blocks_of

LESSON = """\
title: {en: Title, ar: عنوان}
summary: {en: Summary, ar: ملخص}
examples:
  half: {probs: 1/2 1/8}
  plain: {value: 3}
  split: {probs: {en: 1/2, ar: 1/3}}
blocks:
  - id: ask
    type: question
    en: How much?
    ar: كم؟
"""
WHY = "why: {en: So., ar: هكذا.}"


@pytest.mark.parametrize(("lesson", "block"), blocks_of(NumericQuestion))
def test_a_numeric_question_is_marked(client, lesson, block):
    def ask(answer, headers=FRAGMENT):
        fields = {"block": block.id, "answer": answer, "lang": "ar"}
        return client.get(lesson.path, query_string=fields, headers=headers)

    task = block.content.task
    assert 'data-verdict="correct"' in ask(significant(task.answer, 3)).text
    assert 'data-verdict="wrong"' in ask("0.001", headers={}).text
    assert ask("1..2").status_code == 422


def test_the_order_of_a_model_is_a_known_trap(client):
    response = client.get("/lessons/nth-root?block=your-root&answer=7.94&lang=en")
    assert "Used the model’s order as N" in text_of(response)
    assert "play no part" not in text_of(response)


def test_tagged_options_are_kept_with_their_mistakes():
    options = COURSE.lessons["nth-root"].blocks["four-tokens"].content.options.values()
    assert {option.mistake for option in options} == {None, "square-root", "no-root", "no-flip"}


@pytest.mark.parametrize(
    ("lines", "line", "said"),
    [
        (["example: nowhere"], 12, "not an example with a working"),
        (["example: plain"], 12, "not an example with a working"),
        (["example: split"], 12, "different perplexity in each language"),
        (["example: half", "order: 1.5"], 13, "whole number"),
        (["example: half", "options: []"], 13, "not both"),
        (["example: half", "answer: 4"], 13, "unknown here"),
        (
            ["options:", f"- {{text: 1, right: yes, {WHY}}}", f"- {{text: 2, mistake: x, {WHY}}}"],
            14,
            "square-root",
        ),
        (
            [
                "options:",
                f"- {{text: 1, right: yes, mistake: no-flip, {WHY}}}",
                f"- {{text: 2, {WHY}}}",
            ],
            13,
            "cannot stand for a mistake",
        ),
    ],
)
def test_an_authors_mistake_is_a_fault(tmp_path, lines, line, said):
    (tmp_path / "own.yaml").write_text(LESSON + "".join(f"    {each}\n" for each in lines), "utf-8")
    [fault] = Library(tmp_path).course().broken["own"]
    assert (fault.line, said in fault.cause.text("en")) == (line, True)
