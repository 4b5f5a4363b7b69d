"""Every factor and perplexity of the worked examples. Most train on the four sentences."""

import json
from pathlib import Path
from typing import Any

import pytest

from ppl_core.ngram.working import workings
from tests.ngram.support import run_on

EXAMPLES = json.loads(Path(__file__).with_name("worked_examples.json").read_text("utf-8"))


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example["id"])
def test_worked_example(example: dict[str, Any]) -> None:
    run = run_on(**example["fields"])
    assert run.score.n == example["n"]
    assert [str(each.probability) for each in workings(run)] == example["factors"].split()
    assert run.score.decimal == example["perplexity"]
