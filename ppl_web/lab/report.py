"""The reply of `/api/ngram`."""

from collections.abc import Mapping

from ppl_core.reading.numbers import read_count
from ppl_web.lab.experiment import Experiment
from ppl_web.lab.exports import DEFAULT_LIMIT, MAX_LIMIT, JsonTokens, token_json
from ppl_web.lab.laboratory import Laboratory
from ppl_web.lab.questions import Result, calculation
from ppl_web.working.report import working_json


def ngram_json(
    laboratory: Laboratory, experiment: Experiment, fields: Mapping[str, str]
) -> dict[str, object]:
    start = read_count(fields.get("start") or "1", "start")
    limit = read_count(fields.get("limit") or str(DEFAULT_LIMIT), "limit", most=MAX_LIMIT)
    summary = laboratory.answer(experiment, Result())
    if at_hand := summary.workings[start - 1 :][:limit]:
        tokens = list(map(token_json, at_hand))
    else:
        tokens = laboratory.answer(experiment, JsonTokens(start - 1, limit, summary.token_count))
    following, settings = start + len(tokens), experiment.settings
    return {
        **working_json(calculation(summary.score, summary.workings)),
        "order": settings.order,
        "smoothing": settings.smoothing,
        "tokens": settings.preparation.tokenization.tokens,
        "vocabulary_size": summary.vocabulary_size,
        "unknown": summary.unknown,
        "zeros": summary.zeros,
        "first_unseen_ngrams": [" ".join(ngram.tokens) for ngram in summary.unseen],
        "fixed_discount_orders": summary.fallback_orders,
        "test_sentences_in_training": summary.leaked_count,
        "working": tokens,
        "working_page": {
            "start": start,
            "total": summary.token_count,
            "complete": len(tokens) == summary.token_count,
            "next": following if following <= summary.token_count else None,
        },
    }
