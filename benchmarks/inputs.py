"""What students and instructors type, made up from the run's seed."""

import random
from functools import cache

FOUR_SENTENCES = "This is a dog\nThis is a cat\nI love my cat\nThis is my name"
LATIN = "abcdefghijklmnopqrstuvwxyz"
ARABIC = "ابتثجحخدذرزسشصضطظعغفقكلمنهوي"
PLACE = "0" * 12  # where a number goes that makes a text new to the server


def typed_values(count: int = 10) -> list[str]:
    """Decimals and fractions, such as a student types."""
    return [
        random.choice(
            [f"0.{random.randint(1, 9999):04}", f"{random.randint(1, 9)}/{random.randint(10, 99)}"]
        )
        for _ in range(count)
    ]


def pasted_floats(count: int) -> list[str]:
    return [repr(random.uniform(1e-6, 1)) for _ in range(count)]


@cache
def book(words: int, letters: str = LATIN) -> str:
    """Made-up words with Zipf's frequencies, in sentences of twelve."""
    known = ["".join(random.choices(letters, k=random.randint(2, 6))) for _ in range(30_000)]
    text = random.choices(known, [1 / rank for rank in range(1, len(known) + 1)], k=words)
    return "\n".join([PLACE, *(" ".join(text[at : at + 12]) for at in range(0, words, 12))])


def renewed(request: bytes) -> bytes:
    return request.replace(PLACE.encode(), b"%012d" % random.randrange(10**12), 1)
