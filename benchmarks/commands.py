"""Each command on small, usual and ten-times-usual input, against starting Python."""

import random
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from benchmarks.classroom import stored_class
from benchmarks.harness import ROOT
from benchmarks.inputs import book, typed_values
from benchmarks.ratios import Comparison, Growth, report_growth, timed
from ppl_web import paths
from ppl_web.classroom.service import Classroom

Arguments = Callable[[], list[str | Path]]
"""Called afresh for every round."""


def _python(*arguments: str | Path) -> float:
    run = partial(subprocess.run, cwd=ROOT, check=True, capture_output=True)
    return timed(lambda: run([sys.executable, *arguments]))


def _calc(size: int, _folder: Path) -> Arguments:
    return lambda: ["calc", "--probs", " ".join(typed_values(size))]


def _ngram(size: int, folder: Path) -> Arguments:
    file = folder / "train.txt"
    file.write_text(book(size))
    return lambda: ["ngram", file, "--hold-out", "10%", "--smoothing", "kneser-ney"]


def _check(size: int, folder: Path) -> Arguments:
    for number, lesson in enumerate(random.choices(list(paths.LESSONS.glob("*.yaml")), k=size)):
        (folder / f"own-{number}.yaml").write_bytes(lesson.read_bytes())
    return lambda: ["check", folder]


def _with_class(size: int, folder: Path, *arguments: str) -> list[str | Path]:
    stored_class(Classroom(folder), 1, size)
    return [*arguments, "--data", folder]


def _backup(size: int, folder: Path) -> Arguments:
    arguments = _with_class(size, folder, "backup")
    return lambda: [*arguments, folder / f"copy-{random.getrandbits(48)}"]


def _secret(size: int, folder: Path) -> Arguments:
    return _with_class(size, folder, "secret").copy


_COMMANDS = [
    ("`calc`, {} values", (3, 10, 100), _calc),
    ("`ngram`, {} words", (1_000, 100_000, 1_000_000), _ngram),
    ("`check`, {} lessons", (1, 5, 50), _check),
    ("`backup`, {} students", (10, 100, 1_000), _backup),
    ("`secret`, {} students", (10, 100, 1_000), _secret),
]


def _against_python(arguments: Arguments) -> Comparison:
    def ours() -> float:
        return _python("-m", "ppl_web", *arguments())

    return Comparison("", ours, "starting Python", partial(_python, "-c", ""))


def _rows(scratch: str) -> Iterator[Growth]:
    for name, sizes, prepare in _COMMANDS:
        prepared = [prepare(size, Path(tempfile.mkdtemp(dir=scratch))) for size in sizes]
        yield Growth(name, sizes, list(map(_against_python, prepared)))


def run() -> bool:
    with tempfile.TemporaryDirectory() as scratch:
        return report_growth(_rows(scratch), rounds=5)
