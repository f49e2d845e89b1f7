"""Domains: the digits that each letter and carry can still be, as a bit mask for each."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

Unknown = int  # the letters come first, then the carry into each column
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


def narrowed(domains: Domains, news: Narrowing, letters: int) -> tuple[Domains, list[Unknown]]:
    """Crosses out each digit that is now taken. Also lists, in order, the letters that this leaves
    with one digit; if it leaves one with none, that comes last, and the domains is a dead end.
    """
    masks = list(domains)
    for unknown, mask in news.items():
        masks[unknown] = mask
    placed = [each for each in news if each < letters and is_known(masks[each])]
    deductions_of = len(placed)
    for letter in placed:  # which grows on the way
        taken = masks[letter]
        for other in range(letters):
            if masks[other] & taken and other != letter:
                masks[other] ^= taken
                if not masks[other]:
                    return tuple(masks), [*placed[deductions_of:], other]
                if is_known(masks[other]):
                    placed.append(other)
    return tuple(masks), placed[deductions_of:]


def is_dead(domains: Domains) -> bool:
    return 0 in domains
