"""Counts and probabilities as textbooks draw them: a row for a history, a column for a word."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice
from typing import TypeVar

import numpy as np

from ppl_core.errors import TooLargeError
from ppl_core.ngram.arithmetic import exact
from ppl_core.ngram.arrays import Integers
from ppl_core.ngram.evaluation import Run
from ppl_core.ngram.lookup import look_up_after, visible_history
from ppl_core.ngram.model import Model
from ppl_core.ngram.smoothers import smooth
from ppl_core.ngram.text import END, MARKERS, START, UNKNOWN

MAX_SIDE = 60  # rows, and columns
_SEARCHED = 2_000  # tokens at the start of a text in which to look for rows and columns

_Item = TypeVar("_Item")


@dataclass(frozen=True)
class Row:
    history: tuple[str, ...]
    total: int  # c(history), over all words and not only the columns shown
    counts: tuple[int, ...]
    probabilities: tuple[Fraction, ...]


@dataclass(frozen=True)
class Table:
    words: tuple[str, ...]
    rows: tuple[Row, ...]
    complete: bool  # whether every word of the vocabulary has a column


def table(model: Model, histories: Sequence[Sequence[str]], words: Sequence[str]) -> Table:
    """The table for chosen histories and words. A history is cut to what the model can see."""
    if max(len(histories), len(words)) > MAX_SIDE:
        raise TooLargeError("table-too-large", "table", limit=MAX_SIDE)
    columns = model.vocabulary.ids(words)
    columns = columns[columns != START]
    rows = tuple(_row(model, model.vocabulary.ids(history), columns) for history in histories)
    complete = len(set(columns.tolist())) == model.vocabulary.size
    return Table(model.vocabulary.spell(columns), rows, complete)


def default_table(run: Run, side: int = 16) -> Table:
    """The whole table if it fits. If not, the part that the start of the test text needs."""
    vocabulary, order = run.model.vocabulary, run.model.settings.order
    test = run.stream[:_SEARCHED]
    if vocabulary.size <= side:
        words = [*vocabulary.spellings[len(MARKERS) :], MARKERS[END], MARKERS[UNKNOWN]]
    else:
        words = _first_distinct(vocabulary.spell(test[test != START]), side)

    train = vocabulary.ids(run.corpus.train.spell(run.corpus.train.stream[:_SEARCHED]))
    histories = _first_distinct(_histories(np.concatenate([train, test]), order), side + 1)
    if len(histories) > side:
        histories = _first_distinct(_histories(test, order), side)
    return table(run.model, [vocabulary.spell(np.array(ids)) for ids in histories], words)


def _row(model: Model, history: Integers, words: Integers) -> Row:
    history = visible_history(history, model.settings.order)
    queries = look_up_after(model.counts, model.settings.order, history, words)
    level = len(history)
    counts = model.counts.levels[level].counts[queries.ngrams[level]]
    return Row(
        history=model.vocabulary.spell(history),
        total=model.counts.history_count(history),
        counts=tuple(counts.tolist()),
        probabilities=tuple(smooth(model, queries, exact)[0]),
    )


def _histories(stream: Integers, order: int) -> Iterable[tuple[int, ...]]:
    for position in np.flatnonzero(stream != START):
        yield tuple(visible_history(stream[:position], order).tolist())


def _first_distinct(items: Iterable[_Item], limit: int) -> list[_Item]:
    return list(islice(dict.fromkeys(items), limit))
