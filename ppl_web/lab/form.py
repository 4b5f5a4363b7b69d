"""From a request to the lab's fields, and from those to an experiment."""

from collections.abc import Mapping
from urllib.parse import parse_qsl

from flask import request
from werkzeug.exceptions import RequestEntityTooLarge

from ppl_core.errors import Fix, InputError
from ppl_core.ngram.fields import read_settings
from ppl_web.incoming import read_fields
from ppl_web.lab.experiment import Experiment
from ppl_web.lab.texts import MAX_TEXT_MB, MB, Source, Texts, too_large

# Each text's field, and the field that names a stored text to use in its place.
CHOICE_OF = {"train": "corpus", "test": "test_corpus"}
HOLD_OUT = "hold-out"  # a choice of test text
USUAL_SHARE = "10%"
MAX_EDITABLE_BYTES = 100_000  # More would slow the text box, and travel with every keystroke.

SETTINGS = {
    "order": "2",
    "smoothing": "none",
    "tokens": "words",
    "score_end": "1",
    **dict.fromkeys(("count_start", "fold_alef", "fold_ya", "fold_ta_marbuta"), "0"),
    **dict.fromkeys(("k", "discount", "weights", "vocabulary_size", "min_count", "max_words"), ""),
}
"""Each setting's field, with the value that goes without saying."""


def lab_fields() -> dict[str, str]:
    """The request's fields, with those that the pressed button changes."""
    # Escaped for a URL or as JSON, Arabic is three times its size. The rest is for line ends.
    growth = 1.25 if request.mimetype == "multipart/form-data" else 3.5
    request.max_content_length = request.max_form_memory_size = int(growth * MAX_TEXT_MB * MB)
    try:
        fields = read_fields()
    except RequestEntityTooLarge as error:
        raise too_large() from error
    return fields | dict(parse_qsl(fields.pop("change", "")[:2000], keep_blank_values=True))


def uploads() -> dict[str, Source]:
    found = {}
    for name in CHOICE_OF:
        file = request.files.get(f"{name}_file") or request.files.get(name)
        if file and file.filename:
            found[name] = Source.of(file.read(), file.filename[:100])
    return found


def keep_texts(fields: dict[str, str], texts: Texts) -> None:
    """Put a short upload in its text box, and hold a long text, so that it is sent only once."""
    files = uploads()
    for name, choice in CHOICE_OF.items():
        if name not in files and fields.get(choice):
            continue
        source = files.get(name) or Source.of(_typed(fields, name))
        if source.size > MAX_TEXT_MB * MB:
            raise too_large(name)
        if source.size > MAX_EDITABLE_BYTES:
            fields |= {name: "", choice: texts.hold(source)}
        elif name in files:
            fields |= {name: source.read(name), choice: ""}


def holds_out(fields: Mapping[str, str]) -> bool:
    """The form always sends a share, and says whether it is meant. A link just gives one."""
    if "test_corpus" in fields:
        return fields["test_corpus"] == HOLD_OUT
    return bool(fields.get("hold_out", "").strip())


def experiment_of(
    fields: Mapping[str, str], texts: Texts, files: Mapping[str, Source]
) -> Experiment:
    share = (fields.get("hold_out", "").strip() or USUAL_SHARE) if holds_out(fields) else ""
    settings = read_settings(
        {name: fields.get(name, "") for name in SETTINGS} | {"hold_out": share}
    )
    train, test = (files.get(name) or _source(fields, name, texts) for name in CHOICE_OF)
    if train.size + test.size > MAX_TEXT_MB * MB:
        raise too_large("train" if train.size > test.size else "test")
    if not train.size:
        raise InputError("no-training-text", "train")
    if not test.size and not share:
        fix = Fix("hold-out-a-tenth", {"test_corpus": HOLD_OUT, "hold_out": USUAL_SHARE})
        raise InputError("no-test-text", "test", fixes=[fix])
    return Experiment(train, test, settings)


def _source(fields: Mapping[str, str], name: str, texts: Texts) -> Source:
    choice = fields.get(CHOICE_OF[name], "")
    if choice == HOLD_OUT and name == "test":
        return Source.of("")
    return texts.named(choice, name) if choice else Source.of(_typed(fields, name))


def _typed(fields: Mapping[str, str], name: str) -> str:
    """A browser sends each line end as two characters. Looking for one is far quicker than two."""
    text = fields.get(name, "")
    return text.replace("\r\n", "\n") if "\r" in text else text


def telling(fields: Mapping[str, str]) -> dict[str, str]:
    """The fields of an experiment that say something, for its link."""
    said = {}
    for name, choice in CHOICE_OF.items():
        if name == "test" and holds_out(fields):
            said["hold_out"] = fields.get("hold_out", "").strip() or USUAL_SHARE
        elif fields.get(choice):
            said[choice] = fields[choice]
        else:
            said[name] = _typed(fields, name)
    return said | changed_settings(fields)


def changed_settings(fields: Mapping[str, str]) -> dict[str, str]:
    given = {name: fields.get(name, "").strip() for name in SETTINGS}
    return {name: value for name, value in given.items() if value not in ("", SETTINGS[name])}
