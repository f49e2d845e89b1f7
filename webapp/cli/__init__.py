"""The commands: `parlour` is serve.py, and `parlour-derive` is derive.py."""
