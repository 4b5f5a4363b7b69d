"""Whatever is typed gives an answer or a worded refusal. FUZZ_ROUNDS makes a run longer."""

import csv
import io
import math
import os
import random

import pytest

from ppl_core import InputError
from ppl_core.calculator import work_out
from ppl_core.reading.scores import read_scores
from ppl_web.wording import error_json
from ppl_web.working.narration import Narration
from ppl_web.working.report import working_json

ROUNDS = range(int(os.environ.get("FUZZ_ROUNDS", "40")))
PIECES = [
    *"0123456789..,,  \n\n\t;:|=/-+^()%e×x\"'[]{}٠٥٫،ر²⁻½√∞\u200f\r\x00",
    *("0.5", "1/3", "10", "1e-400", "9" * 30, "e-99999999999999999", "exp(", "ln(", "log2("),
    *("p", "token", "logprob", "loss", "الاحتمال", "total", "-inf", "nan", "0,25", "^9", "\n0.1\n"),
    *(",,", '""', "x", "و", "·", "\\", "no p\n1 ", "0.5\t0.1\n", "P(a)=", "logits\n", '"tokens":['),
    *('{"logprob":', '"token_logprobs":[', '"choices":[', "null", "data: "),
]


def noise(rng):
    return "".join(rng.choices(PIECES, k=rng.choice([1, 2, 3, 5, 8, 20])))


@pytest.mark.parametrize("seed", ROUNDS)
def test_noise_is_answered_or_refused(seed):
    rng = random.Random(seed)
    for _ in range(100):
        fields = {
            rng.choice(["probs", "probs", "total", "loss"]): noise(rng),
            "n": rng.choice(["", "", "3", "1e15", noise(rng)]),
            "kind": rng.choice(["", "", "ln", "log2", "log10"]),
            "base": rng.choice(["", "2", "10"]),
        }
        try:
            working = work_out(fields)
        except InputError as error:
            assert error_json(error)["error"]["ar"], fields  # noqa: PT017
        else:
            told = Narration(working)
            assert working.perplexity >= 1, fields
            assert working_json(working)["steps"], fields
            assert all(line.__html__() for row in told.direct + told.logs for line in row.formula)
            assert told.picture is None or "nan" not in "".join(told.picture.shapes[:1])


TOKENS = [
    "I",
    "want",
    "tea",
    "أريد",
    ",",
    ".",
    '"',
    "7",
    "a b",
    "</s>",
    "-",
    "=",
    ":",
    "p",
    ";",
    "|",
]
HEADERS = [("token", "probability"), ("Word", "P"), ("الكلمة", "الاحتمال"), ("w", "P(w|h)")]
ARABIC = str.maketrans("0123456789.", "٠١٢٣٤٥٦٧٨٩٫")
SPELLINGS = [
    str,
    lambda p: str(p).replace(".", ","),
    lambda p: str(p).translate(ARABIC),
    "{:.1%}".format,
]


@pytest.mark.parametrize("seed", ROUNDS)
def test_a_saved_table_gives_what_its_numbers_give(seed):
    rng = random.Random(seed)
    for _ in range(25):
        values = [rng.randint(1, 999) / 1000 for _ in range(rng.choice([1, 2, 3, 8, 60]))]
        spell, numbered = rng.choice(SPELLINGS), rng.random() < 0.5
        rows = [[rng.choice(TOKENS), spell(value)] for value in values]
        rows = [list(rng.choice(HEADERS)), *rows]
        if numbered:
            rows = [[row_number or "#", *row] for row_number, row in enumerate(rows)]
        rows = rng.choice([[], [["Homework 2"]], [["Week 1", ""], []]]) + rows
        saved = io.StringIO()
        csv.writer(saved, delimiter=rng.choice(",;\t")).writerows(rows)
        working = work_out({"probs": saved.getvalue()})
        expected = math.exp(-sum(map(math.log, values)) / len(values))
        assert (working.n, float(working.perplexity)) == (len(values), pytest.approx(expected)), (
            saved.getvalue()
        )


SEPARATORS = [" ", ", ", ";", "\n", ";\r\n", "\t", " × ", "، ", "؛ "]
FRAMES = ["{}", "[{}]", "Homework 2\n{}", "prob\n{}\n"]
IN_A_LIST = [
    *SPELLINGS,
    lambda p: f"{round(p * 1000)} / 1000",
    lambda p: f"{p:.2E}".replace(".", ","),
    lambda p: str(p).translate(ARABIC).replace("٫", "،"),
]


@pytest.mark.parametrize("seed", ROUNDS)
def test_a_typed_list_gives_its_numbers_or_asks(seed):
    rng = random.Random(seed)
    for _ in range(50):
        values = rng.choices([1, 0.5, 0.25, 0.125, 0.005], k=rng.choice([1, 2, 3, 6]))
        typed = rng.choice(SEPARATORS).join(map(rng.choice(IN_A_LIST), values))
        try:
            read = list(map(float, read_scores(rng.choice(FRAMES).format(typed)).values))
        except InputError as error:
            assert error.code == "two-readings", typed  # noqa: PT017
        else:
            assert read == values, typed
