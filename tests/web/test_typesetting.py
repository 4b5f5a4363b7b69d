import re
from decimal import Decimal
from fractions import Fraction

import pytest

from ppl_core.arithmetic import Rounded
from ppl_web.typeset.numerals import numeral
from ppl_web.typeset.prose import Prose
from ppl_web.typeset.references import NotMathsError
from tests.markup import problems


@pytest.mark.parametrize(
    "run",
    ["-2.3", "1/N", "&lt;/s&gt;", "962 → 170", "P(W)", "50%", "(1/2)^5", "10 × 10 = 100", "n-gram"],
)
def test_a_left_to_right_run_in_arabic_is_isolated_whole(run):
    assert Prose(f"قبل {run}، بعد", "ar").html({}) == f'قبل <bdi dir="ltr">{run}</bdi>، بعد'


def test_a_term_split_over_two_lines_stays_one_run():
    assert "unknown word</bdi>" in Prose("كلمة (unknown\nword) هنا", "ar", block=True).html({})


def test_a_value_joins_the_run_around_it():
    html = Prose("هو 1/@n.", "ar").html({"n": 5})
    assert re.sub("<bdi[^>]*>", "[", html).replace("</bdi>", "]") == "هو [1/[5]]."


def test_the_inspector_catches_what_is_left_bare():
    assert problems('<p dir="rtl">الناتج -2.3</p>')
    assert not problems('<p dir="rtl">الناتج <bdi>-2.3</bdi></p>')


@pytest.mark.parametrize(
    "source",
    [
        "<script>x</script>",
        "[a](javascript:x)",
        "![a](//x/y.png)",
        r"$\text{<script>}$",
        "`<script>`",
    ],
)
def test_prose_cannot_inject(source):
    assert not re.search('<script|<img|href="javascript', Prose(source, "en", block=True).html({}))


@pytest.mark.parametrize(
    ("source", "text"),
    [(r"$\sqrt[7]{1/P}$", "(1/P)^(1/7)"), (r"**a** $\dfrac{1}{P(W)}$ `*`", "a 1/(P(W)) *")],
)
def test_prose_as_plain_text(source, text):
    assert Prose(source, "en").text({}) == text


def test_text_never_reaches_latex():
    with pytest.raises(NotMathsError):
        Prose("$@word$", "en").html({"word": r"\frac"})


@pytest.mark.parametrize(
    ("number", "text", "exact"),
    [
        (Decimal("0.0016777216"), "0.0016777216", True),
        (Decimal("1E+3"), "1000", True),
        (Decimal("0.1217934554570487"), "0.12179", False),
        (Decimal("1e400"), "1e400", True),
        (Fraction(1, 4 * 10**300), "2.5e-301", True),
        (Fraction(3, 4), "3/4", True),
        (Rounded("123456.7"), "123,457", False),
        (Rounded("1.99999999"), "2.0000", False),
        (Rounded("2.72637e347"), "2.7264e347", False),
        (200_000, "200,000", True),
    ],
)
def test_numerals(number, text, exact):
    assert (numeral(number).text, numeral(number).exact) == (text, exact)
