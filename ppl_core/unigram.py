"""A model given outright as a weight for each word, such as red 8, blue 1 and green 1."""

import re
from dataclasses import dataclass

from ppl_core.arithmetic import Number, divide, multiply, negate, total
from ppl_core.errors import InputError
from ppl_core.powers import log
from ppl_core.reading.numbers import read_number
from ppl_core.reading.text import excerpt, visible
from ppl_core.scores import Scores
from ppl_core.spelling import loose

_WORD = re.compile(r"[^\s,.;،؛]+")


@dataclass(frozen=True)
class UnigramModel:
    names: tuple[tuple[str, ...], ...]
    """Each word's names, one for each language."""
    probabilities: tuple[Number, ...]

    @classmethod
    def read(cls, text: str) -> "UnigramModel":
        """From lines such as `red أحمر: 8`. The weights are scaled to sum to 1."""
        lines = [line.rpartition(":") for line in visible(text).splitlines() if line.strip()]
        names = tuple(tuple(_WORD.findall(words)) for words, _, _ in lines)
        weights = [read_number(weight, "model") for _, _, weight in lines]
        if not all(names) or not any(weights) or min(weights) < 0:
            raise InputError("bad-weights", "model")
        whole = total(weights)
        return cls(names, tuple(divide(weight, whole) for weight in weights))

    @property
    def entropy(self) -> Number:
        """In bits."""
        return negate(total(multiply(p, log(p, "2")) for p in self.probabilities if p))

    def score(self, text: str) -> Scores:
        pairs = zip(self.names, self.probabilities, strict=True)
        exact = {name: probability for names, probability in pairs for name in names}
        known = {loose(name): probability for name, probability in exact.items()}
        tokens = _WORD.findall(visible(text))
        if not tokens:
            raise InputError("empty-text", "text")
        if unknown := next((token for token in tokens if loose(token) not in known), None):
            words = " / ".join(names[0] for names in self.names)
            translated = " / ".join(names[-1] for names in self.names)
            raise InputError(
                "word-not-in-model",
                "text",
                item=excerpt(unknown),
                words=words,
                translated=translated,
            )
        # The exact spelling comes first, as a model may hold both على and علي.
        return Scores([exact.get(token, known[loose(token)]) for token in tokens], tokens=tokens)
