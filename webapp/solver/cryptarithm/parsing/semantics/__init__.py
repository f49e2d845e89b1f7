"""From the sentences that were read to what they mean in this puzzle."""
