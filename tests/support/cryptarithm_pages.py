"""Addresses and actions of the cryptarithm's pages."""

from urllib.parse import urlencode


def at(puzzle, path="", **parameters):
    return f"/cryptarithm{path}?{urlencode({'puzzle': puzzle, **parameters})}"


def typing(**digits):
    return [{"cell": f"digit-{letter}", "value": str(digit)} for letter, digit in digits.items()]
