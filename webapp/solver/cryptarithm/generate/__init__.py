"""Makes new puzzles, and grades them."""
