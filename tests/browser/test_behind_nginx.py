"""The configuration in the hosting page, under a real nginx with TLS and a path prefix."""

import re
import socket
import subprocess
import time
from contextlib import suppress

import pytest
from playwright.sync_api import expect

from tests.classroom.support import printed_link
from tests.serving import ROOT, running

LOCATION = re.search(
    r"```nginx\n(.*?)```", (ROOT / "docs/hosting.md").read_text("utf-8"), re.DOTALL
)[1]
CONFIGURATION = """
daemon off; master_process off; pid nginx.pid; events {{}}
http {{
    access_log off;
    client_body_temp_path .; proxy_temp_path .;
    fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
    server {{
        listen 127.0.0.1:{port} ssl;
        ssl_certificate site.pem; ssl_certificate_key site.key;
        {location}
    }}
}}
"""
CERTIFICATE = "req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -keyout site.key -out site.pem"


@pytest.fixture(scope="module")
def proxied(need, tmp_path_factory):
    nginx, folder = need("nginx"), tmp_path_factory.mktemp("nginx")
    subprocess.run(
        [need("openssl"), *CERTIFICATE.split()], cwd=folder, check=True, capture_output=True
    )
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    origin = f"https://127.0.0.1:{port}"
    with running(folder / "data", "--public-url", f"{origin}/hayra") as hayra:
        location = LOCATION.replace("http://127.0.0.1:8000", hayra.url)
        (folder / "nginx.conf").write_text(CONFIGURATION.format(port=port, location=location))
        with subprocess.Popen([nginx, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as proxy:
            for _ in range(200):
                with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.05)
            yield origin, hayra.process
            proxy.terminate()


def test_links_htmx_cookies_and_sharing_work_under_the_prefix(visit, proxied):
    origin, _ = proxied
    page = visit("/hayra/", url=origin, ignore_https_errors=True)
    page.click(".tools a[href='/hayra/calculator']")
    page.fill("[name=probs]", "1/7")
    expect(page.locator(".headline")).to_have_text("PP=7")
    expect(page).to_have_url(f"{origin}/hayra/calculator?probs=1%2F7")
    page.click(".menu summary")
    page.click("#_share")
    expect(page.locator("#link")).to_have_value(f"{origin}/hayra/calculator?probs=1%2F7")
    page.click("[data-mode=ar]")
    page.goto("/hayra/lessons/flip")
    expect(page.locator("html")).to_have_attribute("lang", "ar")
    assert page.evaluate("document.fonts.ready.then(fonts => fonts.check('1em Naskh', 'ح'))")


def test_a_class_meets_under_the_prefix(visit, proxied):
    origin, process = proxied
    link = printed_link(process)
    assert link.startswith(f"{origin}/hayra/teach/sign-in#")
    teacher = visit(link, url=origin, ignore_https_errors=True)
    teacher.fill("[name=name]", "NLP 101")
    teacher.click("form .primary")
    teacher.check("[value=nth-root]")
    teacher.click("form .primary")
    teacher.click(".notice a")
    student = visit(teacher.input_value("#link"), url=origin, ignore_https_errors=True)
    student.fill("[name=name]", "مريم")
    student.click("form .primary")
    expect(student.locator("#link")).to_have_value(re.compile(f"{origin}/hayra/join/resume#"))
    student.click("#standings a")
    student.fill("#your-root [name=answer]", "500")
    student.click("#your-root button")
    expect(student.locator("[data-saved=yes]")).to_be_visible()
    teacher.click("[href='/hayra/teach/classes/1']")
    expect(teacher.locator("#mistakes")).to_contain_text("Forgot the root")
    for page, path in [(teacher, "/hayra/teach"), (student, "/hayra/")]:
        (cookie,) = page.context.cookies()
        assert (cookie["path"], cookie["secure"], cookie["httpOnly"]) == (path, True, True)
