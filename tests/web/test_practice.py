import random
import re
from collections import Counter
from urllib.parse import parse_qsl, urlsplit

import pytest

from ppl_core.marking.catalogue import MISTAKES
from ppl_core.marking.stepwise import ROUTES
from ppl_core.problems.families import FAMILIES, LEVELS, MAX_SEED, make_problem
from ppl_core.problems.sets import mock_exam
from ppl_core.rounding import significant
from ppl_web.practice.progress import KEPT, Progress, Try
from ppl_web.practice.solution import solution
from tests.markup import text_of

FRAGMENT = {"HX-Request": "true"}
# P(W) = 0.000077 over six tokens.
TOTAL = make_problem("total", 2, 1)


@pytest.fixture
def student(make_client):
    return make_client()


def send(client, problem, lang="en", route="", **typed):
    query = {**problem.fields, "lang": lang, "route": route}
    return client.post("/practice", query_string=query, data=typed, headers=FRAGMENT)


def right_answer(problem):
    return str(significant(problem.task.answer, 4))


def tries_of(client):
    cookie = client.get_cookie("practice", path="/practice")
    return Progress.read(cookie.value if cookie else "").tries


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("family", FAMILIES)
def test_every_level_is_stated_marked_and_solved(student, family, level):
    problem = make_problem(family, level, 11)
    for lang in ("both", "ar"):
        page = student.get("/practice", query_string={**problem.fields, "lang": lang, "hint": 9})
        assert page.text.count('class="step"') == len(solution(problem))
    assert 'data-verdict="correct"' in send(student, problem, answer=right_answer(problem)).text
    for slip in problem.slips:
        reply = send(student, problem, "ar", answer=str(significant(slip.value, 4)))
        assert f'data-mistake="{slip.mistake.id}"' in reply.text


def test_hints_come_one_step_at_a_time(student):
    replies = [send(student, TOTAL, hint=str(number), answer="1") for number in range(1, 6)]
    assert [reply.text.count('class="step"') for reply in replies] == [0, 1, 2, 3, 4]
    assert ["4.848" in reply.text for reply in replies] == [False] * 4 + [True]
    assert "Show the full working" in replies[3].text
    assert not tries_of(student)


def test_right_method_is_shown_apart_from_right_answer(student):
    typed = {"n": "7", "probability": "0.000077", "inverse": "12987", "answer": "3.869"}
    said = text_of(send(student, TOTAL, route="direct", **typed))
    assert "Your answer, 3.869, is not right" in said
    assert "From there on, your method is right" in said
    assert "Counted the start marker" in said
    assert tries_of(student) == [Try("total", 2, 1, "wrong", "n-plus-one")]


def test_an_unexplained_last_step_gets_the_sanity_check(student):
    reply = send(student, TOTAL, route="direct", n="6", inverse="12987", answer="55")
    assert "to the power N should" in text_of(reply)


def test_steps_can_be_checked_before_the_answer(student):
    reply = send(student, TOTAL, route="log", n="6", sum="-9.47", mean="", answer="")
    assert "Right so far" in text_of(reply)
    assert not tries_of(student)


def test_no_values_in_the_steps_break_the_marking(student):
    rng = random.Random(2)
    values = ["", "0", "1", "-3", "2.5", "7", "∞", "-∞", "1e-400", "1e999999999999999999", "9^99"]
    for _ in range(300):
        problem = make_problem(rng.choice(list(FAMILIES)), rng.choice(LEVELS), 1)
        route = rng.choice(list(ROUTES))
        typed = {name: rng.choice(values) for name in ROUTES[route]}
        assert send(student, problem, "ar", route, **typed).status_code in (200, 422), typed


def test_only_a_first_readable_try_with_enough_digits_counts(student):
    assert send(student, TOTAL, answer="4.8.5").status_code == 422
    assert 'data-verdict="close"' in send(student, TOTAL, answer="4.8").text
    student.get("/practice", query_string={**TOTAL.fields, "answer": "1"})
    assert not tries_of(student)
    send(student, TOTAL, answer="4.85", hints="2")
    send(student, TOTAL, answer="1")
    assert tries_of(student) == [Try("total", 2, 1, "helped")]


