import json
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner, Result

from ppl_web.commands.ngram import command
from tests.ngram.support import FOUR_SENTENCES


@pytest.fixture
def files(tmp_path: Path) -> list[str]:
    (tmp_path / "train").write_text(FOUR_SENTENCES)
    (tmp_path / "test").write_text("This is my cat")
    return [str(tmp_path / "train"), str(tmp_path / "test")]


def invoke(*arguments: str) -> Result:
    return CliRunner().invoke(command, arguments)


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("", {"n": 5, "vocabulary_size": 11, "unknown": 0, "perplexity": "1.51571656651"}),
        ("--order 3", {"perplexity": "Infinity", "first_unseen_ngrams": ["is my cat"]}),
        ("--smoothing add-k --k 1/2", {"perplexity": "3.54556191404"}),
        ("--smoothing add-k --vocabulary-size 9", {"perplexity": "4.11488779368"}),
        ("--smoothing modified-kneser-ney", {"fixed_discount_orders": [2]}),
        ("--count-start", {"n": 6, "perplexity": "1.41421356237"}),
        ("--no-score-end", {"n": 4}),
        ("--tokens characters", {"n": 15}),
        ("--min-count 3", {"vocabulary_size": 4, "unknown": 2}),
    ],
)
def test_json(files: list[str], options: str, expected: dict[str, object]) -> None:
    result = json.loads(invoke(*files, "--json", *options.split()).stdout)
    assert {name: result[name] for name in expected} == expected


def test_plain_output(files: list[str]) -> None:
    assert invoke(*files).stdout.endswith("perplexity: 1.51571656651\n")


def test_test_sentences_found_in_training_are_warned_of(files: list[str]) -> None:
    assert not invoke(*files).stderr
    Path(files[1]).write_text("I love my cat. My cat I love. This is a dog.")
    result = invoke(*files, "--json")
    assert "holds 2 of the test sentences" in result.stderr
    assert json.loads(result.stdout)["test_sentences_in_training"] == 2


def test_test_text_or_a_held_out_share_is_needed(files: list[str]) -> None:
    assert "unknown: 1\n" in invoke(files[0], "--hold-out", "1/4").stdout
    assert invoke(files[0]).exit_code == 2


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1256"])
def test_arabic_files_in_any_common_encoding(files: list[str], encoding: str) -> None:
    Path(files[0]).write_text("أنا أحب الشاي\nأنا أحب القهوة", encoding)
    Path(files[1]).write_text("انا أُحِبُّ الشاي", "utf-8")
    assert "perplexity: 1.18920711500" in invoke(*files, "--fold-alef").stdout


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ("--order 9", "count-out-of-range"),
        ("--smoothing magic", "unknown-choice"),
        ("--k 0", "setting-out-of-range"),
        ("--k 1e-30", "setting-too-precise"),
        ("--smoothing interpolation --weights 1,0", "weights-count"),
        ("--smoothing interpolation --weights 1,1,1", "weights-sum"),
        ("--hold-out 2", "share-out-of-range"),
        ("--hold-out 0.5", "test-and-hold-out"),
    ],
)
def test_refusals_are_worded_in_both_languages(files: list[str], options: str, code: str) -> None:
    as_json, plain = invoke(*files, "--json", *options.split()), invoke(*files, *options.split())
    error = json.loads(as_json.stdout)["error"]
    assert (as_json.exit_code, plain.exit_code, error["code"]) == (1, 1, code)
    assert error["en"] in plain.stderr
    assert error["ar"] in plain.stderr


def test_the_command_loads_nothing_heavy(files: list[str]) -> None:
    arguments = [sys.executable, "-X", "importtime", "-m", "ppl_web", "ngram", *files]
    root = Path(__file__).parents[2]
    report = subprocess.run(arguments, cwd=root, capture_output=True, text=True, check=True).stderr
    loaded = {line.rpartition("|")[2].strip() for line in report.splitlines()}
    assert "numpy" in loaded
    assert not loaded & {"flask", "sympy", "yaml", "lark"}
