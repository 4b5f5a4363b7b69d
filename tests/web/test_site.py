import gzip
import re
import signal
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from urllib.error import URLError
from urllib.parse import urlsplit
from urllib.request import urlopen

import pytest

from ppl_web.remembered import remembered
from tests.serving import ROOT, running

STALLED_UPLOAD = (
    b"POST /calculator HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9000\r\n"
    b"Content-Type: application/x-www-form-urlencoded\r\n\r\nprobs=0.5"
)


def test_a_page_can_be_framed_only_when_embedded(client):
    policy = client.get("/lessons/flip").headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "frame-ancestors 'none'" in policy
    embedded = client.get("/lessons/flip?embed=1")
    assert "frame-ancestors" not in embedded.headers["Content-Security-Policy"]
    assert "site-header" not in embedded.text


def test_links_carry_the_language_and_the_path_prefix(client):
    html = client.get("/lessons/flip?lang=ar", base_url="http://localhost/course").text
    links = re.findall(r'(?:href|action|src|hx-get|hx-post)="(/[^"]*)"', html)
    assert "/course/lessons/nth-root?lang=ar" in links
    assert all(link.startswith("/course/") for link in links)


def test_static_files_are_compressed_and_cached_by_content(client):
    address = re.search(r'href="([^"]+\.css)"', client.get("/").text)[1]
    response = client.get(address, headers={"Accept-Encoding": "gzip"})
    assert b"@font-face" in gzip.decompress(response.data)
    assert "immutable" in response.headers["Cache-Control"]
    assert (
        client.get(address, headers={"If-None-Match": response.headers["ETag"]}).status_code == 304
    )


def test_a_fragment_is_compressed(client):
    plain = client.get("/calculator")
    zipped = client.get("/calculator", headers={"Accept-Encoding": "gzip"})
    assert gzip.decompress(zipped.data) == plain.data


@pytest.mark.parametrize("path", ["/nowhere", "/lessons/nowhere", "/static/x/../../app.py"])
def test_a_missing_page_is_explained_in_both_languages(client, path):
    response = client.get(path)
    assert response.status_code == 404
    assert "no page at this address" in response.text
    assert "لا توجد صفحة" in response.text


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGINT to send")
def test_a_busy_port_is_explained_and_ctrl_c_stops_the_server(tmp_path):
    with running(tmp_path) as first:
        assert first.url.startswith("http://127.0.0.1:")
        command = [sys.executable, "app.py", "--port", first.url.rpartition(":")[2]]
        second = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60)
        assert (second.returncode, "already in use" in second.stderr) == (1, True)
        first.process.send_signal(signal.SIGINT)
        assert first.process.wait(timeout=30) == 0


def test_stalled_uploads_and_idle_connections_block_nobody(server):
    address = urlsplit(server)
    with ExitStack() as held:
        for number in range(200):
            connection = held.enter_context(
                socket.create_connection((address.hostname, address.port))
            )
            if number % 2:
                connection.sendall(STALLED_UPLOAD)
        with urlopen(f"{server}/calculator?probs=0.5", timeout=30) as response:
            assert response.status == 200


def test_a_killed_server_leaves_no_worker_behind(tmp_path):
    with running(tmp_path) as started:
        started.process.kill()
        started.process.communicate(timeout=30)
        with pytest.raises((URLError, ConnectionError)):
            urlopen(started.url)


def test_a_page_that_a_class_opens_at_once_is_drawn_once(make_client):
    app, drawn = make_client().application, []

    @remembered
    def slow(course):
        drawn.append(course)
        time.sleep(0.05)
        return "drawn", 200

    app.add_url_rule("/slow", view_func=slow)
    app.extensions["library"].course()
    with ThreadPoolExecutor(20) as students:
        bodies = set(students.map(lambda _: app.test_client().get("/slow").text, range(20)))
    assert (bodies, len(drawn)) == ({"drawn"}, 1)


def test_the_core_imports_nothing_of_the_web():
    web = re.compile(
        r"^\s*(from|import) (ppl_web|flask|werkzeug|jinja2|markupsafe)\b", re.MULTILINE
    )
    files = list(ROOT.glob("ppl_core/**/*.py"))
    assert files
    assert [file.name for file in files if web.search(file.read_text("utf-8"))] == []


def test_a_refused_method_names_those_allowed(client):
    response = client.post("/cheat-card")
    assert (response.status_code, "GET" in response.allow) == (405, True)
