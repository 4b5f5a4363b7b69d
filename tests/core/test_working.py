import doctest
import math
import random
from decimal import Decimal
from fractions import Fraction as F

import mpmath
import pytest
import sympy

import ppl_core.calculator
from ppl_core import InputError, calculate
from ppl_core.arithmetic import Rounded
from ppl_core.checks import AtLeastOne, Between, Uniform, Zero
from ppl_core.powers import perfect_root
from ppl_core.rounding import decimal_string
from ppl_core.steps import Radical
from ppl_core.symbolic import uniform_derivation


def close(number, expected, digits=30):
    with mpmath.workdps(60):
        value = mpmath.mpmathify(str(number))
        return abs(value - expected) <= abs(expected) * mpmath.mpf(10) ** -digits


def test_the_steps_of_a_sum_done_by_hand():
    working = calculate("3/4 1 1/3 1/2 1")
    assert (working.n, working.probability, working.inverse) == (5, F(1, 8), 8)
    assert working.radical == Radical(F(8), 5)
    assert calculate("3/4 1 1/3 1/2 1", base=2).mean.result == F(3, 5)
    assert working.check == Between(1, 3)


@pytest.mark.parametrize("seed", range(40))
def test_both_routes_agree_with_an_independent_calculation(seed):
    rng = random.Random(seed)
    size = rng.choice([1, 2, 5, 21, 300])
    fractions = [F(rng.randint(1, top), top) for top in rng.choices([2, 7, 10, 9973], k=size)]
    working = calculate(fractions, base=rng.choice(["e", "2", "10"]))
    with mpmath.workdps(60):
        logs = [mpmath.log(mpmath.mpf(p.numerator) / p.denominator) for p in fractions]
        expected = mpmath.exp(-mpmath.fsum(logs) / size)
        assert close(working.bits.result, mpmath.log(expected, 2))
    assert close(working.perplexity, expected)
    assert close(working.exponential.result, expected)
    assert 1 / max(fractions) <= working.perplexity <= 1 / min(fractions)


@pytest.mark.parametrize("seed", range(40))
def test_a_result_is_exact_just_when_sympy_finds_it_rational(seed):
    rng = random.Random(seed)
    fractions = [F(1, rng.choice([1, 2, 4, 8, 9, 27])) for _ in range(rng.randint(1, 4))]
    expected = sympy.root(sympy.Rational(1 / math.prod(fractions)), len(fractions))
    perplexity = calculate(fractions).perplexity
    assert isinstance(perplexity, Rounded) != expected.is_Rational
    assert close(perplexity, mpmath.mpmathify(expected.evalf(15)), digits=12)


@pytest.mark.parametrize("kind", ["ln", "log2", "log10"])
def test_logs_and_losses_give_what_their_probabilities_give(kind):
    probabilities = [0.1, 0.2, 0.5, 0.1]
    logs = list(map({"ln": math.log, "log2": math.log2, "log10": math.log10}[kind], probabilities))
    for working in (
        calculate(logs, kind=kind, base="2"),
        calculate(total=sum(logs), n=4, kind=kind),
        calculate(loss=-sum(logs) / 4, kind=kind),
        calculate(loss=-sum(logs) / 4, n=4, kind=kind),
    ):
        assert decimal_string(working.perplexity) == "5.62341325190"


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"total": "0.001", "n": 3}, 10),
        ({"total": "1e-30000", "n": 3}, Decimal("1e10000")),
        ({"probs": "1e-30000"}, Decimal("1e30000")),
        ({"probs": "(1/3)^1000000"}, 3),
        ({"probs": "1/2 1/8 " * 50_000}, 4),
        ({"probs": "0.3 0.3"}, F(10, 3)),
        ({"probs": "-1 -3 -2", "kind": "log2"}, 4),
        ({"loss": "3", "kind": "log2"}, 8),
    ],
    ids=lambda value: str(value)[:30],
)
def test_exact_results(fields, expected):
    perplexity = calculate(**fields).perplexity
    assert perplexity == expected
    assert not isinstance(perplexity, Rounded)


def test_a_value_that_only_rounds_to_a_whole_number_is_not_called_exact():
    assert isinstance(calculate("0.1 0.1" + "0" * 60 + "1").perplexity, Rounded)


def test_a_long_text_is_elided_and_still_fully_counted():
    rng = random.Random(1)
    values = [rng.uniform(0.001, 1) for _ in range(200_000)]
    working = calculate(values)
    assert len(working.terms.shown) + working.terms.omitted == working.n == 200_000
    assert working.terms.tail[-1].position == 200_000
    assert close(working.perplexity, math.exp(-math.fsum(map(math.log, values)) / 200_000), 12)


def test_repeated_values_are_grouped():
    terms = calculate("0.8 0.1 0.8 " * 10).terms
    assert [(term.probability, term.repeat) for term in terms.shown] == [
        (F(4, 5), 20),
        (F(1, 10), 10),
    ]


@pytest.mark.parametrize(
    ("fields", "check"),
    [
        ({"probs": "1/6 1/6"}, Uniform(6, 2)),
        ({"probs": "0.5^3 0 0.1"}, Zero(4, None)),
        ({"probs": "a\t0.5\nb\t0"}, Zero(2, "b")),
        ({"probs": "-1 -inf", "kind": "ln"}, Zero(2, None)),
        ({"probs": "0.1^5", "n": 6}, AtLeastOne()),
    ],
)
def test_the_check_that_applies(fields, check):
    working = calculate(**fields)
    assert working.check == check
    assert (working.perplexity == Decimal("Infinity")) == isinstance(check, Zero)
    assert decimal_string(working.exponential.result) == decimal_string(working.perplexity)


def test_an_overridden_n_keeps_the_usual_result_beside_it():
    working = calculate("0.1^5", n=6)
    assert decimal_string(working.perplexity) == "6.81292069058"
    assert (working.usual.n, working.usual.perplexity) == (5, 10)


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"probs": "0.5", "loss": "2"}, "two-starts"),
        ({"probs": "0.5", "kind": "log"}, "unknown-choice"),
        ({"total": "50", "n": 2}, "total-above-one"),
        ({"total": "-6.9", "n": 2}, "total-negative"),
        ({"loss": "-2"}, "negative-loss"),
        ({"loss": "1e30"}, "result-out-of-range"),
        ({"probs": "1 " * 1_000_001}, "too-many-values"),
        ({"probs": [f"exp(-{i})" for i in range(7000)]}, "too-many-expressions"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_refusals(fields, code):
    with pytest.raises(InputError) as refusal:
        calculate(**fields)
    assert refusal.value.code == code


def test_the_uniform_check_holds_for_any_k_and_n():
    assert uniform_derivation() == {"probability": "k^{- N}", "inverse": "k^{N}", "perplexity": "k"}


@pytest.mark.parametrize("module", [ppl_core, ppl_core.calculator])
def test_docstring_examples(module):
    assert doctest.testmod(module) == (0, doctest.testmod(module).attempted)


def test_no_perfect_root_is_missed_and_none_is_invented():
    rng = random.Random(0)
    for _ in range(2000):
        index, size = rng.randint(2, 40), 2 ** rng.randint(2, 90)
        base = F(rng.randint(1, size), rng.randint(2, size))
        power = base**index
        assert perfect_root(power, index) == base
        assert perfect_root(power * 3, index) is None


def test_a_product_is_exact_even_if_only_cancelling_keeps_it_short():
    assert calculate([F(k, k + 1) for k in range(1, 2000)]).probability == F(1, 2000)
