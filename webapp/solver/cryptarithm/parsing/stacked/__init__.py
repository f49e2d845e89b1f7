"""Puzzles that are set out on several lines, as on paper."""
