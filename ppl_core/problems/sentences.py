"""Families on sentences: counting N, and bigram models with and without smoothing.

Any word of a slot can follow any of the slot before it, in English and in Arabic alike, so one
problem has the same counts in both languages.
"""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise

from ppl_core.arithmetic import as_decimal
from ppl_core.marking.task import Counts, Task
from ppl_core.ngram.text import END, MARKERS, START
from ppl_core.problems.draw import Draw
from ppl_core.problems.setup import Sentence, Setup, level
from ppl_core.routes import from_scores, from_total
from ppl_core.scores import Scores

SLOTS = (
    ("sara", "layla", "huda", "mona"),
    ("reads", "writes", "edits", "translates"),
    ("stories", "poems", "letters", "articles"),
    ("daily", "sometimes", "often"),
)


def _sentence(draw: Draw, length: int, slots: Sequence[Sentence] = SLOTS) -> Sentence:
    return tuple(draw.pick(slot) for slot in slots[:length])


def _corpus(draw: Draw, size: int, shortest: int = 3, longest: int = 4) -> list[Sentence]:
    """Different sentences from two words a slot, so that bigrams recur."""
    slots = [tuple(draw.distinct(slot, 2)) for slot in SLOTS]
    corpus: dict[Sentence, None] = {}
    while len(corpus) < size:
        corpus[_sentence(draw, draw.between(shortest, longest), slots)] = None
    return list(corpus)


def _seen(draw: Draw, train: Sequence[Sentence]) -> Sentence:
    """A sentence whose every bigram is in the corpus."""
    words = draw.pick(train)[:1]
    while following := draw.pick([each for each in train if words[-1] in each])[len(words) :]:
        words += following[:1]
    return words


def _known(draw: Draw, train: Sequence[Sentence]) -> Sentence:
    """A sentence whose every word is in the corpus."""
    return tuple(draw.pick(train)[place] for place in range(3))


def _bigrams(text: Sequence[Sentence]) -> list[tuple[str, str]]:
    return [pair for each in text for pair in pairwise((MARKERS[START], *each, MARKERS[END]))]


def _bigram(
    statement: str, train: Sequence[Sentence], test: Sequence[Sentence], k: Fraction
) -> Setup:
    """Counted here, as the engine's arrays are slow to set up for so few words."""
    seen = _bigrams(train)
    bigrams, histories = Counter(seen), Counter(history for history, _ in seen)
    size = len({word for _, word in seen}) + 1  # </s> is among them, and <UNK> is not
    pairs = [(bigrams[pair], histories[pair[0]]) for pair in _bigrams(test)]
    counts = Counts(pairs, len(seen), len(train), as_decimal(k), size)
    working = from_scores(Scores([(count + k) / (total + k * size) for count, total in pairs]))
    task = Task(working, order=2, vocabulary_size=size, sentences=len(test), counts=counts)
    return Setup(statement, task, {"k": k, "size": size}, train=train, test=test)


def _unsmoothed(draw: Draw, train: Sequence[Sentence], tests: int = 1) -> Setup:
    test = list(dict.fromkeys(_seen(draw, train) for _ in range(tests)))
    return _bigram("bigram", train, test, Fraction(0))


@level("n-plus-one n-minus-one no-root")
def one_sentence(draw: Draw) -> Setup:
    test, p = _sentence(draw, draw.between(3, 4)), draw.decimal(1, 9, draw.between(3, 4))
    return Setup("counting", Task(from_total(p, len(test) + 1)), {"p": p}, test=[test])


@level("n-plus-one n-minus-one no-root")
def several_sentences(draw: Draw) -> Setup:
    test = _corpus(draw, draw.between(2, 3))
    n = sum(len(each) + 1 for each in test)
    p = draw.decimal(1, 9, n - draw.between(1, 3))
    return Setup("counting", Task(from_total(p, n), sentences=len(test)), {"p": p}, test=test)


@level("n-plus-one n-minus-one mean-of-perplexities")
def pooled_sentences(draw: Draw) -> Setup:
    test = [_sentence(draw, length) for length in draw.distinct((3, 4), 2)]
    a, b = (draw.decimal(1, 9, places) for places in draw.distinct((2, 4, 6), 2))
    m, n = (len(each) + 1 for each in test)
    task = Task(from_total(a * b, m + n), sentences=2, parts=(from_total(a, m), from_total(b, n)))
    return Setup("counting-pooled", task, {"a": a, "b": b}, test=test)


@level("divide-by-all-bigrams divide-by-sentences n-minus-one no-root")
def short_sentences(draw: Draw) -> Setup:
    return _unsmoothed(draw, _corpus(draw, draw.between(3, 5), 2, 3))


@level("divide-by-all-bigrams divide-by-sentences n-plus-one n-minus-one order-as-root")
def five_sentences(draw: Draw) -> Setup:
    return _unsmoothed(draw, _corpus(draw, 5))


@level("divide-by-all-bigrams divide-by-sentences n-plus-one n-minus-one vocabulary-as-root")
def two_test_sentences(draw: Draw) -> Setup:
    return _unsmoothed(draw, _corpus(draw, 6, 2), tests=2)


@level("k-not-kv no-smoothing")
def add_one_given_v(draw: Draw) -> Setup:
    train = _corpus(draw, 3, longest=3)
    return _bigram("add-one-given", train, [_known(draw, train)], Fraction(1))


@level("k-not-kv no-smoothing wrong-vocabulary")
def add_one(draw: Draw) -> Setup:
    train = _corpus(draw, 4)
    return _bigram("add-one", train, [_known(draw, train)], Fraction(1))


@level("k-not-kv v-not-kv no-smoothing wrong-vocabulary")
def add_k(draw: Draw) -> Setup:
    train = _corpus(draw, 4)
    return _bigram("add-k", train, [_known(draw, train)], Fraction(1, draw.pick((2, 5, 10))))


@level("skip-zeros raw-probability")
def perhaps_unseen(draw: Draw) -> Setup:
    train = _corpus(draw, 4)
    tests = [_known(draw, train) for _ in range(4)]
    test = next((each for each in tests if each not in train), tests[0])
    return _bigram("bigram", train, [test], Fraction(0))
