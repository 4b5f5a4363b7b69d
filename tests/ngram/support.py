"""Texts and a shortcut that the n-gram tests share."""

import random

from ppl_core.ngram.corpus import prepare
from ppl_core.ngram.evaluation import Run, evaluate
from ppl_core.ngram.fields import read_settings

FOUR_SENTENCES = "This is a dog\nThis is a cat\nI love my cat\nThis is my name"


def run_on(train: str = FOUR_SENTENCES, test: str = "This is my cat", **fields: object) -> Run:
    settings = read_settings({name: str(value) for name, value in fields.items()})
    return evaluate(prepare(train, test, settings), settings)


def random_sentences(seed: int, count: int, word_count: int) -> list[list[str]]:
    """Words with Zipf's frequencies, so that counts of 1, 2, 3 and more all occur."""
    generator = random.Random(seed)
    words = [f"w{rank}" for rank in range(word_count)]
    weights = [1 / rank for rank in range(1, word_count + 1)]
    return [generator.choices(words, weights, k=generator.randint(1, 8)) for _ in range(count)]


def as_text(sentences: list[list[str]]) -> str:
    return "\n".join(map(" ".join, sentences))
