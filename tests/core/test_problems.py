import math
from collections import Counter
from decimal import Decimal
from hashlib import sha256
from itertools import pairwise

import pytest

from ppl_core.marking.marker import mark
from ppl_core.ngram.working import workings
from ppl_core.problems.families import FAMILIES, LEVELS, make_problem
from ppl_core.problems.sets import mock_exam, problem_set
from ppl_core.rounding import significant
from tests.ngram.support import as_text, run_on

EVERY_LEVEL = [(family, level) for family in FAMILIES for level in LEVELS]
SEEDS = range(30)


@pytest.mark.parametrize(("family", "level"), EVERY_LEVEL)
def test_right_answers_are_accepted_and_targeted_mistakes_are_named(family, level):
    named = set()
    for problem in (make_problem(family, level, seed) for seed in SEEDS):
        task = problem.task
        assert problem.slips
        for digits in (3, 4, 12):
            assert mark(task, significant(task.answer, digits)).verdict == "correct"
            for slip in problem.slips:
                marked = mark(task, significant(slip.value, digits))
                assert marked.verdict == "wrong"
                targeted = {each.mistake.id for each in problem.slips} & set(marked.mistakes)
                assert targeted == {slip.mistake.id}, (problem.seed, digits)
                named |= targeted
    assert named == set(FAMILIES[family].levels[level - 1].targets)


@pytest.mark.parametrize("family", ["bigram", "add-one"])
def test_the_lab_gives_the_same_probabilities(family):
    for problem in (make_problem(family, 3, seed) for seed in SEEDS):
        setup, k = problem.setup, problem.task.counts.k
        smoothing = {"smoothing": "add-k", "k": k} if k else {}
        run = run_on(as_text(setup.train), as_text(setup.test), **smoothing)
        assert math.prod(each.probability for each in workings(run)) == problem.task.probability
        assert run.model.vocabulary_size == problem.task.vocabulary_size


def bigram_perplexity(train, test, k):
    def pairs(text):
        return [pair for words in text for pair in pairwise(["<s>", *words, "</s>"])]

    counts, histories = Counter(pairs(train)), Counter(first for first, _ in pairs(train))
    size = len({word for words in train for word in words}) + 2
    probs = [(counts[pair] + k) / (histories[pair[0]] + k * size) for pair in pairs(test)]
    return math.prod(probs) ** (-1 / len(probs)) if all(probs) else math.inf


def answer_from_the_statement(setup):
    """A second route, in floats, from only what the student is shown."""
    g = {name: float(each) for name, each in setup.givens.items()}
    listed = [float(each) for each in setup.listed]
    tokens = sum(len(words) + 1 for words in setup.test)

    def of(probs):
        return math.prod(probs) ** (-1 / len(probs)) if all(probs) else math.inf

    routes = {
        "total total-ngram": lambda: g["p"] ** (-1 / g["n"]),
        "tokens tokens-ngram": lambda: of(listed),
        "uniform": lambda: 1 / g["p"],
        "uniform-die": lambda: g["faces"],
        "uniform-sentence": lambda: g["size"],
        "find-probability": lambda: g["pp"] ** -g["n"],
        "find-n": lambda: -math.log(g["p"], g["pp"]),
        "find-n-bits": lambda: -g["total"] / math.log2(g["pp"]),
        "logs-2": lambda: of([2**each for each in listed]),
        "logs-e": lambda: of([math.exp(each) for each in listed]),
        "logs-10": lambda: 10 ** (-g["total"] / (g["words"] + 1)),
        "entropy": lambda: 2 ** g["bits"],
        "entropy-text colours": lambda: of([g[word] for word in setup.test[0]]),
        "loss": lambda: math.exp(g["loss"]),
        "loss-summed": lambda: math.exp(g["loss"] / g["n"]),
        "loss-batches": lambda: math.exp((g["a"] * g["m"] + g["b"] * g["n"]) / (g["m"] + g["n"])),
        "compare": lambda: min(g.values()),
        "compare-probabilities": lambda: max(g["a"], g["b"]) ** (-1 / g["n"]),
        "compare-units": lambda: min(math.exp(g["a"]), 2 ** g["b"]),
        "counting": lambda: g["p"] ** (-1 / tokens),
        "counting-pooled": lambda: (g["a"] * g["b"]) ** (-1 / tokens),
        "bigram add-one add-one-given add-k": lambda: bigram_perplexity(
            setup.train, setup.test, g["k"]
        ),
    }
    return next(route for keys, route in routes.items() if setup.statement in keys.split())()


@pytest.mark.parametrize(("family", "level"), EVERY_LEVEL)
def test_the_answer_follows_from_what_is_stated(family, level):
    for problem in (make_problem(family, level, seed) for seed in SEEDS):
        assert float(problem.task.answer) == pytest.approx(answer_from_the_statement(problem.setup))


def fingerprint(problems):
    shown = [
        (
            each.setup.statement,
            [(name, float(number)) for name, number in each.setup.givens.items()],
            [float(number) for number in each.setup.listed],
            [" ".join(words) for words in (*each.setup.train, *each.setup.test)],
        )
        for each in problems
    ]
    return sha256(repr(shown).encode()).hexdigest()[:8]


# Links in the wild depend on these. If one fails, undo the change rather than the pin.
PINS = {
    "total": "0a52ef3c",
    "uniform": "0dcfc515",
    "tokens": "1ef97f82",
    "backwards": "83feefc4",
    "logs": "9e7d2f3d",
    "entropy": "e78d6e13",
    "counting": "61deaab6",
    "bigram": "cf8a52f3",
    "zero": "72702d1b",
    "add-one": "7d992145",
    "compare": "c9b0553b",
    "loss": "9277e317",
}


@pytest.mark.parametrize("family", FAMILIES)
def test_a_seed_keeps_its_problem(family):
    problems = [make_problem(family, level, seed) for level in LEVELS for seed in SEEDS]
    assert fingerprint(problems) == PINS[family]


def test_a_seed_keeps_its_sheet_and_its_exam():
    assert fingerprint(problem_set(["total", "bigram", "loss"], None, 9, 7, 2)) == "1ba057f9"
    assert fingerprint(mock_exam(7)) == "737893c2"


def test_one_pinned_problem_in_full():
    problem = make_problem("total", 2, 0)
    assert problem.setup.givens == {"p": Decimal("0.0043"), "n": 6}


def test_variants_differ_only_in_their_numbers():
    first, second = (problem_set(list(FAMILIES), None, 10, 3, variant) for variant in (1, 2))
    assert [(p.family, p.level) for p in first] == [(p.family, p.level) for p in second]
    assert [p.level for p in first] == [1, 1, 1, 1, 2, 2, 2, 3, 3, 3]
    assert sum(a.setup != b.setup for a, b in zip(first, second, strict=True)) >= 9


def test_a_sheet_does_not_repeat_a_problem():
    sheet = problem_set(["uniform"], 2, 15, 1)
    assert len({tuple(each.setup.givens.values()) for each in sheet}) == 15
