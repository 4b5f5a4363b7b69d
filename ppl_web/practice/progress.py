"""A student's recent first tries. They live in a cookie, so the server stores nothing."""

import random
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ppl_core.marking.catalogue import MISTAKES
from ppl_core.problems.families import FAMILIES, LEVELS

KEPT = 5
"""For each family, which keeps the cookie well under a browser's 4 KB."""
RECENT = 10
_STREAK = 3
_ENTRY = re.compile(r"([a-z-]+)\.([123])\.([0-9]{1,9})\.(right|helped|wrong)\.([a-z0-9-]*)")


class Try(NamedTuple):
    family: str
    level: int
    seed: int
    outcome: str
    """`right`, `helped` (right after a hint) or `wrong`."""
    mistake: str = ""


@dataclass(frozen=True)
class Skill:
    family: str
    tries: Sequence[Try]

    @property
    def mastered(self) -> bool:
        last = self.tries[-_STREAK:]
        unaided = [each.outcome for each in last] == ["right"] * _STREAK
        return unaided and last[-1].level == LEVELS[-1]

    @property
    def level(self) -> int:
        """Up after two right in a row at one level, and down after two wrong."""
        if not self.tries:
            return LEVELS[0]
        level = self.tries[-1].level
        outcomes = [each.outcome for each in self.tries[-2:] if each.level == level]
        change = (outcomes == ["right"] * 2) - (outcomes == ["wrong"] * 2)
        return level + change if level + change in LEVELS else level


@dataclass(frozen=True)
class Progress:
    tries: Sequence[Try] = ()
    """The oldest first."""

    @classmethod
    def read(cls, cookie: str) -> "Progress":
        """Whatever in the cookie makes no sense is dropped."""
        matches = filter(None, map(_ENTRY.fullmatch, cookie[:4096].split("~")))
        tries = [
            Try(family, int(level), int(seed), outcome, mistake if mistake in MISTAKES else "")
            for family, level, seed, outcome, mistake in (match.groups() for match in matches)
            if family in FAMILIES
        ]
        return cls(tries)

    @property
    def cookie(self) -> str:
        return "~".join(".".join(map(str, each)) for each in self.tries)

    def after(self, new: Try) -> "Progress":
        """Only the first try at a problem counts."""
        if any(each[:3] == new[:3] for each in self.tries):
            return self
        dropped = self.skill(new.family).tries[: 1 - KEPT]
        return Progress([*(each for each in self.tries if each not in dropped), new])

    def skill(self, family: str) -> Skill:
        return Skill(family, [each for each in self.tries if each.family == family])

    @property
    def recent_mistakes(self) -> list[str]:
        """The latest first."""
        latest = reversed(self.tries[-RECENT:])
        return list(dict.fromkeys(each.mistake for each in latest if each.mistake))

    def weight(self, family: str) -> float:
        """How much to favour a family: most, if it was just missed or sets a trap just sprung."""
        skill = self.skill(family)
        traps = set(FAMILIES[family].levels[skill.level - 1].targets) & set(self.recent_mistakes)
        misses = sum(
            each.family == family and each.outcome != "right" for each in self.tries[-RECENT:]
        )
        return (0.25 if skill.mastered else 1) + 3 * len(traps) + 4 * misses

    def next_family(self) -> str:
        if not self.tries:
            return next(iter(FAMILIES))
        return random.choices(list(FAMILIES), list(map(self.weight, FAMILIES)))[0]
