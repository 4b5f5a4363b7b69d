import itertools
import random

import pytest

from ppl_web.course.blocks.figure import Figure
from ppl_web.course.blocks.question import Question
from ppl_web.course.controls import Choice, Claim, Slider
from ppl_web.course.library import Library
from tests.markup import text_of

COURSE = Library().course()
FRAGMENT = {"HX-Request": "true"}


def blocks_of(kind):
    return [
        pytest.param(lesson, block, id=f"{lesson.id}#{block.id}")
        for lesson in COURSE.lessons.values()
        for block in lesson.blocks.values()
        if isinstance(block.content, kind)
    ]


def test_the_built_in_lessons_have_no_faults():
    assert [(f.file.name, f.line, f.cause.text("en")) for f in COURSE.faults] == []


@pytest.mark.parametrize("lesson", COURSE.lessons.values(), ids=COURSE.lessons)
def test_each_lesson_is_complete_in_each_mode(client, lesson):
    types = [block.type for block in lesson.blocks.values()]
    assert {"figure", "trap", "example"} <= set(types)
    assert 2 <= types.count("question") <= 4
    for lang in ("both", "en", "ar"):
        html = client.get(lesson.path, query_string={"lang": lang}).text
        assert all(f'id="{name}"' in html for name in lesson.blocks)


def settings_of(control):
    if isinstance(control, Slider):
        return [control.stops[0], control.default, control.stops[-1]]
    if isinstance(control, Choice | Claim):
        return list(control.options)
    return [control.initial, "", "<u> ؟"]


@pytest.mark.parametrize(("lesson", "block"), blocks_of(Figure))
def test_a_figure_answers_at_the_ends_of_its_controls(client, lesson, block):
    controls = block.content.controls
    states = list(itertools.product(*map(settings_of, controls.values())))
    replies = set()
    for state in random.Random(0).sample(states, min(len(states), 25)):
        fields = {**dict(zip(controls, state, strict=True)), "block": block.id, "lang": "ar"}
        response = client.get(lesson.path, query_string=fields, headers=FRAGMENT)
        assert response.status_code in (200, 422)
        assert "<u>" not in response.text
        replies.add(response.text)
    assert len(replies) > 1


@pytest.mark.parametrize(("lesson", "block"), blocks_of(Question))
def test_a_question_is_marked_on_the_server(client, lesson, block):
    page = text_of(client.get(lesson.path))
    for key, option in block.content.options.items():
        reply = client.get(
            lesson.path, query_string={"block": block.id, "choice": key}, headers=FRAGMENT
        )
        assert ("Right." in reply.text) == option.right
        assert text_of(reply) not in page


def test_the_right_option_is_not_given_away_by_place_or_length():
    questions = [list(each.values[1].content.options.values()) for each in blocks_of(Question)]
    places = [next(i for i, option in enumerate(each) if option.right) for each in questions]
    assert max(map(places.count, places)) <= 0.6 * len(places)
    worded = [each for each in questions if not each[0].text.wordless]
    for language in ("en", "ar"):
        longest = [max(each, key=lambda option: len(option.text.text(language))) for each in worded]
        assert sum(option.right for option in longest) <= len(worded) / 2


@pytest.mark.parametrize(("lesson", "block"), blocks_of(Question))
def test_no_right_option_stands_out_by_its_length(lesson, block):
    options = block.content.options.values()
    for language in () if block.content.brief else ("en", "ar"):
        [right] = [len(each.text.text(language)) for each in options if each.right]
        assert right <= 1.25 * max(
            len(each.text.text(language)) for each in options if not each.right
        )


def test_a_figure_works_as_a_plain_form(client):
    response = client.get("/lessons/colors?block=your-model&text=blue+green&lang=en")
    assert "Your model scores 10 on this text" in text_of(response)
