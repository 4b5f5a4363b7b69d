import html
import re
from types import SimpleNamespace

import pytest

from ppl_web import addresses
from ppl_web.settings import Settings
from tests.markup import text_of


def boxes(response):
    return [html.unescape(text) for text in re.findall(r"readonly>(.*?)</textarea>", response.text)]


def test_a_block_has_a_link_a_snippet_and_a_code(make_client):
    client = make_client(public_url="https://example.edu/hayra/")
    response = client.get("/hayra/share", query_string={"to": "/lessons/flip#curve", "lang": "ar"})
    link, snippet = boxes(response)
    assert link == "https://example.edu/hayra/lessons/flip?lang=ar#curve"
    assert '<div class="qr"' in response.text
    framed = html.unescape(re.search(r'src="https://example.edu([^"]+)"', snippet)[1])
    assert re.findall(r'<section class="block[^"]*" id="([^"]+)"', client.get(framed).text) == [
        "curve"
    ]


def test_a_filled_in_calculator_keeps_its_fields(client):
    to = re.search(r'id="_share" href="([^"]+)"', client.get("/calculator?probs=1/2+25%25").text)[1]
    assert boxes(client.get(html.unescape(to)))[0].endswith("/calculator?probs=1%2F2+25%25")


def test_loopback_is_called_useless_to_a_class(client):
    assert "Only this computer" in text_of(client.get("/share?to=/"))
    by_name = client.get("/share?to=/", base_url="http://laptop.test:8000")
    assert "Only this computer" not in text_of(by_name)
    assert boxes(by_name)[0] == "http://laptop.test:8000/"


def test_localhost_gives_way_to_the_network_address(make_client, monkeypatch):
    found = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth0": "169.254.3.3",
        "wlan0": "192.0.2.7",
    }
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in found.items()
    ]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: adapters)
    response = make_client(host="0.0.0.0", port=8123).get("/share?to=/cards")
    assert boxes(response)[0] == "http://192.0.2.7:8123/cards"


@pytest.mark.parametrize(
    "to", ["//example.org", "https://example.org", "/a\\b", "@example.org", '/#"']
)
def test_only_this_site_can_be_shared(client, to):
    assert client.get("/share", query_string={"to": to}).status_code == 404


def test_a_link_too_long_for_a_code_says_so(client):
    response = client.get("/share", query_string={"to": "/calculator?probs=" + "0.5+" * 900})
    assert "too long for a QR code" in text_of(response)


@pytest.mark.parametrize("url", ["example.edu", "ftp://example.edu", "https://example.edu/?x=1"])
def test_a_public_url_must_be_one(url):
    with pytest.raises(ValueError, match="must look like"):
        Settings(public_url=url)


@pytest.mark.parametrize(
    "to", ["/calculator?probs=0.5&probs=0.25", "/compare?a=", "/worksheet?families=&count=3"]
)
def test_blank_and_repeated_fields_are_shared_as_they_are(client, to):
    assert boxes(client.get("/share", query_string={"to": to}))[0].endswith(to)
