"""The pages that puzzles come from: the gallery, the generator and the composer."""
