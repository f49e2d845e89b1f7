"""The commands `parlour` (serve.py), `parlour-solve` (solve/) and `parlour-derive` (derive.py)."""

import sys
from importlib.util import find_spec

# pyproject.toml leaves it out where it has no wheel, since building it fails with no word of why.
if not find_spec("llvmlite"):
    sys.exit(
        "Puzzle Parlour needs llvmlite, which is not installed. On an Intel Mac it exists only for "
        "Python 3.11 to 3.13, so install Puzzle Parlour with one of those."
    )
