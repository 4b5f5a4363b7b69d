import pickle
from fractions import Fraction

import pytest

from ppl_core.errors import InputError
from ppl_core.ngram.fields import read_settings
from ppl_core.ngram.settings import Convention, Preparation, Settings, Tokenization
from tests.ngram.support import run_on


def test_blank_fields_take_their_defaults() -> None:
    assert read_settings({"order": " ", "k": "", "lang": "ar"}) == Settings()


def test_every_field() -> None:
    fields = {
        "order": "٣",
        "smoothing": "Add-K",
        "k": "0,5",
        "discount": "1/2",
        "vocabulary_size": "1,446",
        "score_end": "0",
        "count_start": "on",
        "tokens": "characters",
        "fold_alef": "true",
        "fold_ta_marbuta": "1",
        "hold_out": "10%",
        "min_count": "2",
        "max_words": "50",
    }
    half, tokenization = Fraction(1, 2), Tokenization("characters", True, False, True)
    preparation = Preparation(tokenization, Fraction(1, 10), 2, 50)
    expected = Settings(3, "add-k", half, half, None, 1446, Convention(False, True), preparation)
    assert read_settings(fields) == expected


@pytest.mark.parametrize(
    "weights", ["0.1 0.3 0.6", "0.1,0.3,0.6", "0,1; 0,3; 0,6", "1/10, 30%, .6", "٠٫١، ٠٫٣، ٠٫٦"]
)
def test_ways_to_list_weights(weights: str) -> None:
    settings = read_settings({"smoothing": "interpolation", "weights": weights})
    assert settings.weights == (Fraction(1, 10), Fraction(3, 10), Fraction(6, 10))


@pytest.mark.parametrize(
    ("field", "text", "code"),
    [
        ("order", "7", "count-out-of-range"),
        ("order", "0", "count-out-of-range"),
        ("smoothing", "magic", "unknown-choice"),
        ("tokens", "bytes", "unknown-choice"),
        ("fold_ya", "maybe", "unknown-choice"),
        ("k", "0", "setting-out-of-range"),
        ("k", "1e-30", "setting-too-precise"),
        ("discount", "1.5", "setting-out-of-range"),
        ("vocabulary_size", "0", "count-out-of-range"),
        ("weights", "0.5 0.5", "weights-count"),
        ("weights", "0.5 0.5 0.5", "weights-sum"),
        ("weights", "-1 1 1", "weights-sum"),
        ("hold_out", "1", "share-out-of-range"),
        ("hold_out", "1/2", "test-and-hold-out"),
        ("train", "?!", "no-tokens"),
        ("test", "", "no-tokens"),
    ],
)
def test_refusals_name_their_field_and_survive_pickling(field: str, text: str, code: str) -> None:
    with pytest.raises(InputError) as caught:
        run_on(**{"smoothing": "interpolation", field: text})
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (copy.code, copy.field, copy.params) == (code, field, caught.value.params)
