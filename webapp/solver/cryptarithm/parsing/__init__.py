"""From text, as people type or paste it, to a puzzle."""
