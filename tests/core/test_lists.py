from fractions import Fraction as F

import pytest

from ppl_core import InputError
from ppl_core.reading.scores import read_scores

HALF_AND_QUARTER = [
    "0.5 0.25",
    ".5,.25",
    "0.5, 0.25,",
    "0,5 0,25",
    "0,5, 0,25",
    "0,5,0,25",
    "0.5 0,25",
    "0,5\r\n\r\n0,25\r\n",
    '"0,5"\n"0,25"',
    "0.5\t0.25",
    "0.5\u00a00.25",
    "٠٫٥؛ ٠٫٢٥",
    "٠،٥ ٠،٢٥",
    "۰.۵ ۰.۲۵",
    "٠ر٥ و ٠ر٢٥",
    "０.５ ０.２５",
    "50 % 25%",
    "%50 %25",
    "1 / 2 × 1 / 4",
    "1/2*1/4",
    "1/2 · 1/4",
    "0.5X0.25",
    "(1/2)(1/4)",
    "(1/2), (1/4)",
    "(0.5, 0.25)",
    "{0.5, 0.25}",
    "[[0.5], [0.25]]",
    '["0.5", "0.25"]',
    "p = [0.5, 0.25]",
    "probs = [\n  0.5,\n  0.25,\n]",
    "tensor([0.5000, 0.2500], grad_fn=<SoftmaxBackward0>)",
    "array([0.5 , 0.25], dtype=float32)",
    "[np.float64(0.5), np.float64(0.25)]",
    "5E-1 2.5e-01",
    "5 × 10^-1 × 2.5 x 10⁻¹",
    "5*10**-1 25*10^(-2)",
    "2^-1 1/2^2",
    "½ (1 - 0.75)",
    "sqrt(0.25) ∛(1/64)",
    "500/1,000 250/1,000",
    "Homework 2\n0.5\n0.25",
    "الاحتمال\n0,5\n0,25",
    "Week 3 scores\n\np\n0.5\n0.25",
    "percent probability\n50\n25",
    "%\n50\n25",
    "5.10^-1 2.5.10⁻¹",
    "# Exported: 2027-01-02\n0.5\n0.25",
    "500/1,000\n250/1,000",
    "(1 - 0.5)\n(1 - 0.75)",
    "p (%) = 50 25",
    "Perplexity\n0.5\n0.25",
    "The cat is running on top of it\n0.5 0.25",
    "Top model\n0.5\n0.25",
    "I like cumin\n0.5\n0.25",
    "word,frequency\nI,0.5\nwant,0.25",
    "word,count,max likelihood\nI,2,0.5\nwant,1,0.25",
    '"probs": [0.5, 0.25],',
    "product = 0.5 × 0.25",
    "Bigram probabilities\n0.5 0.25",
    ",0.5,0.25,,,",
    "0.5,,\n,,\n0.25,,",
    "0,5,,\n0,25,,",
    '"0.5",""\n"",""\n"0.25",""',
    "0·5 0·25",
    "٠ز٥ ٠ز٢٥",
    "٠و٥ ٠و٢٥",
    "١\\٢ ١\\٤",
]


@pytest.mark.parametrize("typed", HALF_AND_QUARTER)
def test_every_spelling_reads_the_same(typed):
    scores = read_scores(typed)
    assert (list(scores.values), scores.count) == ([F(1, 2), F(1, 4)], 2)


@pytest.mark.parametrize(
    ("typed", "values", "count"),
    [
        ("0,1", [F(1, 10)], 1),
        ("0,01 0,001", [F(1, 100), F(1, 1000)], 2),
        ("0.5,1,0", [F(1, 2), 1, 0], 3),
        ("1,1,1", [1, 1, 1], 3),
        ("0.8^8 0.1", [F(4, 5), F(1, 10)], 9),
        ("(1/2)⁵ ½²", [F(1, 2), F(1, 2)], 7),
        ("(1/4)^90,000", [F(1, 4)], 90_000),
        ("[0.5 0.5\n0.25 0.25]", [F(1, 2), F(1, 2), F(1, 4), F(1, 4)], 4),
        ("0.5, 0.5,\n0.25, 0.25", [F(1, 2), F(1, 2), F(1, 4), F(1, 4)], 4),
        ("0.5 0.5\n0.25", [F(1, 2), F(1, 2), F(1, 4)], 3),
        ("[1/2]^3", [F(1, 2)], 3),
        ("0,5,,", [F(1, 2)], 1),
        ("٠و١", [F(1, 10)], 1),
        ("0.5·0·1", [F(1, 2), 0, 1], 3),
        ("٠٬٠٠١", [F(1, 1000)], 1),
    ],
)
def test_commas_runs_and_grids(typed, values, count):
    scores = read_scores(typed)
    assert (list(scores.values), scores.count) == (values, count)


