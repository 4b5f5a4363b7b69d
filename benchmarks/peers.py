"""`hayra ngram` against KenLM and NLTK, on the text given or else on a made-up book."""

import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.harness import ROOT
from benchmarks.inputs import ARABIC, book


def run(kenlm: Path | None, corpus: tuple[Path, Path] | None) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        train, test, arabic = (Path(folder, name) for name in ("train", "test", "arabic"))
        lines = book(800_000).splitlines(keepends=True)
        test.write_text("".join(lines[9::10]))
        del lines[9::10]
        train.write_text("".join(lines))
        arabic.write_text(book(1_000_000, ARABIC), "utf-8")
        # A child's peak memory starts from its parent's, so the races are run by a lean process.
        files = [*(corpus or (train, test)), arabic, *filter(None, [kenlm])]
        command = [sys.executable, "-m", "benchmarks.races", *map(str, files)]
        return not subprocess.run(command, cwd=ROOT, check=False).returncode
