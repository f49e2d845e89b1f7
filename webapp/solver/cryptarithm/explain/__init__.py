"""Explanations and hints: deductions that a pupil can check, one at a time."""
