"""The web side: addresses and forms in, pages, fragments and streams out."""
