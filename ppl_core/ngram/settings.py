"""Every choice that can change a perplexity."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, TypeAlias, get_args

MAX_ORDER = 6

Tokens: TypeAlias = Literal["words", "whitespace", "characters"]
Smoothing: TypeAlias = Literal[
    "none",
    "add-k",
    "interpolation",
    "witten-bell",
    "absolute-discounting",
    "kneser-ney",
    "modified-kneser-ney",
]

TOKENS: tuple[Tokens, ...] = get_args(Tokens)
SMOOTHINGS: tuple[Smoothing, ...] = get_args(Smoothing)


@dataclass(frozen=True)
class Tokenization:
    """How text becomes tokens. The Arabic folds are off by default, as they merge real words."""

    tokens: Tokens = "words"
    fold_alef: bool = False
    fold_ya: bool = False
    fold_ta_marbuta: bool = False


@dataclass(frozen=True)
class Preparation:
    """All that the counts depend on, besides the texts: with them, the key of a cached corpus."""

    tokenization: Tokenization = Tokenization()
    hold_out: Fraction | None = None  # the share of sentences to test on, given no test text
    min_count: int = 1  # rarer training words become <UNK>
    max_words: int | None = None  # so do all but this many of the commonest


@dataclass(frozen=True)
class Convention:
    """Which sentence markers count in N."""

    score_end: bool = True
    count_start: bool = False


@dataclass(frozen=True)
class Settings:
    """One experiment. `fields.read_settings` builds and checks it from what a person typed."""

    order: int = 2
    smoothing: Smoothing = "none"
    k: Fraction = Fraction(1)
    discount: Fraction = Fraction(3, 4)
    weights: tuple[Fraction, ...] | None = None  # the uniform model's, then each order's
    vocabulary_size: int | None = None  # replaces V in the formulas
    convention: Convention = Convention()
    preparation: Preparation = Preparation()

    @property
    def uses_continuation_counts(self) -> bool:
        return self.smoothing in ("kneser-ney", "modified-kneser-ney")

    @property
    def interpolation_weights(self) -> tuple[Fraction, ...]:
        """The weights given, or equal ones."""
        return self.weights or (Fraction(1, self.order + 1),) * (self.order + 1)
