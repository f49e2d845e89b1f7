"""The editor, in which a puzzle is typed, solved and explained."""
