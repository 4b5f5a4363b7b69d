import gzip
import re
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from ppl_web.remembered import remembered
from tests.serving import ROOT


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
