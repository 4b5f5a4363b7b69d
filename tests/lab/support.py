"""What the lab's tests share."""

from html.parser import HTMLParser
from io import BytesIO

from tests.ngram.support import FOUR_SENTENCES, as_text, random_sentences

CAT = {"train": FOUR_SENTENCES, "test": "This is my cat"}
FRAGMENT = {"HX-Request": "true"}


def long_text(seed=1, sentences=12_000):
    """Too long for the request, and by default too long for a text box."""
    return as_text(random_sentences(seed, sentences, 500))


def upload(text, name="mine.txt", encoding="utf-8"):
    return BytesIO(text.encode(encoding)), name


class Form(HTMLParser):
    """The fields that a browser would send from a page, and each button's `change`."""

    def __init__(self, html):
        super().__init__()
        self.fields, self.changes, self._select, self._area = {}, [], None, None
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        name, kind = attrs.get("name"), attrs.get("type")
        if tag == "input" and kind != "file":
            if kind not in ("checkbox", "radio") or "checked" in attrs:
                self.fields.setdefault(name, attrs["value"])
        elif tag == "select":
            self._select = name
        elif tag == "option" and ("selected" in attrs or self._select not in self.fields):
            self.fields[self._select] = attrs["value"]
        elif tag == "textarea":
            self._area = name
        elif name == "change":
            self.changes.append(attrs["value"])

    def handle_data(self, data):
        if self._area:
            self.fields[self._area], self._area = data.removeprefix("\n"), None


def settled(client, fields):
    """Post the form, and press "Check again" until the work is done."""
    for _ in range(100):
        response = client.post("/lab", data=fields, follow_redirects=True)
        if "<progress" not in response.text:
            return response
        fields = Form(response.text).fields
    raise TimeoutError
