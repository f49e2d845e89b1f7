"""Compiles a kernel, an inner loop written in a small part of Python, to machine code with LLVM.

Numba does this for far more of Python, but takes seconds over it, which a first hint cannot wait.

Each parameter of a kernel is an `int` or an `Annotated[Any, dtype, dimensions]` array, and its
result is an `int`. It may use:

- assignment, `if`, `while`, `for` over a rising `range` or an array, `break`, `continue`, `return`;
- `+ - * // % & | ^ << >> ~`, one comparison at a time, and `and`, `or`, `not` in a condition;
- `len`, `min`, `max`, `.bit_count()`, and its module's other kernels and whole-number constants;
- indexes, slices that have an end, and `np.empty(length, dtype)`, which is freed on return.

Anything else is a `SyntaxError`. As in C, integers wrap at 64 bits, or at an array's width when
stored, and indexes are neither checked nor counted from the end. `//`, `%` and `>>` are unsigned.
Floats can only be added, subtracted and compared. An array's name is assigned once.
"""

from collections.abc import Callable

from cachetools.func import lru_cache


@lru_cache(maxsize=None)  # unlike functools', it makes threads that arrive together wait for one
def compiled(function: Callable[..., int | None]) -> Callable[..., int]:
    """Return a kernel as machine code, which runs without the interpreter's lock."""
    from webapp.solver.jit.machine_code import MachineCode  # LLVM is large, and seldom needed

    return MachineCode(function)
