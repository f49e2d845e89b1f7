"""Where the holes, the edge and the marks of a peg board are drawn."""
