"""Array types, and the one sort that counting and look-up both rest on."""

from typing import Any, TypeAlias

import numpy as np

Integers: TypeAlias = np.ndarray[Any, np.dtype[np.signedinteger[Any]]]
Floats: TypeAlias = np.ndarray[Any, np.dtype[np.float64]]
Mask: TypeAlias = np.ndarray[Any, np.dtype[np.bool_]]
# Floats in a fast run. An exact run fills the same arrays with Fractions, which NumPy cannot type.
Numbers: TypeAlias = Floats


def sort_with_positions(keys: Integers) -> tuple[Integers, Integers]:
    """Sort 64-bit keys, and tell where each came from. The array given is used up."""
    position_bits = len(keys).bit_length()
    if max(int(keys.max()), -int(keys.min())).bit_length() + position_bits > 63:
        ranking = keys.argsort()
        return keys[ranking], ranking
    # Sorting plain integers is several times faster than argsort, so positions ride in the low
    # bits. Working in place spares the page faults of fresh arrays.
    positions = np.arange(len(keys))
    keys <<= position_bits
    keys |= positions
    keys.sort()
    np.bitwise_and(keys, (1 << position_bits) - 1, out=positions)
    keys >>= position_bits
    return keys, positions


def shifted(values: Integers, first: int) -> Integers:
    """For each position, the value just before it."""
    previous = np.empty_like(values)
    previous[:1] = first
    previous[1:] = values[:-1]
    return previous
