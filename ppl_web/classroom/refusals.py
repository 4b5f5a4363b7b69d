"""Refusals that are not about what was typed, each with its HTTP status."""

from ppl_core.errors import InputError
from ppl_web import refusals

_STATUSES = {
    "cross-site": 403,
    "joining-closed": 403,
    "not-in-class": 401,
    "bad-sign-in": 401,
    "bad-personal-link": 401,
    "room-closed": 409,
    "too-many-guesses": 429,
    "too-many-joins": 429,
    "too-many-answers": 429,
    "store-unavailable": 503,
    "store-damaged": 503,
    "store-newer": 503,
}


def status_of(error: InputError | None) -> int:
    if error is None:
        return 200
    return _STATUSES.get(error.code) or refusals.status_of(error)
