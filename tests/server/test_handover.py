"""Whichever process answers a request, the reply is that of the plain Flask app."""

import json
import random
import select
import signal
import socket
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from types import SimpleNamespace
from urllib.parse import urlencode

import pytest
from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from ppl_web.classroom.store.file import NAME
from ppl_web.serving.front import MAX_QUICK_BYTES
from ppl_web.serving.wsgi import environ_of
from tests.classroom.support import LESSON, open_class, printed_link, rows
from tests.lab.support import CAT, Form, long_text, upload
from tests.server.support import FORM, ask, head, opened, status_on
from tests.serving import running
from tests.web import test_figures

JSON = {"Content-Type": "application/json"}
BOOK = {"train": long_text(sentences=40_000), "hold_out": "0.1", "smoothing": "kneser-ney"}
VALUES = {"probs": "٠٫٥ ٠٫٢٥\n" * 30_000}
BOUNDARY, FILE = encode_multipart(
    {"file": FileStorage(*upload(VALUES["probs"], "ق.txt", "utf-16"))}
)

REQUESTS = {
    "lesson": ("GET", f"{LESSON}?lang=ar", None, {}),
    "head": ("HEAD", "/calculator?probs=0.5", None, {}),
    "cookie": ("GET", "/calculator", None, {"Cookie": "other=1; lang=ar"}),
    "arabic path": ("GET", "/%D8%AD%FF?q=%D8%AD", None, {}),
    "method": ("DELETE", "/calculator", None, {}),
    "no body": ("POST", "/api/perplexity?probs=0.5", None, {}),
    "redirect": ("POST", "/calculator", "probs=0.5", FORM),
    "refusal": ("POST", "/calculator", "probs=2", FORM | {"HX-Request": "true"}),
    "long query": ("GET", f"/api/perplexity?probs={'0.5+' * 4000}", None, {}),
    "long form": ("POST", "/api/perplexity", urlencode(VALUES), FORM),
    "long file": (
        *("POST", "/api/perplexity", FILE),
        {"Content-Type": f'multipart/form-data; boundary="{BOUNDARY}"'},
    ),
    "book": ("POST", "/api/ngram", json.dumps(BOOK), JSON),
    "heavy question": ("POST", "/lab/tokens.csv", urlencode(CAT), FORM),
    "worksheet": ("GET", "/worksheet/moodle?seed=1&families=total&count=50", None, {}),
    "classroom": ("GET", "/teach", None, {}),
}


@pytest.mark.parametrize("name", REQUESTS)
def test_the_server_replies_as_the_app_does(server, client, name):
    method, path, body, headers = REQUESTS[name]
    plain = client.application.test_client(use_cookies=False)
    expected = plain.open(path, method=method, data=body, headers=headers)
    found = ask(server, method, path, body, headers)
    assert (found.status, found.data) == (expected.status_code, expected.data)
    for header, value in expected.headers.items():
        assert set(found.getheader(header).split(", ")) == set(value.split(", "))


