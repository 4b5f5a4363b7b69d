"""Charts of an n-gram example, drawn with the lab's macros."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar, Self

from markupsafe import Markup

from ppl_core.ngram import tables
from ppl_core.ngram.working import workings
from ppl_web.course.charts.base import Labelled
from ppl_web.course.controls import Control
from ppl_web.course.named import ngram_example
from ppl_web.course.ngrams import Trial
from ppl_web.course.scope import Scope
from ppl_web.course.section import Section
from ppl_web.course.text import optional_phrase
from ppl_web.drawing.bars import Bar, bar_chart
from ppl_web.drawing.chart import Chart
from ppl_web.page import Page, current_page
from ppl_web.templating import render
from ppl_web.typeset.phrase import Phrase

MAX_LISTED = 12
MAX_SIDE = 16
_SENTENCES, _SENTENCE_LENGTH = 3, 30


@dataclass(frozen=True)
class _Templated(ABC):
    template: ClassVar[str]

    example: str

    @classmethod
    def read(cls, section: Section, scope: Scope, controls: Mapping[str, Control]) -> Self:
        return cls(ngram_example(section, "example", scope))

    def draw(self, scope: Scope) -> Markup:
        return _rendered(self, scope.trial(self.example), current_page())

    @abstractmethod
    def context(self, trial: Trial) -> Mapping[str, object]: ...


@lru_cache(maxsize=256)
def _rendered(chart: _Templated, trial: Trial, _page: Page) -> Markup:
    return Markup(render(f"charts/{chart.template}.html", **chart.context(trial)))


@dataclass(frozen=True)
class Table(_Templated):
    """Counts or probabilities, with a row for each history."""

    template = "table"

    cells: str = "counts"
    rows: str = "all"

    @classmethod
    def read(cls, section: Section, scope: Scope, controls: Mapping[str, Control]) -> Self:
        cells = section.choice("cells", ("counts", "probabilities"), "counts")
        rows = section.choice("rows", ("all", "test"), "all")
        return cls(ngram_example(section, "example", scope), cells, rows)

    def context(self, trial: Trial) -> Mapping[str, object]:
        if self.rows == "all":
            return {"cells": self.cells, "table": tables.default_table(trial.run, MAX_SIDE)}
        return {"cells": self.cells, "table": _table_for_test(trial)}


def _table_for_test(trial: Trial) -> tables.Table:
    """The test text's rows and columns, and then the other columns that those rows have used."""
    run = trial.run
    histories = list(dict.fromkeys(each.history for each in workings(run, 0, MAX_SIDE)))
    needed = run.model.vocabulary.spell(run.stream[run.positions[:MAX_SIDE]])
    wide = tables.table(run.model, histories, run.model.vocabulary.spellings[: tables.MAX_SIDE])
    used = (
        w for row in wide.rows for w, count in zip(wide.words, row.counts, strict=True) if count
    )
    return tables.table(run.model, histories, list(dict.fromkeys([*needed, *used]))[:MAX_SIDE])


class Factors(_Templated):
    """Each test token's probability, with the counts that it came from."""

    template = "factors"

    def context(self, trial: Trial) -> Mapping[str, object]:
        listed = trial.workings[:MAX_LISTED] or workings(trial.run, 0, MAX_LISTED)
        return {"workings": listed, "total": trial.run.token_count}


class Reading(_Templated):
    """The first test sentences as the model reads them, with <UNK> for what it does not know."""

    template = "reading"

    def context(self, trial: Trial) -> Mapping[str, object]:
        vocabulary = trial.run.model.vocabulary
        first = trial.run.corpus.test.sentences(0, _SENTENCES)
        return {"read": [vocabulary.spell(vocabulary.ids(s[:_SENTENCE_LENGTH])) for s in first]}


@dataclass(frozen=True)
class Next:
    """A bar for the probability of each token after one history."""

    example: str
    title: Phrase | None
    marks: list[Labelled]

    @classmethod
    def read(cls, section: Section, scope: Scope, controls: Mapping[str, Control]) -> Self:
        example = ngram_example(section, "example", scope)
        if example and "after" not in scope.examples[example].fields:
            section.fault("example", "no-history", name=example)
        marks = Labelled.read_all(section, "marks", scope, least=0)
        return cls(example, optional_phrase(section, "title", scope), marks)

    def draw(self, scope: Scope) -> Chart:
        table = scope.trial(self.example).row_after()
        bars = list(map(Bar, table.words, table.rows[0].probabilities))
        title = self.title and self.title.using(scope)
        return bar_chart(bars, [each.mark(scope) for each in self.marks], title)
