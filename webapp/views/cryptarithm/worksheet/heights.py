"""Estimates how much of a printed page some text takes. It errs on the long side.

The server cannot measure a page, so these figures follow the print rules in worksheet.css: 12 pt
Arial on lines of 15 pt, inside margins of 15 mm. A4 gives the width, and Letter the height.
"""

import math

PAGE_WIDTH = 42.5  # ems
PAGE_HEIGHT = 47  # lines
PARAGRAPH_GAP = 0.2  # lines

_EMS = {
    0.23: "ijl",
    0.28: " ,.:;/ftI\N{NO-BREAK SPACE}",
    0.34: "()-r",
    0.5: "cksvxyzJ^",
    0.56: "abdeghnopquL0123456789",
    0.59: "+=×−÷",
    0.73: "wABCDEFHKNPRSTUVXYZ",
    0.84: "mGMOQ",
}
_WIDTHS = {symbol: width for width, symbols in _EMS.items() for symbol in symbols}
_ANY_OTHER = 1.05


def height_of(text: str, indent: float = 0) -> float:
    """Estimate the lines of a paragraph that starts `indent` ems from the margin."""
    width, lines, used = PAGE_WIDTH - indent, 1, 0.0
    for word in text.split(" "):
        length = sum(_WIDTHS.get(symbol, _ANY_OTHER) for symbol in word)
        if used and used + length > width:
            lines, used = lines + 1, 0
        broken = max(math.ceil(length / width) - 1, 0)
        lines, used = lines + broken, used + length - broken * width + _WIDTHS[" "]
    return lines + PARAGRAPH_GAP
