import math
import random
from fractions import Fraction

import pytest

from ppl_core import calculate
from ppl_core.comparison import CONDITIONS, Comparison, first_mismatch


def compare(*models, failed=()):
    fields = [{"probs": model} if isinstance(model, str) else model for model in models]
    return Comparison([calculate(**each) for each in fields], failed)


@pytest.mark.parametrize(
    ("models", "outcome", "ranks"),
    [
        (["0.5 0.5 0.5", "0.5 0.25 0.25"], "winner", (1, 2)),
        (["0.1 0.1", "0.9 0.9", "0.5 0.5", "1/2 50%"], "winner", (4, 1, 2, 2)),
        (["0.5 0.25 0.25", {"total": "1/32", "n": 3}, "0.1^3"], "tie", (1, 1, 3)),
        (["0.5 0.25 0.25", {"probs": "-1 -2 -2", "kind": "log2"}], "tie", (1, 1)),
        (["0.5 0.25 0.25", {"loss": "5/3", "kind": "log2"}], "tie", (1, 1)),
        (["1/3 1/3", {"loss": "ln(3)"}], "tie", (1, 1)),
        ([{"loss": "3.2"}, {"probs": "-3 -3.4", "kind": "ln"}], "tie", (1, 1)),
        ([{"loss": "3"}, {"loss": "4", "kind": "log2"}], "winner", (2, 1)),
        (["0.5 0.5", "0.5 0.5000000000001"], "winner", (2, 1)),
        (["0.5 0.5", f"0.5 0.5{'0' * 40}1"], "winner", (2, 1)),
        ([{"loss": "1e-60"}, {"loss": "2e-60"}], "winner", (1, 2)),
        (["1e-400 1e-400", "1e-400 1e-401"], "winner", (1, 2)),
        (["1 0", "1e-30000 1e-30000", "0 0"], "winner", (2, 1, 2)),
        (["1 0", "0 0"], "impossible", ()),
        (["0.5 0.5", "0.5 0.5 0.5"], "unfair", ()),
        (["0.5 0.5", {"loss": "1", "n": 3}, {"loss": "2"}], "unfair", ()),
    ],
)
def test_ranks(models, outcome, ranks):
    comparison = compare(*models)
    assert (comparison.outcome, comparison.ranks) == (outcome, ranks)


@pytest.mark.parametrize("condition", CONDITIONS)
def test_one_failed_condition_leaves_no_winner(condition):
    comparison = compare("0.9", "0.1", failed=[condition])
    assert (comparison.outcome, comparison.best) == ("unfair", [])


def test_ranks_agree_with_exact_products_however_the_models_are_entered():
    chance = random.Random(14)
    for _ in range(150):
        n = chance.randint(1, 4)
        models = [[Fraction(1, chance.randint(2, 4)) for _ in range(n)] for _ in range(4)]
        products = [math.prod(model) for model in models]
        entered = [
            chance.choice(
                [
                    {"probs": model},
                    {"total": product, "n": n},
                    {"total": f"ln({product})", "n": n, "kind": "ln"},
                    {"loss": f"ln({1 / product})/{n}"},
                ]
            )
            for model, product in zip(models, products, strict=True)
        ]
        expected = tuple(1 + sum(other > each for other in products) for each in products)
        assert compare(*entered).ranks == expected, entered


def test_a_long_text_ties_with_itself_in_another_order():
    chance = random.Random(1)
    values = [repr(chance.uniform(1e-6, 1)) for _ in range(5000)]
    assert compare({"probs": values}, {"probs": sorted(values)}).outcome == "tie"


@pytest.mark.parametrize(
    ("second", "digits"), [("0.25", 5), ("0.5", 5), ("0.4999999", 8), (f"0.5{'0' * 40}1", None)]
)
def test_digits_that_tell_models_apart(second, digits):
    assert compare("0.5", second).telling_digits(5) == digits


def test_first_mismatch():
    assert first_mismatch([["a", " cat"], [], ["a", "cat"]]) is None
    assert first_mismatch([[], ["a", "cat"], ["a", "dog"]]) == (2, "cat", "dog")
