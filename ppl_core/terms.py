"""Choosing the terms that a working shows, so that a long text stays readable."""

from ppl_core.arithmetic import Number, Rounded
from ppl_core.powers import Base, antilog, change_base, log
from ppl_core.scores import LOG_BASE, Scores
from ppl_core.steps import Term, Terms

MAX_LISTED = 20
_HEAD, _TAIL = 9, 3


def group(scores: Scores) -> dict[Number, int] | None:
    """How many tokens of a long text have each value, if the values are few and exact."""
    if scores.count <= MAX_LISTED:
        return None
    repeats: dict[Number, int] = {}
    for index, value in enumerate(scores.values):
        repeats[value] = repeats.get(value, 0) + scores.repeat(index)
        if len(repeats) > MAX_LISTED or type(value) is Rounded:
            return None
    return repeats


def choose_terms(scores: Scores, groups: dict[Number, int] | None, base: Base) -> Terms:
    def term(index: int, repeat: int, token: str | None) -> Term:
        value = scores.values[index]
        if given := LOG_BASE.get(scores.kind):
            probability, logarithm = antilog(value, given), change_base(value, given, base)
        else:
            # This log is only shown, never summed.
            probability, logarithm = value, log(value, base, rough=True)
        return Term(probability, logarithm, repeat, scores.position(index), token)

    def listed(indices: range) -> tuple[Term, ...]:
        return tuple(term(index, scores.repeat(index), scores.token(index)) for index in indices)

    size = len(scores.values)
    if size <= MAX_LISTED:
        return Terms(listed(range(size)))
    if groups is not None:
        first = scores.values.index
        return Terms(tuple(term(first(v), n, None) for v, n in groups.items()), grouped=True)
    head, tail = listed(range(_HEAD)), listed(range(size - _TAIL, size))
    return Terms(head, tail, omitted=scores.count - sum(each.repeat for each in head + tail))
