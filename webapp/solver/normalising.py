"""Characters as keyboards and clipboards really deliver them."""

import unicodedata

_VARIATION_SELECTORS = range(0xFE00, 0xFE10)


def plain(text: str) -> str:
    """Composed, with no invisible or full-width characters, and any script's digits as 0 to 9."""
    visible = "".join(
        char
        for char in text
        if unicodedata.category(char) != "Cf" and ord(char) not in _VARIATION_SELECTORS
    )
    composed = unicodedata.normalize("NFKC", visible)
    return "".join(str(unicodedata.decimal(char, char)) for char in composed)
