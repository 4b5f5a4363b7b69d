import math
import random
from decimal import Decimal

import pytest

from ppl_core.calculator import work_out
from ppl_core.errors import InputError
from ppl_core.marking.answers import read_answer
from ppl_core.marking.catalogue import all_slips
from ppl_core.marking.formula import value
from ppl_core.marking.marker import mark
from ppl_core.marking.nearness import gap
from ppl_core.marking.stepwise import ROUTES, mark_steps, step_slips
from ppl_core.marking.task import MAX_FACTORS, read_task

FIVE = {"probs": "1/5 3/4 1/8 2/5 1/3", "order": "3", "vocabulary_size": "10"}
THREE = {"probs": "1/2 1/4 1/4"}


def task_of(fields):
    return read_task(fields, work_out(fields))


def marked(fields, answer):
    result = mark(task_of(fields), read_answer(answer))
    return result.verdict, *result.mistakes


@pytest.mark.parametrize(
    ("mistake", "answer"),
    {
        "square-root": "20",
        "order-as-root": "7.368",
        "vocabulary-as-root": "1.821",
        "no-flip": "0.3017",
        "no-root": "400",
        "raw-probability": "0.0025",
        "divide-by-n": "80",
        "mean-of-inverses": "3.967",
        "inverse-of-mean": "2.765",
        "sum-not-product": "0.8883",
        "n-plus-one": "2.714",
        "n-minus-one": "4.472",
        "drop-end-marker": "3.398",
        "ln-then-2": "2.295",
        "log2-then-e": "5.634",
        "log10-then-e": "1.683",
        "stop-at-bits": "1.729",
        "stop-at-nats": "1.198",
        "entropy-weights": "4.62",
        "answer-n": "5",
        "answer-vocabulary-size": "10",
    }.items(),
)
def test_each_wrong_method_is_named_alone(mistake, answer):
    assert marked(FIVE, answer) == ("wrong", mistake)


@pytest.mark.parametrize(
    ("fields", "answer", "expected"),
    [
        *[
            (THREE, typed, "correct")
            for typed in ("3.17", "\u200f٣٫١٧", "3,17", "32^(1/3)", "∛32", "PP ≈ 3.175", "3.19")
        ],
        *[
            ({"probs": "1/2 0"}, typed, "correct")
            for typed in ("∞", "Infinity", "+inf", "ما لا نهاية", "مالانهايه", "لا نهائيّة")
        ],
        ({"probs": "0.1 0.1 0.1"}, "10", "correct"),
        (THREE, "3.2", "close"),
        (THREE, "3.1", "close"),
        ({"loss": "5.15"}, "170", "close"),
        (THREE, "3.20", "wrong"),
        (THREE, "77", "wrong"),
        (THREE, "∞", "wrong"),
        (THREE, "-∞", "wrong"),
        (THREE, "1e999999999", "wrong"),
        (THREE, "3", "wrong answer-n inverse-of-mean"),
        (FIVE, "7.4", "wrong order-as-root"),
        ({"probs": "1/2 0 1/4"}, "2", "wrong skip-zeros"),
        ({"probs": "1/2 0 1/4"}, "2.83", "wrong skip-zeros"),
        # Both are within 0.5% of 1.90693, but the first is the ordinary mean to the last digit.
        ({"probs": "0.5 0.55"}, "1.909", "wrong mean-of-inverses"),
        ({"probs": "0.5 0.55"}, "1.91", "correct"),
        # A square root, the ordinary mean and V all happen to be right here.
        ({"probs": "1/6 1/6", "vocabulary_size": "6"}, "6.01", "correct"),
        ({"loss": "4.2572"}, "19.12", "wrong ln-then-2"),
        ({"probs": "-1 -2 -4", "kind": "log2"}, "128", "wrong no-root"),
        ({"total": "1e-400", "n": "100"}, "1e400", "wrong no-root"),
        ({"total": "1e-400", "n": "100"}, "1e-400", "wrong raw-probability"),
        ({"probs": "0.8^8 0.1 0.1"}, "3", "wrong mean-of-inverses"),
    ],
)
def test_verdicts(fields, answer, expected):
    assert " ".join(marked(fields, answer)) == expected


@pytest.mark.parametrize("typed", ["3.1.7", "", "three", "1/0", "3,175", "9" * 1001])
def test_an_unreadable_answer_is_refused(typed):
    with pytest.raises(InputError) as refusal:
        read_answer(typed)
    assert refusal.value.field == "answer"


@pytest.mark.parametrize(("size", "named"), [(30, True), (MAX_FACTORS, True), (1001, False)])
def test_token_by_token_methods_are_tried_up_to_a_limit(size, named):
    probs = [1 / (2 + place % 97) for place in range(size)]
    mean = sum(1 / p for p in probs) / size
    verdict = marked({"probs": " ".join(map(str, probs))}, f"{mean:.6}")
    assert ("mean-of-inverses" in verdict) == named


def test_the_right_answer_is_always_accepted_and_estimates_agree_with_exact_values():
    rng = random.Random(5)
    for _ in range(100):
        probs = [rng.randint(1, 100) / 100 for _ in range(rng.randint(1, 7))]
        task = task_of({**FIVE, "probs": " ".join(map(str, probs))})
        right = math.prod(probs) ** (-1 / len(probs))
        for digits in (3, 4, 9):
            assert mark(task, Decimal(f"{right:.{digits - 1}e}")).verdict == "correct"
        assert all(gap(slip.value, value(slip.formula)) < 1e-9 for slip in all_slips(task))


@pytest.mark.parametrize(
    ("route", "typed", "outcomes", "mistakes"),
    [
        ("direct", "5 0.0025 400 3.31", "correct correct correct correct", ""),
        ("direct", "6 1/400 400 2.714", "wrong correct correct carried", "n-plus-one"),
        ("direct", "5 0.025 40 2.091", "correct wrong carried carried", ""),
        ("direct", "5 1.808 0.553 0.888", "correct wrong carried carried", "sum-not-product"),
        ("direct", "5 0.0025 0.0025 0.302", "correct correct wrong carried", "no-flip"),
        ("direct", "5 0.025 40 6.325", "correct wrong carried wrong", "square-root"),
        ("direct", "3 _ _ 7.368", "wrong carried", "order-as-root"),
        ("direct", "2.5 -1 ∞ 3.3", "wrong wrong wrong correct", ""),
        ("log", "5 -5.99 1.198 3.31", "correct correct correct correct", ""),
        ("log", "5 -6 1.2 3.32", "correct correct correct correct", ""),
        ("log", "5 -7 1.4 4.055", "correct wrong carried carried", ""),
        ("log", "5 -5.99 -1.198 0.302", "correct correct wrong carried", "no-flip"),
        ("log", "5 -7 1.4 2.639", "correct wrong carried wrong", "ln-then-2"),
    ],
)
def test_later_steps_are_marked_from_earlier_ones(route, typed, outcomes, mistakes):
    pairs = zip(ROUTES[route], typed.split(), strict=True)
    entered = {field: read_answer(each) for field, each in pairs if each != "_"}
    marks = mark_steps(task_of(FIVE), route, entered)
    assert [step.outcome for step in marks] == outcomes.split()
    assert [slip.mistake.id for slip in step_slips(marks)] == mistakes.split()
