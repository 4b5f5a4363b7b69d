import random

import pytest

from ppl_core.errors import InputError, TooLargeError
from ppl_core.ngram import tokenizer
from ppl_core.ngram.settings import TOKENS, Tokenization, Tokens


def read(text: str, tokens: Tokens = "words", **switches: bool) -> str:
    """Sentences without their markers, separated by bars."""
    sentences = list(tokenizer.tokenize(text, Tokenization(tokens, **switches)).sentences())
    assert all((each[0], each[-1]) == ("<s>", "</s>") for each in sentences)
    return " | ".join(" ".join(each[1:-1]) for each in sentences)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Hello, World! Why? Fine...", "hello world | why | fine"),
        ("Don't say don’t, 'twas the dogs' toy", "don't say don't twas the dogs toy"),
        ("It costs 3.5, or 1,000 at 10:30. 4 left", "it costs 3.5 or 1,000 at 10:30 | 4 left"),
        ("well-known—so (they) said/wrote a_b", "well known so they said wrote a b"),
        ("\ufeffone\r\ntwo\u00a0three\rfour\u2028five\n\n", "one | two three | four | five"),
        ("cafe\u0301 CAFÉ Straße ﬁsh 10²", "café café strasse fish 10²"),
        ("soft\u00adhyphen zero\u200bwidth ❤\ufe0f", "softhyphen zero width"),
        ("<s> a </s> <S>b</S>\n<s> <s> c. </s>", "a | b | c"),
        ("a <unk> b <UNK>", "a <UNK> b <UNK>"),
        ("half \ud83d pair", "half | pair"),
        ("أُحِبُّ الشـــايَ، والقهوةَ؟ نعم", "أحب الشاي والقهوة | نعم"),
        ("\u200fمرحبا\u200e \u202bبك\u202c", "مرحبا بك"),
        ("ﺍﻟﺴﻼﻡ ﷲ ﻛ\ufe76ﺘﺐ", "السلام الله كتب"),
        ("ا\u0654حمد سو\u0654ال ا\u064e\u0654ب", "أحمد سؤال أب"),
        ("الوزن ٣٫٥ أو ٣.٥", "الوزن ٣٫٥ أو ٣.٥"),
        ("हिन्दी भाषा", "हिन्दी भाषा"),
    ],
)
def test_words(text: str, expected: str) -> None:
    assert read(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("\ufeffHello, World! a<b\r\nشايٌ\u00a0x\ty", "Hello, World! a<b | شايٌ x y"),
        ("<s>I am Sam</s>\n<s> Sam . </s>", "I am Sam | Sam ."),
    ],
)
def test_whitespace(text: str, expected: str) -> None:
    assert read(text, "whitespace") == expected


def test_characters() -> None:
    assert read(" Ab \u00a0 c. \n<s> بَ </s>", "characters") == "A b ␣ c . | ب َ"


def test_each_arabic_fold_is_a_switch() -> None:
    text = "أنا إلى آخر مدرسة"
    assert read(text) == text
    assert read(text, fold_alef=True) == "انا الى اخر مدرسة"
    assert read(text, fold_ya=True) == "أنا إلي آخر مدرسة"
    assert read(text, fold_ta_marbuta=True) == "أنا إلى آخر مدرسه"


def test_a_long_text_reads_as_split_would() -> None:
    # Words that differ only at their ends, on both sides of the cache's key length, and enough of
    # them to compete for its slots.
    generator = random.Random(0)
    words = [
        generator.choice("aب") * generator.randint(0, 16) + str(n % 3000) for n in range(30_000)
    ]
    words += ["a" * length for length in range(1, 20)] * 100
    lines = [" ".join(generator.choices(words, k=10)) for _ in range(10_000)]
    assert read("\r\n".join(lines), "whitespace").split(" | ") == lines


@pytest.mark.parametrize("tokens", TOKENS)
@pytest.mark.parametrize("text", ["", " \n\t", "<s> </s>", "\ufeff"])
def test_a_text_without_tokens_is_refused(text: str, tokens: Tokens) -> None:
    with pytest.raises(InputError, match="no-tokens"):
        read(text, tokens)


@pytest.mark.parametrize("limit", ["MAX_CHARACTERS", "MAX_TOKENS"])
def test_a_text_past_a_limit_is_refused(limit: str, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(tokenizer, limit, 3)
    with pytest.raises(TooLargeError):
        read("a b c d")
