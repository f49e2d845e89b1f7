"""Composing new puzzles, and grading them."""
