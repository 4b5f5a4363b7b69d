import os
import re
import shutil

import pytest
from flask.testing import FlaskClient

from ppl_web.factory import create_app
from ppl_web.page import Page, current_page, shown_as
from ppl_web.settings import Settings
from tests.markup import problems
from tests.serving import running


class InspectingClient(FlaskClient):
    def open(self, *args, **kwargs):
        with shown_as(Page()):
            response = super().open(*args, **kwargs)
            direction = "rtl" if current_page().mode == "ar" else "ltr"
        if response.mimetype == "text/html" and response.status_code not in range(300, 400):
            compressed = "Content-Encoding" in response.headers
            assert ([] if compressed else problems(response.text, direction)) == []
        return response


@pytest.fixture(scope="session")
def make_client(tmp_path_factory):
    def make(**settings):
        app = create_app(Settings(**{"data": tmp_path_factory.mktemp("data"), **settings}))
        app.testing = True
        app.test_client_class = InspectingClient
        return app.test_client()

    return make


@pytest.fixture(scope="session")
def client(make_client):
    return make_client()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with running(tmp_path_factory.mktemp("data")) as started:
        yield started.url


@pytest.fixture(scope="session")
def need():
    """The path of a program. Without it a test is skipped, except under CI, where it fails."""

    def find(*names):
        path = next(filter(None, map(shutil.which, names)), None)
        if path is None:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[0]} is not on PATH")
        return path

    return find


@pytest.fixture(scope="session")
def browser(need):
    from playwright.sync_api import sync_playwright

    path = need("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def visit(browser, server):
    """Open a path in a fresh browser. A script error or a blocked resource fails the test."""
    contexts, complaints = [], []

    def complain(message):
        if message.type == "error" and not re.search("Failed to (load|fetch)", message.text):
            complaints.append(message.text)

    def open_page(path, width=1280, url=server, **options):
        size = {"width": width, "height": 800}
        contexts.append(browser.new_context(base_url=url, viewport=size, **options))
        page = contexts[-1].new_page()
        page.on("console", complain)
        page.on("pageerror", complaints.append)
        page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not complaints
