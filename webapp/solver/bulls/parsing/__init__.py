"""Reads a pasted game or lock puzzle, and accounts for every word of it."""
