"""What must hold of any HTML that Hayra sends. The `client` fixture checks every response."""

import re
from collections import Counter
from html.parser import HTMLParser

VOID = {"meta", "link", "input", "br", "hr", "img", "col"}
ISOLATING = {"bdi", "math", "svg", "textarea", "option", "title", "script"}


class Inspection(HTMLParser):
    def __init__(self, html, direction):
        super().__init__()
        self.directions = [direction]
        self.problems, self.ids, self.texts = [], Counter(), []
        self.feed(html)
        self.problems += [f"duplicate id {name}" for name, n in self.ids.items() if n > 1]

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        self.ids.update(filter(None, [attrs.get("id")]))
        if "style" in attrs or any(name.startswith(("on", "hx-on")) for name in attrs):
            self.problems.append(f"<{tag}> has an inline style or script")
        loaded = attrs.get("src") or (attrs.get("href") if tag == "link" else "") or ""
        if re.match(r"(\w+:)?//", loaded):
            self.problems.append(f"{loaded} is on another host")
        if tag not in VOID:
            inherited = "isolated" if tag in ISOLATING else self.directions[-1]
            self.directions.append(attrs.get("dir", inherited))

    def handle_endtag(self, tag):
        if tag not in VOID:
            self.directions.pop()

    def handle_data(self, data):
        self.texts.append(data)
        if self.directions[-1] == "rtl" and re.search(r"[A-Za-z0-9=<>→×≈]", data):
            self.problems.append(f"bare in right-to-left text: {data.strip()!r}")


def problems(html, direction="ltr"):
    return Inspection(html, direction).problems


def text_of(response):
    """What a reader sees, with one space wherever there was any."""
    return " ".join("".join(Inspection(response.text, "ltr").texts).split())
