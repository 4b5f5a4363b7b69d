"""A result kept to compare others with. It lives in a field of the form, and holds no text."""

from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from ppl_core.ngram.fairness import Conditions, Difference, differences
from ppl_core.ngram.fields import read_settings
from ppl_core.ngram.scoring import Score
from ppl_core.ngram.settings import Settings
from ppl_web.lab.form import changed_settings
from ppl_web.lab.questions import Summary


class Comparison(NamedTuple):
    settings: Settings
    score: Score
    differences: tuple[Difference, ...]
    leaked: bool  # whether either run had seen some of its test text


def kept_field(fields: Mapping[str, str], summary: Summary) -> str:
    found = summary.conditions
    marks = {"words": found.vocabulary, "text": found.test_text, "leaked": summary.leaked_count}
    score = {"n": summary.score.n, "bits": summary.score.bits}
    return urlencode({**changed_settings(fields), **marks, **score})


def compare(kept: str, summary: Summary) -> Comparison | None:
    """None if nothing is kept, or if a link has lost part of it."""
    fields = dict(parse_qsl(kept[:2000]))
    try:
        score, settings = Score(int(fields["n"]), float(fields["bits"])), read_settings(fields)
        tokenization = settings.preparation.tokenization
        then = Conditions(tokenization, fields["words"], settings.convention, fields["text"])
        leaked = bool(int(fields["leaked"]) or summary.leaked_count)
        if not score.perplexity >= 1:
            return None
    except (KeyError, ValueError, ArithmeticError):
        return None
    return Comparison(settings, score, differences(then, summary.conditions), leaked)
