"""Solving a puzzle by hand."""
