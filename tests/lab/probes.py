"""Questions that show what a worker does. It imports this module to read them."""

import os
import sys
import time
from dataclasses import dataclass

from ppl_web.lab.experiment import Question


@dataclass(frozen=True)
class Endless(Question):
    name: str = ""
    reports: bool = False

    def answer(self, run, progress):
        progress("scoring", 0.5)
        while True:
            time.sleep(0.05)
            if self.reports:
                progress("scoring", 0.5)


@dataclass(frozen=True)
class Inside(Question):
    def answer(self, run, progress):
        priority = os.nice(0) if hasattr(os, "nice") else None
        return os.getpid(), id(run.corpus), priority, "flask" in sys.modules


@dataclass(frozen=True)
class Greedy(Question):
    size: int

    def answer(self, run, progress):
        return len(bytes(self.size))
