"""The codes of bulls and cows as strings, for checks by brute force."""

from functools import cache

from webapp.solver.bulls.codebook import codebook


@cache
def every_code(rules):
    book = codebook(rules)
    return [book.code(index) for index in book.everything]
