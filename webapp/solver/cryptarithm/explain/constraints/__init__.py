"""The constraints of a puzzle, each of which applies some techniques to the domains."""
