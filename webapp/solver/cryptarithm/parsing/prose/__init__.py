"""Running text: statements among prose, and what the prose asks."""
