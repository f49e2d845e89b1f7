"""Domains: the digits that each letter, blank and carry can still be, as a bit mask for each."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

Unknown = int  # the letters come first, then the blanks, then the carries
Mask = int
Domains = tuple[Mask, ...]
Narrowing = Mapping[Unknown, Mask]


@lru_cache(maxsize=1 << 12)
def digits_in(mask: Mask) -> tuple[int, ...]:
    return tuple(digit for digit in range(mask.bit_length()) if mask >> digit & 1)


def mask_of(digits: Iterable[int]) -> Mask:
    return sum({1 << digit for digit in digits})


def is_known(mask: Mask) -> bool:
    return mask.bit_count() == 1


def highest(mask: Mask) -> int:
    return mask.bit_length() - 1


def lowest(mask: Mask) -> int:
    return (mask & -mask).bit_length() - 1


def is_dead(domains: Domains) -> bool:
    return 0 in domains