@pytest.mark.parametrize(
    ("typed", "code", "position"),
    [
        ("0.5 abc", "item-not-a-number", 2),
        ("0.5\nabc\n0.25", "item-not-a-number", 2),
        ("0.5 abc 0.25\n0.1 0.2", "item-not-a-number", 2),
        ("O.5\n0.25", "item-not-a-number", 1),
        ("NaN\n0.25", "item-not-a-number", 1),
        ("#DIV/0!\n0.25", "item-not-a-number", 1),
        ("0.5 1_0", "item-not-a-number", 2),
        ("0.5 inf", "item-not-a-number", 2),
        ("0.5 0.1.2", "item-not-a-number", 2),
        ("1 - 0.2", "item-not-a-number", 2),
        ("__import__('os')", "item-not-a-number", 1),
        ("0.5 0/0", "item-division-by-zero", 2),
        ("0.5 -0.25", "item-negative", 2),
        ("0,5 50", "item-above-one", 2),
        ("10²", "item-above-one", 1),
        ("1e-99999999999999999999999", "item-out-of-range", 1),
        ("0,1 0,1", "two-readings", None),
        ("0.5 × 10^-3", "one-number-or-two", None),
        ("\u200f ", "empty", None),
        ("[]", "empty", None),
        ("[0.5, 0.25]^2", "item-not-a-number", 1),
        ("0.5\t0.1\n0.25", "list-or-table", None),
        ('"0,5","0,1"\n"0,25","0,2"', "list-or-table", None),
        ("x", "item-not-a-number", 1),
        ("p1=0.5 p2=0.25 P(W)=0.125", "product-or-factor", None),
        ("2-Jan\n4-Jan", "item-date", 1),
        ("P(a)=0.5 P(b)= P(c)=0.25", "missing-value", None),
        ('""\n0.5\n0.25', "missing-first-value", None),
    ],
)
def test_a_refusal_names_the_item(typed, code, position):
    with pytest.raises(InputError) as refusal:
        read_scores(typed)
    assert (refusal.value.code, refusal.value.params.get("position")) == (code, position)


@pytest.mark.parametrize(
    ("typed", "kind", "meant"),
    [
        ("50 25", "probability", [[F(1, 2), F(1, 4)]]),
        ("3/1", "probability", [[F(1, 3)]]),
        ("-1 -2", "probability", [[-1, -2]] * 3),
        ("2 3", "ln", [[-2, -3]]),
        ("0,1,0,1", "probability", [[0, 1, 0, 1], [F(1, 10), F(1, 10)]]),
        ("0.5 × 10^-3", "probability", [[F(1, 2000)], [F(1, 2), F(1, 1000)]]),
        ("loss = 0.5 × 10^-1", "probability", [[F(-1, 20)], [F(-1, 2), F(-1, 10)]]),
        ("The loss of each token\n0.5\n1", "probability", [[F(-1, 2), -1], [F(1, 2), 1]]),
        ("logits = [0.5, 1]", "probability", [[F(1, 2), 1]]),
        ("P(R)=1, P(W)=0.5, P(B)=0", "probability", [[1, 0], [1, F(1, 2), 0]]),
        ("P(W) = -3, P(a) = -1, P(b) = -2", "ln", [[-1, -2], [-3, -1, -2]]),
        ("P(W) = ٠٫٥\nP(a) = ١\nP(b) = ١", "probability", [[1, 1], [F(1, 2), 1, 1]]),
        ("running product\n1\n0.5", "probability", [[1, F(1, 2)]]),
        ("top_probs = [1, 0.5]", "probability", [[1, F(1, 2)]]),
        ("cumulative\n1\n0.5", "probability", [[1, F(1, 2)]]),
        ("-1 -2\n-3 -4", "ln", [[-1, -2, -3, -4], [-1, -3], [-2, -4]]),
        ("loss\n1\t2\t3\n4\t5\t6", "ln", [[-1, -2, -3, -4, -5, -6], [-1, -2, -3], [-4, -5, -6]]),
    ],
)
def test_each_offered_fix_reads(typed, kind, meant):
    with pytest.raises(InputError) as refusal:
        read_scores(typed, kind)
    fixed = [{"kind": kind, **fix.fields} for fix in refusal.value.fixes]
    assert [list(read_scores(each["probs"], each["kind"]).values) for each in fixed] == meant


@pytest.mark.parametrize("space", [" ", "\n"])
def test_decimal_commas_in_logs(space):
    assert list(read_scores(f"-1,5{space}-2,303", "ln").values) == [F(-3, 2), F(-2303, 1000)]


@pytest.mark.parametrize(
    "gap", [",,", ", ,", ";;", "\t\t", " × × ", " | | ", "،،", '\n""\n', ',"",']
)
def test_a_gap_is_asked_about(gap):
    with pytest.raises(InputError) as refusal:
        read_scores(f"1/2{gap}0.25")
    assert (refusal.value.code, refusal.value.params) == ("missing-value", {"item": "1/2"})
    assert list(read_scores(refusal.value.fixes[0].fields["probs"]).values) == [F(1, 2), F(1, 4)]


@pytest.mark.parametrize("separator", [" ", "\t", ",", ", ", ";", "|"])
@pytest.mark.parametrize("rows", [[("0.5", "0.1"), ("0.25", "0.2")], [("5", "0.1"), ("6", "0.2")]])
def test_a_block_of_bare_numbers_is_asked_about(rows, separator):
    with pytest.raises(InputError) as refusal:
        read_scores("\n".join(map(separator.join, rows)))
    assert refusal.value.code == "list-or-table"
    assert refusal.value.fixes[-1].fields["probs"] == "0.1 0.2"


def test_a_column_taken_from_a_block_keeps_its_gap():
    with pytest.raises(InputError) as refusal:
        read_scores("0.5,0.1\n0.25,\n0.1,0.3")
    with pytest.raises(InputError, match="missing-value"):
        read_scores(refusal.value.fixes[-1].fields["probs"])
