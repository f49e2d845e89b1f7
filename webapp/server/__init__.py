"""The server behind `parlour`: a supervisor, and page processes that share one listening socket."""
