"""The commands `parlour` (serve.py), `parlour-solve` (solve/) and `parlour-derive` (derive.py)."""
