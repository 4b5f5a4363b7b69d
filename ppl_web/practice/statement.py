"""A problem in words. `macros/problem.html` prints it."""

from collections.abc import Sequence
from typing import NamedTuple

from ppl_core.problems.families import Problem
from ppl_core.problems.setup import Sentence
from ppl_web.page import Language
from ppl_web.typeset.expressions import Line, equation
from ppl_web.typeset.numerals import numeral
from ppl_web.typeset.phrase import Phrase
from ppl_web.wording import t


class Passage(NamedTuple):
    label: Phrase
    sentences: Sequence[Sentence]
    with_markers: bool

    def tokens(self, language: Language) -> list[list[str]]:
        spelled = ([t(f"words.{word}").text(language) for word in each] for each in self.sentences)
        return [["<s>", *words, "</s>"] if self.with_markers else words for words in spelled]


class Statement(NamedTuple):
    text: Phrase
    listed: Sequence[Line]
    passages: Sequence[Passage]
    question: Phrase


def state(problem: Problem) -> Statement:
    setup, task = problem.setup, problem.task
    texts = (t("problems.train"), setup.train), (t("problems.test"), setup.test)
    return Statement(
        t(f"problems.{setup.statement}", **setup.givens),
        [equation(numeral(each)) for each in setup.listed],
        [Passage(label, text, with_markers=task.model is None) for label, text in texts if text],
        t("problems.ask-best" if task.rivals else f"problems.ask-{task.asked}"),
    )


def family_name(family: str) -> Phrase:
    return t(f"families.{family}")