@pytest.mark.parametrize("count", [2, 200_000])
def test_a_body_may_come_in_chunks(server, count):
    chunks = [b"probs=", *[b"0.5+" * (count // 2)] * 2]
    reply = json.loads(ask(server, "POST", "/api/perplexity", chunks, FORM).data)
    assert (reply["n"], reply["exact"]) == (count, "2")


@pytest.mark.parametrize("count", [2, 2000])
def test_a_query_may_hold_arabic_as_curl_sends_it(server, count):
    sent = f"GET /api/perplexity?probs={'٠٫٥+' * count} HTTP/1.0\r\n\r\n"
    with opened(server, sent.encode()) as connection, connection.makefile("rb") as reply:
        found = json.loads(reply.read().partition(b"\r\n\r\n")[2])
    assert (found["n"], found["exact"]) == (count, "2")


@pytest.mark.parametrize(
    "length", ["9\r\nContent-Length: 9", "9".zfill(5000)], ids=["repeated", "padded"]
)
def test_an_oddly_written_length_is_read(server, length):
    with opened(server, head("/api/perplexity", length) + b"probs=0.5") as connection:
        assert status_on(connection) == 200


def test_requests_handed_over_together_each_get_their_own_reply(server):
    def counted(count):
        reply = ask(server, "POST", "/api/perplexity", "probs=" + "0.5+" * count, FORM)
        return json.loads(reply.data)["n"]

    counts = random.Random(7).sample(range(1000, 150_000), 40)
    with ThreadPoolExecutor(len(counts)) as senders:
        assert list(senders.map(counted, counts)) == counts


def test_a_held_text_is_known_on_every_connection_even_beside_a_bad_setting(server):
    page = ask(server, "POST", "/lab", urlencode(BOOK | {"order": "9"}), FORM)
    fields = Form(page.data.decode()).fields | {"order": "9"}
    assert fields["corpus"].startswith("held:")
    for _ in range(8):
        page = ask(server, "POST", "/lab", urlencode(fields), FORM)
        assert (page.status, Form(page.data.decode()).fields["corpus"]) == (422, fields["corpus"])
    assert ask(server, "POST", "/api/ngram", urlencode(fields | {"order": 2}), FORM).status == 200


@pytest.mark.parametrize("path", ["/calculator", "/lab"])
def test_too_long_a_body_is_refused_before_it_is_sent(server, path):
    with opened(server, head(path, 10**9)) as connection:
        assert status_on(connection) == 413


def test_stalled_uploads_and_idle_connections_block_nobody(server):
    stalled = [head("/calculator", length) + b"probs=0.5" for length in (100, 10**6)]
    with ExitStack() as held:
        for sent in [*stalled, b"", b""] * 100:
            held.enter_context(opened(server, sent))
        assert ask(server, "GET", "/calculator?probs=0.5").status == 200
        assert ask(server, "GET", "/teach").status == 401


def test_an_answer_that_was_cut_off_is_not_saved(tmp_path):
    with running(tmp_path) as (url, process):
        _, (student,) = open_class(url, printed_link(process), 1)
        cookie = student.cookies.output([], "Cookie:")
        for padding in (0, 10**4, 10**6):
            body = b"pad=%b&block=your-root&answer=347" % (b"a" * padding)
            with opened(url, head(LESSON, len(body), cookie) + body[:-1]) as connection:
                connection.shutdown(socket.SHUT_WR)
                assert b" 200 " not in connection.recv(16)
        with opened(url, head(LESSON, len(body), cookie) + body) as connection:
            assert status_on(connection) == 200
    assert rows(tmp_path, "SELECT given FROM answers") == [('"347"',)]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot pause a process")
def test_quick_requests_are_answered_while_the_back_is_held_up(tmp_path):
    longest = "probs=0.5".ljust(MAX_QUICK_BYTES, "+")
    quick = [LESSON, f"/lab?{urlencode(CAT)}", "/practice?family=total&level=1&seed=1&answer=2"]
    with running(tmp_path) as (url, process):
        _, (student,) = open_class(url, printed_link(process), 1)
        process.send_signal(signal.SIGSTOP)
        longer = opened(url, head("/api/perplexity", len(longest) + 1) + f"{longest}+".encode())
        try:
            assert {ask(url, "GET", path).status for path in quick} == {200}
            assert ask(url, "POST", "/api/perplexity", longest, FORM).status == 200
            assert student.send(url, "/join/room?state=0").status == 200
            assert select.select([longer], [], [], 0)[0] == []
        finally:
            process.send_signal(signal.SIGCONT)
        with longer:
            assert status_on(longer) == 200


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot pause a process")
def test_an_instructors_plot_of_many_models_is_drawn_at_the_back(tmp_path):
    figure = test_figures.SOUND | {
        "control": "{label: '1', min: 1, max: 13, value: 1}\n"
        "      m: {label: '1', min: 1, max: 20, value: 1}",
        "example": "{ngram: 2, train: a b, test: b a, smoothing: add-k, k: '@k/@m'}",
        "chart": "{type: plot, along: k, series: [{label: '1', value: x}]}",
    }
    with running(tmp_path / "data", "--lessons", tmp_path) as (url, process):
        (tmp_path / "own.yaml").write_text(test_figures.LESSON.format(**figure), "utf-8")
        process.send_signal(signal.SIGSTOP)
        with opened(url, b"GET /lessons/own HTTP/1.0\r\n\r\n") as waiting:
            try:
                assert {ask(url, "GET", LESSON).status for _ in range(8)} == {200}
                assert select.select([waiting], [], [], 0)[0] == []
            finally:
                process.send_signal(signal.SIGCONT)
            assert status_on(waiting) == 200


def test_no_front_reads_the_database_of_a_newer_hayra(tmp_path):
    with running(tmp_path) as (url, process):
        _, (student,) = open_class(url, printed_link(process), 1)
    with closing(sqlite3.connect(tmp_path / NAME)) as database:
        database.execute("PRAGMA user_version = 99")
    with running(tmp_path) as (url, _):
        headers = {"Cookie": student.cookies.output([], ""), "HX-Request": "true"}
        assert ask(url, "GET", "/join/room?state=0", None, headers).status == 503


def test_every_front_sees_the_rooms_question_and_a_removal_at_once(tmp_path):
    with running(tmp_path) as (url, process):
        teacher, (student,) = open_class(url, printed_link(process), 1)

        def checks():
            return [student.send(url, "/join/room?state=0") for _ in range(8)]

        assert {(each.status, each.text) for each in checks()} == {(200, "")}
        teacher.send(url, "/teach/classes/1/ask", {"source": "nth-root/your-root"})
        assert all('name="answer"' in each.text for each in checks())
        token = student.cookies.output([], "")
        student.send(url, "/join/leave", {})
        headers = {"Cookie": token, "HX-Request": "true"}
        assert {ask(url, "GET", "/join/room?state=0", None, headers).status for _ in range(8)} == {
            401
        }


def test_the_environ_joins_repeated_headers_and_reads_ipv6():
    sent = [("cookie", "a=1"), ("cookie", "b=2"), ("accept", "x"), ("accept", "y")]
    scope = SimpleNamespace(
        headers=SimpleNamespace(items=lambda: sent),
        server="[::]:80",
        client="[2001:db8::1]:4000",
        authority="example.edu",
        method="GET",
        scheme="http",
        path="/",
        query_string="",
    )
    names = ("HTTP_COOKIE", "HTTP_ACCEPT", "REMOTE_ADDR", "HTTP_HOST")
    assert list(map(environ_of(scope).get, names)) == [
        "a=1;b=2",
        "x,y",
        "2001:db8::1",
        "example.edu",
    ]
