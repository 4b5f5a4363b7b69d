"""Whole processes that train and then score. The arguments are `TRAIN TEST ARABIC [KENLM]`.

TRAIN and TEST are lower-case English, a sentence a line. Rivals take turns, so that a busy machine
slows them alike, and every figure is a median. Needs a Unix, for the memory of child processes.
"""

import os
import re
import statistics
import string
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

_ROUNDS, _FEW_ROUNDS = 15, 3
_LEAST_LEAD = 2

Command = Sequence[str | int | Path]

# Add-one in NLTK, padded and with V set so that it computes the same number as Hayra.
NLTK_ADD_ONE = """
import sys
from nltk.lm import Laplace, Vocabulary
from nltk.util import ngrams

class WithoutStart(Vocabulary):
    def __len__(self):
        return super().__len__() - 1

def read(path):
    return [["<s>"] * (order - 1) + line.split() + ["</s>"] for line in open(path) if line.strip()]

order = int(sys.argv[3])
train, test = read(sys.argv[1]), read(sys.argv[2])
model = Laplace(order, vocabulary=WithoutStart(word for line in train for word in line))
model.fit((gram[i:] for gram in ngrams(line, order) for i in range(order)) for line in train)
print("perplexity:", model.perplexity(gram for line in test for gram in ngrams(line, order)))
"""


@dataclass(frozen=True)
class Measure:
    seconds: float
    megabytes: float
    perplexity: float

    def __str__(self) -> str:
        return f"{self.seconds:7.3f} s {self.megabytes:5.0f} MB  perplexity {self.perplexity:.7g}"


def run(commands: Sequence[Command], stdin: Path) -> Measure:
    """Run commands one after another. The last prints the perplexity."""
    output, peak, start = b"", 0, time.perf_counter()
    for command in commands:
        with (
            stdin.open("rb") as source,
            subprocess.Popen(
                list(map(str, command)),
                stdin=source,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
            ) as process,
        ):
            assert process.stdout
            output = process.stdout.read()
            _, status, usage = os.wait4(process.pid, 0)
        if status:
            sys.exit(output.decode())
        peak = max(peak, usage.ru_maxrss)
    seconds = time.perf_counter() - start
    perplexity = re.findall(rb"(?:perplexity|including OOVs):\s*(\S+)", output)[0]
    return Measure(
        seconds, peak / (2**20 if sys.platform == "darwin" else 2**10), float(perplexity)
    )


def race(title: str, rivals: Mapping[str, Sequence[Command]], stdin: Path, rounds: int) -> float:
    """Print each rival's figures, and their ratios to the first's. Gives the last time ratio."""
    results = [[run(commands, stdin) for commands in rivals.values()] for _ in range(rounds)]
    medians = [
        Measure(
            statistics.median(each.seconds for each in measures),
            statistics.median(each.megabytes for each in measures),
            measures[0].perplexity,
        )
        for measures in zip(*results, strict=True)
    ]
    print(f"\n{title}")
    for name, median in zip(rivals, medians, strict=True):
        slower, larger = (
            median.seconds / medians[0].seconds,
            median.megabytes / medians[0].megabytes,
        )
        print(f"  {name:22} time ×{slower:5.2f}  memory ×{larger:4.2f}  {median}")
    return medians[-1].seconds / medians[0].seconds


def hayra(
    *arguments: str | Path,
    order: int = 3,
    smoothing: str = "modified-kneser-ney",
    tokens: str = "whitespace",
) -> list[Command]:
    options = ["--order", str(order), "--smoothing", smoothing, "--tokens", tokens]
    return [[sys.executable, "-m", "ppl_web", "ngram", *arguments, *options]]


def kenlm(programs: Path, train: Path, order: int, scratch: Path) -> list[Command]:
    # By default lmplz reserves 80% of the machine's memory, which only slows it on a small corpus.
    tuning = ["-S", "100M", "--vocab_estimate", "20000", "--discount_fallback", "-T", str(scratch)]
    model = scratch / "model.arpa"
    return [
        [programs / "lmplz", "-o", order, *tuning, "--text", train, "--arpa", model],
        [programs / "query", "-v", "summary", model],
    ]


def tenfold(source: Path, target: Path) -> Path:
    """Ten copies in ten ciphers, so that words and n-grams grow tenfold too: the hardest case."""
    letters, text = string.ascii_lowercase.encode(), source.read_bytes()
    with target.open("wb") as file:
        for shift in range(10):
            file.write(text.translate(bytes.maketrans(letters, letters[shift:] + letters[:shift])))
    return target


def main(train: Path, test: Path, arabic: Path, programs: Path | None = None) -> bool:
    leads = []
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        # An installed program has its bytecode cached, so let one untimed run write it.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = folder
        run([[sys.executable, "-c", "import nltk, regex"], *hayra(train, test)], test)

        if programs:
            for order in (3, 5):
                rivals = {
                    "hayra": hayra(train, test, order=order),
                    "hayra, tokens=words": hayra(train, test, order=order, tokens="words"),
                    "lmplz + query": kenlm(programs, train, order, scratch),
                }
                leads.append(race(f"Modified Kneser-Ney, order {order}", rivals, test, _ROUNDS))

        nltk: Command = [sys.executable, "-c", NLTK_ADD_ONE, train, test, 3]
        rivals = {"hayra": hayra(train, test, smoothing="add-k"), "NLTK": [nltk]}
        leads.append(race("Add-one, order 3", rivals, test, _FEW_ROUNDS))

        large = tenfold(train, scratch / "train"), tenfold(test, scratch / "test")
        for order in (3, 5):
            rivals = {
                "once": hayra(train, test, order=order),
                "tenfold": hayra(*large, order=order),
            }
            race(f"Scaling, order {order}", rivals, test, _FEW_ROUNDS)

        rivals = {
            f"tokens={tokens}": hayra(arabic, "--hold-out", "1/10", tokens=tokens)
            for tokens in ("whitespace", "words")
        }
        race(f"Arabic, {arabic.stat().st_size / 1e6:.1f} MB", rivals, test, _ROUNDS)
    return min(leads) >= _LEAST_LEAD


if __name__ == "__main__":
    sys.exit(not main(*map(Path, sys.argv[1:])))
