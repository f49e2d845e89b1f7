"""The search lab. A game joins it with a `LabPuzzle`, from puzzle.py, in its registration."""
