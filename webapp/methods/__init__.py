"""Students' functions in files. Only a process of its own ever runs a file's code."""

from webapp.methods.files import FileFunction, MethodFile, named_function, read_file

__all__ = ["FileFunction", "MethodFile", "named_function", "read_file"]
