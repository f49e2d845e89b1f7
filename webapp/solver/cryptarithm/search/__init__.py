"""The searches for a puzzle's solutions."""
