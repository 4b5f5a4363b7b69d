"""Every benchmark that needs no other program: `python -m benchmarks [NAME ...]`"""

import random
import sys
from importlib import import_module

from benchmarks.harness import report, running_server

SUITES = ["calculator", "figures", "practice", "study", "lab", "classroom", "sizes"]

if __name__ == "__main__":
    seed = random.randrange(10**6)
    random.seed(seed)
    print(f"Seed {seed}")
    met = []
    for name in sys.argv[1:] or SUITES:
        print(f"\n## {name}\n")
        with running_server() as server:
            met.append(report(import_module(f"benchmarks.{name}").comparisons(server.port)))
    sys.exit(not all(met))
