"""Helpers that tests, browser tests and benchmarks share."""
