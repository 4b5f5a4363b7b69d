"""Refusals: a code with parameters, which the caller words in the reader's language."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Fix:
    """A likely correction: the fields to replace, and a code with parameters that names it."""

    code: str
    fields: Mapping[str, str]
    params: Mapping[str, object] = field(default_factory=dict)


class InputError(ValueError):
    """Input that cannot be read, or that has no perplexity."""

    def __init__(
        self, code: str, field: str = "", *, fixes: Sequence[Fix] = (), **params: object
    ) -> None:
        super().__init__(code)
        self.code = code
        self.field = field
        self.fixes = tuple(fixes)
        self.params = params


class TooLargeError(InputError):
    """Input past a stated limit of size."""
