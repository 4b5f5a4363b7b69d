"""Every feature through every interface, on fresh inputs. A missed goal exits with 1."""

import random
import sys
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

import click

from benchmarks import (
    answering,
    calculator,
    classroom,
    commands,
    figures,
    hall,
    lab,
    peers,
    practice,
    sizes,
    study,
)
from benchmarks.harness import Server, running_server
from benchmarks.ratios import Comparison, report

Suite = Callable[[Server], bool]
_FILE = click.Path(exists=True, dir_okay=False, resolve_path=True, path_type=Path)
_FOLDER = click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path)


def _table(comparisons: Callable[[int], Iterable[Comparison]]) -> Suite:
    return lambda server: report(comparisons(server.port))


@click.command(help=__doc__)
@click.argument("names", nargs=-1)
@click.option("--seed", default=lambda: random.randrange(10**6), type=int, help="Repeats a run.")
@click.option("--seconds", default=600, show_default=True, help="How long the lecture hall lasts.")
@click.option("--kenlm", type=_FOLDER, help="The folder of lmplz and query, to race them too.")
@click.option("--corpus", type=_FILE, nargs=2, help="Training and test text for that race.")
def main(
    names: tuple[str, ...],
    seed: int,
    seconds: int,
    kenlm: Path | None,
    corpus: tuple[Path, Path] | None,
) -> None:
    suites: dict[str, Suite] = {
        "calculator": _table(calculator.comparisons),
        "figures": figures.run,
        "practice": _table(practice.comparisons),
        "study": _table(study.comparisons),
        "lab": _table(lab.comparisons),
        "classroom": lambda _: report(classroom.comparisons()),
        "answering": answering.run,
        "sizes": sizes.run,
        "commands": lambda _: commands.run(),
        "peers": lambda _: peers.run(kenlm, corpus),
        "hall": partial(hall.run, seconds=seconds),
    }
    if unknown := set(names) - suites.keys():
        raise click.UsageError(f"{', '.join(unknown)}: the suites are {', '.join(suites)}")
    print(f"Seed {seed}")
    missed = []
    for name in names or suites:
        print(f"\n## {name}\n", flush=True)
        random.seed(seed)
        with running_server() as server:
            missed += [] if suites[name](server) else [name]
    sys.exit(f"\nA goal was missed in: {', '.join(missed)}" if missed else 0)


if __name__ == "__main__":
    main()
