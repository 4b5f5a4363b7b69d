import gc
import random
import tracemalloc
from io import BytesIO
from urllib.parse import parse_qsl

import pytest
from werkzeug.exceptions import RequestEntityTooLarge

from ppl_web import bodies

FORM = "application/x-www-form-urlencoded"


def request_with(data):
    return bodies.InMemoryRequest.from_values(method="POST", data=data, content_type=FORM)


@pytest.mark.parametrize("seed", range(5))
def test_a_form_is_decoded_as_the_standard_library_does(monkeypatch, seed):
    monkeypatch.setattr(bodies, "_BLOCK", 7)
    generator = random.Random(seed)
    pieces = [
        "%D8%A3",
        "%25",
        "%5c",
        "%",
        "%4",
        "%zz",
        "+",
        "%2B",
        "\\",
        "\\n",
        "\n",
        "a",
        "=",
        "&",
    ]
    for _ in range(300):
        body = "".join(generator.choices([*pieces, "ب"], k=30))
        found = request_with(body.encode()).form.items(multi=True)
        assert sorted(found) == sorted(parse_qsl(body, keep_blank_values=True))


def test_a_form_of_too_many_fields_is_refused():
    assert len(request_with("a=1&" * 999 + "a=1").form.getlist("a")) == 1000
    with pytest.raises(RequestEntityTooLarge):
        request_with("a=1&" * 2000).form.get("a")


def test_a_large_upload_stays_in_memory():
    data = {"file": (BytesIO(b"a" * 2**21), "large.txt")}
    request = bodies.InMemoryRequest.from_values(method="POST", data=data)
    assert type(request.files["file"].stream) is BytesIO


def test_large_refused_forms_do_not_pile_up(client):
    def held_after(count):
        for _ in range(count):
            form = {"probs": "?" * 2**21}
            assert (
                client.post("/calculator", data=form, headers={"HX-Request": "true"}).status_code
                >= 400
            )
        return tracemalloc.get_traced_memory()[0]

    held_after(1)
    gc.disable()
    tracemalloc.start()
    try:
        assert held_after(5) < 3 * 2**21
    finally:
        tracemalloc.stop()
        gc.enable()
