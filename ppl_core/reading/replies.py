"""Log-probabilities in the JSON reply of an OpenAI-compatible API."""

import json
from collections.abc import Iterator
from typing import Any

from ppl_core.errors import InputError
from ppl_core.reading.column import FIELD, Column
from ppl_core.reading.text import canonical

# Numbers stay text, so that they are read exactly, by the same reader as typed ones.
_DECODER = json.JSONDecoder(parse_float=str, parse_int=str, parse_constant=str, strict=False)
_NOT_TAKEN = ("top_logprobs", "prompt_logprobs", "top_tokens", "prefill", "topCandidates")
_ONE_SCORE = ("logprob", "logProbability")
_ALL_SCORES = ("token_logprobs", "logprobs")


def read_reply(text: str) -> Column:
    """The scored tokens of a chat, completions or responses reply, whole or streamed."""
    try:
        documents = _without_repeats(list(_documents(text)))
        choices: dict[str, list[tuple[Any, Any]]] = {}
        for choice, token, logprob in _scored_tokens(documents, "0"):
            choices.setdefault(choice, []).append((token, logprob))
    except json.JSONDecodeError as error:
        raise InputError("bad-json", FIELD, line=error.lineno) from error
    except RecursionError as error:
        raise InputError("no-logprobs", FIELD) from error
    columns = [_column(pairs) for pairs in choices.values()]
    if not columns:
        raise InputError("no-logprobs", FIELD)
    if len(columns) > 1:
        fixes = [each.fix("use-choice", number=i) for i, each in enumerate(columns[:6], start=1)]
        raise InputError("which-choice", FIELD, fixes=fixes)
    return columns[0]


def _documents(text: str) -> Iterator[Any]:
    """Each JSON value in the text: a stream has one a line, after "data:"."""
    position = 0
    while (start := _next_value(text, position)) >= 0:
        document, position = _DECODER.raw_decode(text, start)
        yield document


def _without_repeats(events: list[Any]) -> list[Any]:
    """A responses stream gives each token in a delta, and again in every event that closes it."""
    deltas = [
        event
        for event in events
        if isinstance(event, dict) and event.get("type") == "response.output_text.delta"
    ]
    if not deltas:
        return events
    return deltas if any(_scored_tokens(deltas, "0")) else events[-1:]


def _next_value(text: str, position: int) -> int:
    return position if position == 0 and text.startswith("[") else text.find("{", position)


def _scored_tokens(node: Any, choice: str) -> Iterator[tuple[str, Any, Any]]:
    """Each (choice, token, logprob) below the node, leaving out the alternatives not taken."""
    if isinstance(node, list):
        for child in node:
            yield from _scored_tokens(child, choice)
    elif not isinstance(node, dict):
        return
    elif name := next(filter(node.__contains__, _ONE_SCORE), None):
        yield choice, node.get("token", node.get("text", "")), node[name]
    elif logprobs := next(filter(_is_flat_list, map(node.get, _ALL_SCORES)), None):
        yield from ((choice, *pair) for pair in _completion_pairs(node.get("tokens"), logprobs))
    elif isinstance(choices := node.get("choices"), list):
        for place, child in enumerate(choices):
            index = child.get("index", place) if isinstance(child, dict) else place
            yield from _scored_tokens(child, str(index))
    else:
        yield from _scored_tokens([node[key] for key in node if key not in _NOT_TAKEN], choice)


def _is_flat_list(node: Any) -> bool:
    return isinstance(node, list) and not any(isinstance(each, dict | list) for each in node)


def _completion_pairs(tokens: Any, logprobs: list[Any]) -> list[tuple[Any, Any]]:
    if not isinstance(tokens, list) or len(tokens) != len(logprobs):
        tokens = [""] * len(logprobs)
    pairs = list(zip(tokens, logprobs, strict=True))
    # An echoed prompt's first token has no context, so it is not scored.
    return pairs[1:] if logprobs[:1] == [None] else pairs


def _column(pairs: list[tuple[Any, Any]]) -> Column:
    items = [canonical(each) if isinstance(each, str) else json.dumps(each) for _, each in pairs]
    # A token that is half of a character arrives as a lone surrogate, which cannot be printed.
    tokens = [str(token).encode(errors="replace").decode() for token, _ in pairs]
    return Column(items, "ln", tokens if any(tokens) else ())
