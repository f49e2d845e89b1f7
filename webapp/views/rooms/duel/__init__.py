"""A duel by link: bulls and cows between two people."""
