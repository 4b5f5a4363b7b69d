"""Log-probabilities in the JSON reply of an OpenAI-compatible API."""

import json
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import Any, TypeAlias

from ppl_core.errors import InputError, TooLargeError
from ppl_core.reading.column import FIELD, MAX_OFFERS, Column, check_count
from ppl_core.reading.text import canonical

MAX_PARTS = 1_500_000
"""Commas. No other thread runs while JSON is parsed."""

# Numbers stay text, so that they are read exactly, by the same reader as typed ones.
_DECODER = json.JSONDecoder(parse_float=str, parse_int=str, parse_constant=str, strict=False)
_ALTERNATIVES = ("top_logprobs", "top_tokens", "topCandidates", "top_candidates")
_PROMPT = ("prompt_logprobs", "prefill")
_ONE_SCORE = ("logprob", "logProbability", "log_probability")
_ALL_SCORES = ("token_logprobs", "logprobs")
_COMPLETIONS = ("choices", "candidates")
_PLACEHOLDERS = ("-9999", "-9999.0")

Scored: TypeAlias = tuple[Any, Any]
"""A token and its log-probability."""
Place: TypeAlias = tuple[str, ...]
"""The keys that lead to a list of tokens. Those of one completion all have the same."""


def read_reply(text: str) -> Column:
    """The scored tokens of a chat, completions or responses reply, whole or streamed."""
    if text.count(",") > MAX_PARTS:
        raise TooLargeError("too-many-parts", FIELD, limit=MAX_PARTS)
    completions: defaultdict[Place, list[Scored]] = defaultdict(list)
    try:
        for place, scored in _scored_tokens(_without_repeats(list(_documents(text)))):
            completions[place] += scored
            if len(completions) > MAX_OFFERS:
                break
    except json.JSONDecodeError as error:
        raise InputError("bad-json", FIELD, line=error.lineno) from error
    except RecursionError as error:
        raise InputError("no-logprobs", FIELD) from error
    columns = [_column(scored) for scored in islice(completions.values(), MAX_OFFERS)]
    if not columns:
        raise InputError("no-logprobs", FIELD)
    if len(columns) > 1:
        fixes = [each.fix("use-choice", number=i) for i, each in enumerate(columns, start=1)]
        raise InputError("which-choice", FIELD, fixes=fixes)
    for position, item in enumerate(columns[0].items, start=1):
        if item in _PLACEHOLDERS:
            raise InputError("item-placeholder", FIELD, position=position, item=item)
    return columns[0]


def _documents(text: str) -> Iterator[Any]:
    """Each JSON value in the text: a stream has one a line, after "data:"."""
    start = 0 if text.startswith("[") else text.find("{")
    while start >= 0:
        document, end = _DECODER.raw_decode(text, start)
        yield document
        start = text.find("{", end)


def _without_repeats(events: list[Any]) -> list[Any]:
    """A responses stream gives each token in a delta, and again in every event that closes it."""
    deltas = [
        event
        for event in events
        if isinstance(event, dict) and event.get("type") == "response.output_text.delta"
    ]
    if not deltas:
        return events
    return deltas if any(_scored_tokens(deltas)) else events[-1:]


def _scored_tokens(node: Any, place: Place = ()) -> Iterator[tuple[Place, list[Scored]]]:
    """Each run of scored tokens below the node, leaving out the alternatives not taken."""
    if isinstance(node, list):
        if any(map(_is_scored_token, node)):
            # One that has lost its score keeps its place, to be refused there.
            yield place, list(map(_scored, node))
        else:
            for child in filter(_is_container, node):
                yield from _scored_tokens(child, place)
    elif _is_scored_token(node):
        yield place, [_scored(node)]
    elif logprobs := next(filter(_is_flat_list, map(node.get, _ALL_SCORES)), None):
        yield place, _side_by_side(node.get("tokens"), logprobs)
    else:
        for key, child in node.items():
            if key in _COMPLETIONS and isinstance(child, list):
                yield from _completions(node, child, place)
            elif _is_container(child) and key not in _ALTERNATIVES + _PROMPT:
                yield from _scored_tokens(child, (*place, key))


def _completions(
    reply: dict[str, Any], choices: list[Any], place: Place
) -> Iterator[tuple[Place, list[Scored]]]:
    for number, choice in enumerate(choices):
        if isinstance(choice, dict):
            # A log of whole replies holds many texts. Some servers give each chunk a new id.
            name = "" if "delta" in choice else str(reply.get("id"))
            yield from _scored_tokens(choice, (*place, name, str(choice.get("index", number))))


def _is_container(node: Any) -> bool:
    return isinstance(node, dict | list)


def _is_flat_list(node: Any) -> bool:
    return isinstance(node, list) and {dict, list}.isdisjoint(map(type, node))


def _is_scored_token(node: Any) -> bool:
    """Not a whole text, which may have a `logprob` of its own beside those of its tokens."""
    return (
        isinstance(node, dict) and "tokens" not in node and not node.keys().isdisjoint(_ONE_SCORE)
    )


def _scored(entry: Any) -> Scored:
    if not isinstance(entry, dict):
        return "", entry
    name = next(filter(entry.__contains__, _ONE_SCORE), "")
    return entry.get("token", entry.get("text", "")), entry.get(name)


def _side_by_side(tokens: Any, logprobs: list[Any]) -> list[Scored]:
    if not isinstance(tokens, list) or len(tokens) != len(logprobs):
        tokens = [""] * len(logprobs)
    scored = list(zip(tokens, logprobs, strict=True))
    # An echoed prompt's first token has no context, so it is not scored.
    return scored[1:] if logprobs[:1] == [None] else scored


def _column(scored: list[Scored]) -> Column:
    check_count(len(scored))
    items = [canonical(each) if isinstance(each, str) else json.dumps(each) for _, each in scored]
    # A token that is half of a character arrives as a lone surrogate, which cannot be printed.
    tokens = [str(token).encode(errors="replace").decode() for token, _ in scored]
    return Column(items, "ln", tokens if any(tokens) else ())
