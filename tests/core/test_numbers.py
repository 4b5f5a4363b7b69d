from decimal import Decimal
from fractions import Fraction as F

import pytest

from ppl_core import InputError
from ppl_core.arithmetic import Rounded
from ppl_core.reading.numbers import read_count, read_number
from ppl_core.rounding import decimal_string, significant


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("٣٫١٧", F(317, 100)),
        ("3,17", F(317, 100)),
        ("0,125", F(1, 8)),
        ("1,234.5", F(2469, 2)),
        ("1/120,000", F(1, 120_000)),
        ("1/1.000", F(1, 1000)),
        ("= 1½", F(3, 2)),
        ("10²", 100),
        ("-2^2", -4),
        ("2^3^2", 512),
        ("32^(1/5)", 2),
        ("0.001^(-1/3)", 10),
        ("⁵√32", 2),
        ("(-2)^2", 4),
        ("(-1/2)^-3", -8),
        ("log₂(8)", 3),
        ("0.8^8 x 0.1 X 0.1", F(16777216, 10**10)),
        ("(" * 400 + "7" + ")" * 400, 7),
        ("1e-999999999", Decimal("1e-999999999")),
    ],
    ids=lambda value: str(value)[:20],
)
def test_exact_numbers(typed, value):
    number = read_number(typed, "total")
    assert number == value
    assert not isinstance(number, Rounded)


@pytest.mark.parametrize(
    ("typed", "value"),
    [("exp(1.73)", "5.64065390843"), ("e^2", "7.38905609893"), ("8^0.2", "1.51571656651")],
)
def test_irrational_numbers_are_marked_as_rounded(typed, value):
    number = read_number(typed, "total")
    assert (type(number), decimal_string(number)) == (Rounded, value)


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("3.1.7", "not-a-number"),
        ("0.5 0.25", "not-a-number"),
        ("ln(0)", "not-a-number"),
        ("(-8)^0.5", "not-a-number"),
        ("0^-1", "division-by-zero"),
        ("1/(2-2)", "division-by-zero"),
        ("9^9^9^9", "out-of-range"),
        ("exp(1e30)", "out-of-range"),
        ("3,200", "two-readings"),
        ("1" * 1001, "expression-too-long"),
    ],
    ids=lambda value: value[:20],
)
def test_refusals(typed, code):
    with pytest.raises(InputError) as refusal:
        read_number(typed, "total")
    assert refusal.value.code == code


@pytest.mark.parametrize("typed", ["1000", "1,000", "1 000", "١٬٠٠٠", "1e3", "10³", "1000.0"])
def test_counts(typed):
    assert read_count(typed, "n") == 1000


@pytest.mark.parametrize("typed", ["0", "-3", "2.5", "1.000", "1e400", "three"])
def test_what_is_not_a_count(typed):
    with pytest.raises(InputError):
        read_count(typed, "n")


def test_a_tie_rounds_up_despite_noise_in_the_last_digits():
    assert significant(Rounded("2.4" + "9" * 48), 1) == 3
