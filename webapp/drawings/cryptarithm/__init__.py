"""How a cryptarithm, its questions and its explanation are set out."""
