import io
import json
import math
import random
import re
import subprocess
import sys
from decimal import Decimal

import pytest
from click.testing import CliRunner

from ppl_web.commands import main
from tests.serving import ROOT

URL = "/api/perplexity"
CASES = [
    ({"probs": "1/10 1/10 1/10"}, 3, "10.0000000000"),
    ({"probs": "1/6 1/6"}, 2, "6.00000000000"),
    ({"probs": "0.1 0.2 0.5 0.1"}, 4, "5.62341325190"),
    ({"probs": "0.5 0.5 0.5"}, 3, "2.00000000000"),
    ({"probs": "0.5 0.25 0.25"}, 3, "3.17480210394"),
    ({"probs": "3/4 1 1/3 1/2 1"}, 5, "1.51571656651"),
    ({"probs": "3/4 1 1/3 1/2 1", "n": "6"}, 6, "1.41421356237"),
    ({"probs": "0.8 0.8 0.8 0.8 0.1"}, 5, "1.89464570814"),
    ({"probs": "0.1 0.1"}, 2, "10.0000000000"),
    ({"probs": "1 1 1"}, 3, "1"),
    ({"probs": "0.5 0 0.25"}, 3, "Infinity"),
    ({"probs": ".25 .33 .0011 .5 .68"}, 5, "7.98242579208"),
    ({"probs": "1e-400 1e-400"}, 2, "1.00000000000E+400"),
    ({"total": "0.001", "n": "3"}, 3, "10.0000000000"),
    ({"total": "0.0016", "n": "4"}, 4, "5.00000000000"),
    ({"total": "0.0625", "n": "4"}, 4, "2.00000000000"),
    ({"total": "0.8^8 × 0.1 × 0.1", "n": "10"}, 10, "1.89464570814"),
    ({"total": "(1/2)⁵", "n": "5"}, 5, "2.00000000000"),
    ({"total": "1e-3000", "n": "1,000"}, 1000, "1000.00000000"),
    ({"probs": "0.8^8 0.1 0.1"}, 10, "1.89464570814"),
    ({"probs": "0.1 x 0.2 x 0.5 x 0.1"}, 4, "5.62341325190"),
    ({"probs": "2×10^-3 10⁻³"}, 2, "707.106781187"),
    ({"probs": "(1/4)^90000 (1/120000)^30000"}, 120000, "52.6429605181"),
    ({"probs": "0.1,0.2,0.5,0.1"}, 4, "5.62341325190"),
    ({"probs": "3/4,1,1/3,1/2,1"}, 5, "1.51571656651"),
    ({"probs": "0,1 0,2 0,5 0,1"}, 4, "5.62341325190"),
    ({"probs": "0,1;0,2;0,5;0,1"}, 4, "5.62341325190"),
    ({"probs": "0,125"}, 1, "8.00000000000"),
    ({"probs": "٠٫١، ٠٫٢، ٠٫٥، ٠٫١"}, 4, "5.62341325190"),
    ({"probs": "٠ر٥ ٠ر٢٥"}, 2, "2.82842712475"),
    ({"probs": "١/٣ ١/٤"}, 2, "3.46410161514"),
    ({"probs": "50% ٢٥٪\u061c 12.5 %"}, 3, "4.00000000000"),
    ({"probs": "1 / 2, 1 / 4"}, 2, "2.82842712475"),
    ({"probs": "½ ¼ ¼"}, 3, "3.17480210394"),
    ({"probs": "\u200f0.5\u200e \u202d0.25\u202c"}, 2, "2.82842712475"),
    ({"probs": "[0.1, 0.2, 0.5, 0.1]"}, 4, "5.62341325190"),
    ({"probs": "0.1\r\n0.2\r\n\r\n0.5\r\n0.1\r\n"}, 4, "5.62341325190"),
    ({"probs": "1,2E-05\n0,5"}, 2, "408.248290464"),
    ({"probs": "word\tp\nI\t0.1\nwant\t0.2\n1\t0.5\ncoffee\t0.1"}, 4, "5.62341325190"),
    ({"probs": "−1 -3 -2", "kind": "log2"}, 3, "4.00000000000"),
    ({"probs": "-1 -2 -3", "kind": "log10"}, 3, "100.000000000"),
    ({"probs": "-1 -2", "kind": "ln"}, 2, "4.48168907034e+0"),
    ({"loss": "3.2"}, None, "2.45325301971e+1"),
    ({"loss": "800"}, None, "2.72637457211e+347"),
]


