"""Every wrong method, by id."""

from collections.abc import Iterator

from ppl_core.marking.methods import backwards, combining, counting, logs, recipe
from ppl_core.marking.mistake import Mistake, Slip
from ppl_core.marking.task import Task

MISTAKES = {
    each.id: each
    for module in (recipe, combining, logs, counting, backwards)
    for each in vars(module).values()
    if isinstance(each, Mistake)
}


def all_slips(task: Task) -> Iterator[Slip]:
    """Lazily, so that no wrong method is tried on an answer that is plainly right."""
    return (slip for each in MISTAKES.values() for slip in each.slips(task))
