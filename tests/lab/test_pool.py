import os
import re
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import urlencode
from urllib.request import urlopen

import pytest

from ppl_core.errors import InputError
from ppl_core.ngram.settings import Settings
from ppl_web.lab.experiment import Experiment
from ppl_web.lab.laboratory import Laboratory
from ppl_web.lab.memory import Memory
from ppl_web.lab.pool import Limits, Waiting
from ppl_web.lab.questions import Result
from ppl_web.lab.texts import MB, Source
from ppl_web.lab.worker_main import MAX_PROCESS_BYTES
from tests.lab.probes import Endless, Greedy, Inside
from tests.lab.support import CAT, long_text
from tests.markup import text_of
from tests.serving import ROOT, wait_for

TEXT = long_text()
LARGE = Experiment(Source.of(TEXT), Source.of("w1 w2"), Settings())
ONE_WORKER = (30 * MB,)


def eventually(condition):
    for _ in range(1200):
        if result := condition():
            return result
        time.sleep(0.05)
    raise TimeoutError


@pytest.fixture
def make_laboratory():
    made = []

    def make(**limits):
        made.append(Laboratory(None, Limits(**limits)))
        return made[-1]

    yield make
    for laboratory in made:
        laboratory.pool._queue.clear()
        for worker in laboratory.pool.workers:
            worker._kill()


def test_a_worker_is_apart_gives_way_keeps_its_counts_and_has_no_web_app(make_laboratory):
    laboratory = make_laboratory()
    process, corpus, priority, has_flask = laboratory.answer(LARGE, Inside())
    assert (process != os.getpid(), priority in (19, None), has_flask) == (True, True, False)
    smoothed = Experiment(LARGE.train, LARGE.test, Settings(smoothing="add-k"))
    assert laboratory.answer(smoothed, Inside())[:2] == (process, corpus)


