"""The n-gram lab over HTTP."""

import multiprocessing
import random
import statistics
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import partial
from multiprocessing.sharedctypes import Synchronized
from multiprocessing.synchronize import Event

import numpy as np

from benchmarks.harness import FRAGMENT, http_request, seconds_each
from benchmarks.inputs import ARABIC, FOUR_SENTENCES, PLACE, book, renewed
from benchmarks.ratios import Comparison, against_healthz, timed
from ppl_core.ngram.corpus import prepare
from ppl_core.ngram.evaluation import evaluate
from ppl_core.ngram.fields import read_settings
from ppl_web.lab.worker_main import give_way

LARGE = {"order": "5", "smoothing": "modified-kneser-ney", "hold_out": "0.1"}


def _small(path: str, fields: Mapping[str, str]) -> Callable[[], list[bytes]]:
    request = http_request(path, {"test": "This is my cat", **fields}, FRAGMENT)
    return lambda: [renewed(request) for _ in range(100)]


def _engine_alone(text: str) -> Callable[[], float]:
    settings = read_settings(LARGE)
    return lambda: timed(lambda: evaluate(prepare(text, "", settings), settings))


def _latencies(port: int) -> list[float]:
    """Of one student's calculator, who types a hundred times a second for two seconds."""
    times = []
    for _ in range(200):
        probs = {"probs": f"0.5 0.25 0.{random.randint(1, 99_999)}"}
        times.append(seconds_each(port, [http_request("/calculator", probs, FRAGMENT)]))
        time.sleep(0.01)
    return times


def _train_until(stop: Event, port: int, request: bytes, runs: "Synchronized[int]") -> None:
    random.seed()
    while not stop.is_set():
        seconds_each(port, [renewed(request)])
        with runs.get_lock():
            runs.value += 1


@contextmanager
def two_large_runs(port: int, request: bytes) -> Iterator["Synchronized[int]"]:
    """Each is sent again, as a new text, as soon as it is answered. Gives the count of runs.

    The senders are processes, so that their copying never delays the client that is timing.
    """
    stop, runs = multiprocessing.Event(), multiprocessing.Value("i")
    senders = [
        multiprocessing.Process(target=_train_until, args=(stop, port, request, runs))
        for _ in range(2)
    ]
    for sender in senders:
        sender.start()
    try:
        yield runs
    finally:
        stop.set()
        for sender in senders:
            sender.join()
    if any(sender.exitcode for sender in senders):
        raise RuntimeError("A large run failed")


def _sort_for_ever() -> None:
    give_way()
    numbers = np.random.default_rng().integers(2**40, size=10**6)
    while True:
        numbers.take(numbers.argsort())


@contextmanager
def _two_sorts() -> Iterator[None]:
    """They share only the processor with the server, whose caches any large job would empty."""
    with multiprocessing.Pool(2, _sort_for_ever):
        yield


def _under_load(port: int, request: bytes) -> Iterator[Comparison]:
    def latency(percentile: int, meanwhile: Callable[[], AbstractContextManager[object]]) -> float:
        with meanwhile():
            return statistics.quantiles(_latencies(port), n=100)[percentile - 1]

    for percentile, reference, meanwhile, most in (
        (50, "idle server", nullcontext, 1.5),
        (95, "idle server", nullcontext, None),
        (50, "beside two unrelated sorts", _two_sorts, None),
    ):
        name = f"Calculator during two million-word runs, {percentile}th percentile"
        loaded = partial(latency, percentile, partial(two_large_runs, port, request))
        yield Comparison(name, loaded, reference, partial(latency, percentile, meanwhile), most)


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
    yield from _under_load(port, requests["A million words"])
