"""The n-gram lab over HTTP: `python -m benchmarks lab`"""

import random
import statistics
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from itertools import count

from benchmarks.harness import (
    FRAGMENT,
    Comparison,
    against_healthz,
    http_request,
    seconds_each,
    timed,
)
from ppl_core.ngram.corpus import prepare
from ppl_core.ngram.evaluation import evaluate
from ppl_core.ngram.fields import read_settings

FOUR_SENTENCES = "This is a dog\nThis is a cat\nI love my cat\nThis is my name"
LARGE = {"order": "5", "smoothing": "modified-kneser-ney", "hold_out": "0.1"}
ARABIC = "ابتثجحخدذرزسشصضطظعغفقكلمنهوي"
PLACE = "0" * 12  # where a number goes that makes a text new to the server

_fresh = count()


@cache
def book(words: int, letters: str = "abcdefghijklmnopqrstuvwxyz") -> str:
    """Made-up words with Zipf's frequencies, in sentences of twelve."""
    generator = random.Random(0)
    known = ["".join(generator.choices(letters, k=generator.randint(2, 6))) for _ in range(30_000)]
    text = generator.choices(known, [1 / rank for rank in range(1, len(known) + 1)], k=words)
    return "\n".join([PLACE, *(" ".join(text[at : at + 12]) for at in range(0, words, 12))])


def renewed(request: bytes) -> bytes:
    return request.replace(PLACE.encode(), b"%012d" % next(_fresh), 1)


def _small(path: str, fields: Mapping[str, str]) -> Callable[[], list[bytes]]:
    request = http_request(path, {"test": "This is my cat", **fields}, FRAGMENT)
    return lambda: [renewed(request) for _ in range(100)]


def _engine_alone(text: str) -> Callable[[], float]:
    settings = read_settings(LARGE)
    return lambda: timed(lambda: evaluate(prepare(text, "", settings), settings))


def _latency(port: int, summarize: Callable[[list[float]], float]) -> float:
    """Of one student's calculator, who types a hundred times a second for two seconds."""
    times = []
    for _ in range(200):
        probs = {"probs": f"0.5 0.25 0.{random.randint(1, 99_999)}"}
        times.append(seconds_each(port, [http_request("/calculator", probs, FRAGMENT)]))
        time.sleep(0.01)
    return summarize(times)


@contextmanager
def two_large_runs(port: int, request: bytes) -> Iterator[None]:
    """Each is sent again, as a new text, as soon as it is answered."""
    stop = threading.Event()

    def repeat() -> None:
        while not stop.is_set():
            seconds_each(port, [renewed(request)])

    threads = [threading.Thread(target=repeat) for _ in range(2)]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        stop.set()
        for thread in threads:
            thread.join()


def _under_load(port: int, request: bytes, percentile: int, most: float | None) -> Comparison:
    def latency() -> float:
        return _latency(port, lambda times: statistics.quantiles(times, n=100)[percentile - 1])

    def loaded() -> float:
        with two_large_runs(port, request):
            return latency()

    name = f"Calculator during two million-word runs, {percentile}th percentile"
    return Comparison(name, loaded, "idle server", latency, most)


def comparisons(port: int) -> Iterator[Comparison]:
    four = {"train": f"{FOUR_SENTENCES} {PLACE}"}
    yield against_healthz("Four fresh sentences, fragment", port, _small("/lab", four), None)
    yield against_healthz("Four fresh sentences, API", port, _small("/api/ngram", four), None)
    kitchen = {"corpus": "kitchen.ar.txt", "smoothing": "kneser-ney", "test": f"أحب الشاي {PLACE}"}
    yield against_healthz("A sample corpus, fresh test text", port, _small("/lab", kitchen), None)

    books = {"A million words": book(1_000_000), "20 MB of Arabic": book(2_400_000, ARABIC)}
    requests = {
        name: http_request("/api/ngram", {"train": text, **LARGE}) for name, text in books.items()
    }
    for name, request in requests.items():

        def ours(request: bytes = request) -> float:
            return seconds_each(port, [renewed(request)])

        yield Comparison(f"{name}, API", ours, "the engine alone", _engine_alone(books[name]), 2)
    yield _under_load(port, requests["A million words"], 50, 1.5)
    yield _under_load(port, requests["A million words"], 95, None)