def test_the_time_limit_ends_the_process_even_if_it_never_reports(make_laboratory):
    laboratory = make_laboratory(workers=ONE_WORKER, seconds=1)
    laboratory.ask(LARGE, Endless(), "a", 0)
    process = eventually(lambda: laboratory.pool.workers[0].process)
    with pytest.raises(InputError, match="run-too-slow"):
        laboratory.answer(LARGE, Endless())
    assert process.poll() is not None


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces the cap")
def test_a_job_that_needs_too_much_memory_is_refused(make_laboratory):
    laboratory = make_laboratory(workers=ONE_WORKER)
    assert laboratory.answer(LARGE, Greedy(MAX_PROCESS_BYTES // 2)) == MAX_PROCESS_BYTES // 2
    with pytest.raises(InputError, match="run-too-large"):
        laboratory.answer(LARGE, Greedy(MAX_PROCESS_BYTES))
    assert laboratory.answer(LARGE, Greedy(1)) == 1


def test_a_worker_that_dies_is_explained_and_replaced(make_laboratory):
    laboratory = make_laboratory(workers=ONE_WORKER)
    eventually(lambda: laboratory.ask(LARGE, Endless(), "a", 0) == Waiting(0, "scoring", 0.5))
    laboratory.pool.workers[0].process.kill()
    with pytest.raises(InputError, match="run-failed"):
        laboratory.answer(LARGE, Endless())
    assert laboratory.answer(LARGE, Result()).score.n == 3


def test_the_queue_shares_replaces_and_fills(make_laboratory):
    laboratory = make_laboratory(workers=ONE_WORKER, waiting_jobs=2)

    def place(name, asker):
        return laboratory.ask(LARGE, Endless(name), asker, 0).place

    assert [place("1", "a"), place("2", "b"), place("2", "c"), place("3", "d")] == [0, 1, 1, 2]
    assert [place(str(key), "d") for key in range(4, 9)] == [2] * 5
    with pytest.raises(InputError, match="queue-full"):
        place("9", "e")


def test_the_queue_is_bounded_in_bytes(make_laboratory):
    laboratory = make_laboratory(workers=ONE_WORKER, waiting_bytes=LARGE.size)
    laboratory.ask(LARGE, Endless("1"), "a", 0)
    laboratory.ask(LARGE, Endless("2"), "b", 0)
    with pytest.raises(InputError, match="queue-full"):
        laboratory.ask(LARGE, Endless("3"), "c", 0)


def test_work_that_nobody_wants_any_more_is_stopped(make_laboratory):
    laboratory = make_laboratory(workers=ONE_WORKER)
    laboratory.ask(LARGE, Endless(reports=True), "a", 0)
    assert laboratory.ask(LARGE, Result(), "a", 60).score.n == 3


def test_a_medium_text_does_not_wait_behind_books(make_laboratory):
    laboratory = make_laboratory()
    book = Experiment(Source.of(TEXT * 8), LARGE.test, Settings())
    assert [laboratory.ask(book, Endless(name), name, 0).place for name in "abc"] == [0, 0, 1]
    assert laboratory.answer(LARGE, Result()).score.n == 3


def test_progress_and_a_full_queue_on_the_page_and_in_the_api(make_client, make_laboratory):
    client, laboratory = make_client(), make_laboratory(workers=ONE_WORKER, waiting_jobs=1)
    client.application.extensions["laboratory"] = laboratory
    laboratory.ask(LARGE, Endless(), "a", 0)
    waiting = client.post("/lab", data=CAT | {"train": TEXT})
    assert "<progress" in waiting.text
    assert "place in the queue is 1" in text_of(waiting)
    for path in ("/lab", "/lab/tokens.csv", "/api/ngram"):
        full = client.post(path, data={"train": TEXT, "test": "w3"})
        assert (full.status_code, "queue for large runs is full" in full.text) == (503, True)
        assert "Retry-After" in full.headers
    assert client.post("/api/ngram", json=CAT).status_code == 200


def test_memory_is_bounded_and_drops_the_least_recently_used():
    memory = Memory(3 * MB)
    for key in "ab":
        memory.put(key, key, MB)
    memory.get("a")
    memory.put("c", "c", MB)
    memory.put("d", "d", 4 * MB)
    assert [memory.get(key) for key in "abcd"] == ["a", None, "c", None]
    assert memory.size <= 3 * MB


def test_memory_forgets_without_being_asked():
    memory = Memory(MB, lifetime=0.05)
    for key in "ab":
        memory.put(key, key, 1)
        eventually(lambda: memory.size == 0)
        assert memory.get(key) is None


def descendants(pid):
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    children = [int(child) for file in lists for child in file.read_text().split()]
    return children + [each for child in children for each in descendants(child)]


def command_of(pid):
    """Empty once the process has ended."""
    try:
        return Path(f"/proc/{pid}/cmdline").read_text()
    except OSError:
        return ""


@pytest.mark.skipif(sys.platform != "linux", reason="It reads the processes from /proc")
@pytest.mark.parametrize(
    ("command", "ending"),
    [("app.py", "ctrl-c"), ("-m ppl_web serve", "kill"), ("-m flask run", "kill")],
)
def test_workers_run_under_each_server_and_end_with_it(tmp_path, command, ending):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with subprocess.Popen(
        [sys.executable, *command.split(), "--port", str(port)],
        cwd=ROOT,
        env=os.environ | {"HAYRA_DATA": str(tmp_path)},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        process_group=0,
    ) as server:
        try:
            wait_for(url := f"http://127.0.0.1:{port}")
            body = urlencode({"train": TEXT, "test": "w1 w2"}).encode()
            with urlopen(f"{url}/api/ngram", body) as reply:
                assert re.search(rb'"n": ?3', reply.read())
            family = descendants(server.pid)
            assert any("worker_main" in command_of(pid) for pid in family)
            if ending == "ctrl-c":
                os.killpg(server.pid, signal.SIGINT)
            else:
                server.kill()
            eventually(lambda: not any(map(command_of, family)))
            assert b"Traceback" not in server.stdout.read()
        finally:
            server.terminate()
