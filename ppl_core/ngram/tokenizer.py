"""From a string to sentences of tokens.

Text repeats its chunks, the stretches between spaces. So each distinct chunk is normalized and cut
into tokens once, and NumPy copies the result to wherever it occurs.
"""

from collections.abc import Iterator

import numpy as np

from ppl_core.errors import InputError, TooLargeError
from ppl_core.ngram.arrays import Integers, shifted
from ppl_core.ngram.chunks import blocks, index_for
from ppl_core.ngram.cutting import CHUNK_END, SPACE, cut_chunks
from ppl_core.ngram.progress import Progress, silent
from ppl_core.ngram.settings import Tokenization
from ppl_core.ngram.text import END, MARKERS, START, Text

MAX_CHARACTERS = 100_000_000
MAX_TOKENS = 25_000_000

_LINE_END = f" {MARKERS[END]} ".encode()


def tokenize(
    source: str, tokenization: Tokenization, field: str = "", progress: Progress = silent
) -> Text:
    """Read a text. `field` names it in a refusal."""
    if len(source) > MAX_CHARACTERS:
        raise TooLargeError("text-too-long", field, limit=MAX_CHARACTERS)
    index = index_for(source)
    numbered, done = [], 0
    for block in blocks(source):
        data = block.encode(errors="replace")  # JSON can carry half a surrogate pair
        numbered.append(index.number(data.replace(b"\n", _LINE_END).replace(b"\r", _LINE_END)))
        done += len(block)
        progress("reading", done / len(source))
    numbered.append(index.number(_LINE_END))

    spellings, pieces = cut_chunks(index.lines(), tokenization)
    ids = np.concatenate(list(_expand(pieces, numbered, field)))
    if tokenization.tokens == "characters":
        ids = _trim_spaces(ids, spellings.index(SPACE))
    stream = _mark_sentences(ids)
    if not len(stream):
        raise InputError("no-tokens", field)
    return Text(spellings, stream)


def _expand(pieces: Integers, numbered: list[Integers], field: str) -> Iterator[Integers]:
    """Replace each chunk with its tokens, a block at a time."""
    ends = np.flatnonzero(pieces == CHUNK_END)
    lengths = ends - shifted(ends, -1) - 1
    total = 0
    for chunks in numbered:
        repeats = lengths.take(chunks)
        total += int(repeats.sum())
        if total > MAX_TOKENS:
            raise TooLargeError("too-many-tokens", field, limit=MAX_TOKENS)
        # How far each token lies, in `pieces`, from its place in the result.
        offsets = (ends.take(chunks) - repeats.cumsum()).repeat(repeats)
        yield pieces.take(offsets + np.arange(len(offsets)))


def _trim_spaces(ids: Integers, space: int) -> Integers:
    """Keep one space between words, and none at either end of a sentence."""
    previous = shifted(ids, END)
    ids = ids[(ids != space) | ((previous != space) & (previous != END))]
    return np.delete(ids, np.flatnonzero((ids[:-1] == space) & (ids[1:] == END)))


def _mark_sentences(ids: Integers) -> Integers:
    """Drop empty sentences, and open each of the others with START."""
    ends = np.flatnonzero(ids == END)
    lengths = ends - shifted(ends, -1)
    ids = np.delete(ids, ends[lengths == 1])
    lengths = lengths[lengths > 1]
    return np.insert(ids, lengths.cumsum() - lengths, START)
