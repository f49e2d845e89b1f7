"""The view models of the drawings that pages and notebooks share. None of them loads Flask."""
