"""An example that trains an n-gram model. It runs within the request, so its texts are short."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import lru_cache

from ppl_core.calculator import read_choice
from ppl_core.errors import InputError, TooLargeError
from ppl_core.ngram import tables
from ppl_core.ngram.corpus import Corpus, prepare
from ppl_core.ngram.evaluation import Run, evaluate
from ppl_core.ngram.fields import read_settings
from ppl_core.ngram.settings import Preparation, Settings
from ppl_core.ngram.text import MARKERS, START
from ppl_core.ngram.tokenizer import tokenize
from ppl_core.ngram.working import Working, workings
from ppl_core.reading.numbers import read_number
from ppl_core.reading.text import excerpt
from ppl_web.lab.form import SETTINGS, changed_settings
from ppl_web.lab.questions import MAX_EXACT_TOKENS
from ppl_web.lab.texts import Texts

MAX_CHARACTERS = 20_000  # the training and test text together
KEYS = ("corpus", "train", "test", "hold_out", "score", "after")
KEYS_AND_SETTINGS = (*KEYS, *(name for name in SETTINGS if name != "order"))

_LONGEST_LINKED_TEXT = 500


@dataclass(frozen=True)
class Trial:
    """An experiment as its fields state it. It is light, and its run is kept only for a while."""

    train: str
    test: str
    settings: Settings
    on_training_text: bool
    after: str
    lab_fields: Mapping[str, str] = field(compare=False)

    @classmethod
    def read(cls, typed: Mapping[str, str]) -> "Trial":
        fields = {**typed, "order": typed["ngram"]}
        # Adding nothing is no smoothing, which lets a slider for k start from the problem.
        if "k" in fields and not read_number(fields["k"], "k"):
            fields |= {"k": "", "smoothing": "none"}
        name, own, test = (fields.get(key, "").strip() for key in ("corpus", "train", "test"))
        train = f"{_sample(name) if name else ''}\n{own}".strip()
        if len(train) + len(test) > MAX_CHARACTERS:
            longer = "train" if len(train) > len(test) else "test"
            raise TooLargeError("example-too-long", longer, limit=MAX_CHARACTERS)
        if not train:
            raise InputError("example-needs-training", "train")
        share = fields.get("hold_out", "").strip()
        if not test and not share:
            raise InputError("example-needs-test", "test")
        score = read_choice(fields.get("score", ""), "score", ("test", "train"))
        named = not own and len(train) > _LONGEST_LINKED_TEXT
        link = {"corpus": name} if named else {"train": train}
        link |= {"hold_out": share} if share else {"test": test}
        settings, after = read_settings(fields), fields.get("after", "").strip()
        return cls(train, test, settings, score == "train", after, link | changed_settings(fields))

    @property
    def run(self) -> Run:
        return _scored(self)[0]

    @property
    def workings(self) -> list[Working]:
        """Of every token, or of none if the text is long."""
        return _scored(self)[1]

    def row_after(self) -> tables.Table:
        """Every token of the vocabulary, after the history that the example names."""
        return _row_after(self)

    def values(self) -> dict[str, object]:
        run = self.run
        found: dict[str, object] = {
            "v": run.model.vocabulary_size,
            "unknown": run.unknown,
            "zeros": run.zeros,
            "distinct": run.model.counts.distinct(self.settings.order),
        }
        if self.after:
            [row] = self.row_after().rows
            unseen = (
                p for count, p in zip(row.counts, row.probabilities, strict=True) if not count
            )
            found["moved"] = sum(unseen, Fraction(0))
        return found


@lru_cache(maxsize=8)
def _sample(name: str) -> str:
    samples = Texts(None).corpora()
    if name not in samples:
        raise InputError("unknown-choice", "corpus", item=excerpt(name), choices=", ".join(samples))
    return samples[name].read_text("utf-8").strip()


@lru_cache(maxsize=32)
def _counted(train: str, preparation: Preparation, order: int) -> Corpus:
    """Apart from the test text, so that a new one counts nothing. All orders share one reading."""
    if order > 1:
        return _counted(train, preparation, 1).counted_to(order)
    stand_in = "" if preparation.hold_out else "test"
    return prepare(train, stand_in, Settings(1, preparation=preparation))


@lru_cache(maxsize=128)
def _scored(trial: Trial) -> tuple[Run, list[Working]]:
    preparation = trial.settings.preparation
    if trial.test and preparation.hold_out:
        raise InputError("test-and-hold-out", "hold_out")
    corpus = _counted(trial.train, preparation, trial.settings.order)
    if trial.on_training_text:
        corpus = replace(corpus, test=corpus.train)
    elif trial.test:
        corpus = corpus.tested_on(trial.test)
    run = evaluate(corpus, trial.settings)
    return run, workings(run) if run.token_count <= MAX_EXACT_TOKENS else []


@lru_cache(maxsize=256)
def _row_after(trial: Trial) -> tables.Table:
    model = trial.run.model
    if model.vocabulary.size > tables.MAX_SIDE:
        raise TooLargeError("row-too-long", "after", limit=tables.MAX_SIDE)
    history: tuple[str, ...] = (MARKERS[START],)
    if trial.after != MARKERS[START]:
        text = tokenize(trial.after, trial.settings.preparation.tokenization, "after")
        history = next(text.sentences())[:-1]
    spellings = model.vocabulary.spellings
    return tables.table(model, [history], spellings[len(MARKERS) :] + MARKERS)