def test_what_was_typed_is_kept_as_text(student):
    page = student.post("/practice", query_string=TOTAL.fields, data={"answer": '"><i>'})
    assert (page.status_code, "<i>" in page.text) == (422, False)
    assert 'value="&#34;&gt;&lt;i&gt;"' in page.text


def test_levels_rise_to_mastery_and_results_can_be_cleared(student):
    levels = []
    for _ in range(5):
        link = student.get("/practice?family=loss").location
        fields = dict(parse_qsl(urlsplit(link).query))
        problem = make_problem("loss", int(fields["level"]), int(fields["seed"]))
        assert "Mastered" not in student.get("/practice").text
        send(student, problem, answer=right_answer(problem))
        levels.append(problem.level)
    assert levels == [1, 1, 2, 2, 3]
    assert "Mastered" in student.get("/practice").text
    student.post("/practice/forget")
    assert not tries_of(student)


def test_practice_leans_toward_recent_mistakes():
    progress = Progress().after(Try("loss", 1, 1, "wrong", "ln-then-2"))
    progress = progress.after(Try("entropy", 1, 1, "wrong", "log2-then-e"))
    random.seed(0)
    chosen = Counter(progress.next_family() for _ in range(2000))
    assert {family for family, _ in chosen.most_common(3)} == {"loss", "entropy", "logs"}
    assert chosen.keys() == FAMILIES.keys()


def test_the_cookie_stays_small_and_nonsense_in_it_is_dropped():
    progress, longest = Progress(), max(MISTAKES, key=len)
    for family in FAMILIES:
        for back in range(20):
            progress = progress.after(Try(family, 3, MAX_SEED - back, "helped", longest))
    assert len(progress.tries) == KEPT * len(FAMILIES)
    assert len(progress.cookie) < 3500
    assert Progress.read(f"{progress.cookie}~gone.1.1.right.~<i>~total.9.1.right.") == progress


def test_a_mock_exam_is_reviewed_only_at_the_end(student):
    problems = mock_exam(3)
    assert len({problem.family for problem in problems}) == 10
    paper = student.get("/practice/exam?seed=3&lang=ar")
    assert not re.search('data-verdict|class="step"', paper.text)
    answers = {f"a{n}": right_answer(each) for n, each in enumerate(problems, start=1)}
    answers |= {"a1": "", "a2": str(significant(problems[1].slips[0].value, 5))}

    refused = student.post("/practice/exam?seed=3", data={**answers, "a5": "1..2"})
    assert (refused.status_code, "data-verdict" in refused.text) == (422, False)
    assert f'value="{answers["a10"]}"' in refused.text
    assert not tries_of(student)

    link = student.post("/practice/exam?seed=3", data=answers).location
    review = student.get(link)
    assert "You got 8 of 10 right" in text_of(review)
    assert f'data-mistake="{problems[1].slips[0].mistake.id}"' in review.text
    assert len(tries_of(student)) == 9
    assert "مراجعة الامتحان" in student.get(f"{link}&lang=ar").text


@pytest.mark.parametrize(
    "query", ["family=poems", "seed=1", "family=total&seed=x", "family=total&level=4&seed=1"]
)
def test_a_broken_link_is_explained(student, query):
    assert student.get(f"/practice?{query}").status_code == 422


def test_the_calculator_checks_an_answer(client):
    fields = {"probs": "1/5 3/4 1/8 2/5 1/3", "order": "3", "lang": "ar"}
    assert "data-verdict" not in client.get("/calculator", query_string=fields).text
    reply = client.post("/calculator", data={**fields, "answer": "7.37"}, headers=FRAGMENT)
    assert 'data-mistake="order-as-root"' in reply.text
    assert "answer=7.37&amp;order=3" in reply.text
    unreadable = text_of(client.get("/calculator?probs=0.5+0.125&answer=3.1.7"))
    assert "not a number" in unreadable
    assert "The direct route" in unreadable
