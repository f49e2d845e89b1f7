"""Playing alone: the ladder, the daily puzzles and the browser's record, for every game."""
