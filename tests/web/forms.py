"""The forms of a page, as a browser would find them."""

from dataclasses import dataclass, field
from html.parser import HTMLParser

_CONTROLS = ("input", "textarea", "select", "button")


@dataclass
class Form:
    actions: list[str]
    """Where it or any of its buttons sends it. The empty string is the page itself."""
    offers: dict[str, list[str]] = field(default_factory=dict)
    """The values that each field offers."""
    buttons: set[str] = field(default_factory=set)
    """The fields that are sent only when pressed."""


class _Parser(HTMLParser):
    def __init__(self):
        super().__init__()
        self.forms, self.values = [Form([""])], []

    def handle_starttag(self, tag, attrs):
        attrs, form = dict(attrs), self.forms[-1]
        if tag == "form":
            self.forms.append(Form([attrs.get("action", "")]))
        if "formaction" in attrs:
            form.actions.append(attrs["formaction"])
        if tag in _CONTROLS:
            self.values = form.offers.setdefault(attrs["name"], []) if "name" in attrs else []
        if tag == "button" and "name" in attrs:
            form.buttons.add(attrs["name"])
        if tag in (*_CONTROLS, "option") and attrs.get("value") is not None:
            self.values.append(attrs["value"])

    def handle_data(self, data):
        if self.lasttag == "textarea" and not self.values:
            self.values.append(data.strip())


def forms_of(html):
    parser = _Parser()
    parser.feed(html)
    return [form for form in parser.forms if form.offers]