@pytest.mark.parametrize(("fields", "n", "perplexity"), CASES)
def test_known_results_in_the_api_and_on_the_page(client, fields, n, perplexity):
    reply = client.post(URL, data=fields).json
    assert (reply["n"], Decimal(reply["perplexity"])) == (n, Decimal(perplexity))
    assert client.get("/calculator", query_string=fields).status_code == 200


@pytest.mark.parametrize(
    ("probs", "exact"),
    [
        ("0.1^3", "10"),
        ("0.5 0.25 0.25", "32^(1/3)"),
        ("3/4 1 1/3 1/2 1", "8^(1/5)"),
        ("0.3", "10/3"),
        ("0.3 1", "(10/3)^(1/2)"),
        ("1e-400 1e-400", "10^400"),
        ("0.1234567 0.7654321 0.3333337", None),
        ("0", None),
    ],
)
def test_exact_forms(client, probs, exact):
    assert client.get(URL, query_string={"probs": probs}).json["exact"] == exact


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"probs": " "}, "Nothing was entered"),
        ({}, "Nothing was entered"),
        ({"probs": "0.5 50"}, "Item 2, “50”, is above 1"),
        ({"probs": "-2.3 -1.6"}, "look like log-probabilities"),
        ({"probs": "2.3 1.6", "kind": "ln"}, "at most 0"),
        ({"probs": "nan"}, "not a number"),
        ({"probs": "1/0"}, "division by zero"),
        ({"probs": "0,1,0,1"}, "“0, 1, 0, 1” or “0.1, 0.1”"),
        ({"probs": "word\tp\nI\t0.1\nwant\t\ntea\t0.5"}, "Row 3 has no probability"),
        ({"total": "0.5", "n": "0"}, "whole number from 1"),
        ({"total": "0.5"}, "needs N"),
        ({"total": "0.1^9^9^9", "n": "3"}, "out of range"),
    ],
)
def test_a_refusal_names_its_cause_in_both_languages(client, fields, cause):
    response = client.post(URL, json=fields)
    error = response.json["error"]
    assert (response.status_code, bool(error["field"])) == (422, True)
    assert cause in error["en"]
    assert "ا" in error["ar"]


def test_json_numbers_are_read_as_written(client):
    body = '{"probs": [1e-400, 1e-400], "n": 2}'
    reply = client.post(URL, data=body, content_type="application/json").json
    assert reply["perplexity"] == "1.00000000000E+400"


@pytest.mark.parametrize(
    "probs",
    [
        [[0.5, 0.25], [0.5, 0.25]],
        [[0.5, 0.25, 0.5], [0.25]],
        [["1/2", "1/4"], [], ["1/2", "1/4"]],
        [["a", 0.5], ["b", 0.25], ["c", 0.5], ["d", 0.25]],
        [[0, 0.5], [1, 0.25], [2, 0.5], [3, 0.25]],
    ],
)
def test_json_rows_are_sentences_unless_they_have_tokens_or_an_index(client, probs):
    reply = client.post(URL, json={"probs": probs}).json
    assert (reply["n"], reply["exact"]) == (4, "64^(1/4)")


@pytest.mark.parametrize("body", ["[1]", "{", "[" * 100_000, "null"], ids=lambda body: body[:4])
def test_json_that_is_not_an_object_is_refused(client, body):
    assert client.post(URL, data=body, content_type="application/json").status_code == 422


