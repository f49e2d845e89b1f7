"""Splits text that is not in columns into tokens, and those into sentences."""