def test_an_upload(client):
    saved = 'Homework 2\r\n\r\nposition,token,probability\r\n1,I,0.5\r\n2,",",0.125\r\n'
    reply = client.post(URL, data={"file": (io.BytesIO(saved.encode("utf-16")), "p.csv")}).json
    assert (reply["n"], reply["exact"]) == (2, "4")


def test_a_workbook_is_refused_with_advice(client):
    zipped = b"PK\x03\x04" + random.Random(0).randbytes(3000)
    response = client.post(URL, data={"file": (io.BytesIO(zipped), "p.xlsx")})
    assert response.json["error"]["code"] == "not-text"


def test_too_much_is_refused_with_413(client):
    assert client.post(URL, data={"probs": "1 " * 1_000_001}).status_code == 413
    response = client.post(URL, data=b"x" * 33 * 2**20, content_type="application/json")
    assert (response.status_code, response.json["error"]["code"]) == (413, "http-413")


def test_the_command_gives_the_same_steps(client):
    printed = CliRunner().invoke(main, ["calc", "--json", "--n", "4"], input="1/2\n1/4\n1/4\n")
    assert json.loads(printed.stdout) == client.get(f"{URL}?probs=1/2+1/4+1/4&n=4").json


def test_the_command_prints_steps_and_refusals():
    printed = CliRunner().invoke(main, ["calc", "--total", "0.001", "--n", "3"])
    assert "1000^(1/3) = 10" in printed.stdout
    refused = CliRunner().invoke(main, ["calc", "--probs", "0.5 50"])
    assert (refused.exit_code, "50%" in refused.stderr) == (1, True)


def test_the_command_takes_a_fix_by_its_number():
    block = "0.1\t-1\n0.2\t-3\n"
    assert "--fix 3: Read column 2" in CliRunner().invoke(main, ["calc"], input=block).stderr
    mended = CliRunner().invoke(main, ["calc", "--json", "--fix", "3", "--fix", "2"], input=block)
    assert json.loads(mended.stdout)["exact"] == "4"  # the second column, as base-2 logs


@pytest.mark.parametrize(("probs", "loaded"), [("0.5 0.3 0.2", False), ("0.5 0.125", True)])
def test_sympy_is_loaded_only_for_a_root_that_may_be_exact(probs, loaded):
    command = [sys.executable, "-X", "importtime", "-m", "ppl_web", "calc", "--probs", probs]
    imports = subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stderr
    assert (b" sympy" in imports) == loaded


@pytest.mark.parametrize("name", ["backup", "secret"])
def test_a_command_on_the_data_does_not_load_the_web_app(name):
    command = [sys.executable, "-X", "importtime", "-m", "ppl_web", name, "--help"]
    imports = subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stderr
    assert (b" click" in imports, b" flask" in imports) == (True, False)


@pytest.mark.parametrize("encoding", ["json", "data"])
def test_an_empty_item_of_a_list_is_not_skipped(client, encoding):
    response = client.post(URL, **{encoding: {"probs": ["0.5", "", "0.25"]}})
    assert (response.status_code, response.json["error"]["code"]) == (422, "missing-value")


@pytest.mark.parametrize("seed", range(20))
def test_the_plain_formulas_are_true_as_written(client, seed):
    """Python's own grammar reads each side that holds only numbers."""
    generator = random.Random(seed)
    pool = generator.sample(["1/6", "2/7", "0.3", "0.125", "1e-9", "1", "0.8^3"], seed % 3 + 1)
    probs = " ".join(generator.choices(pool, k=generator.randint(1, 6)))
    steps = client.get(URL, query_string={"probs": probs}).json["steps"]
    compared = 0
    for line in "\n".join(step["formula"] for step in steps).splitlines():
        line = line.replace("^", "**").replace("×", "*").replace(",", "")
        sides = [side for side in re.split(" [=≈] ", line) if re.fullmatch(r"[-+*/(). \de]+", side)]
        values = [eval(side, {"e": math.e}) for side in sides]
        assert values == pytest.approx(values[:1] * len(values), rel=2e-3), line
        compared += len(values) > 1
    assert compared
