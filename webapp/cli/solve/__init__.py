"""The `parlour-solve` command."""

import gc
import os
import sys
from collections.abc import Sequence

CRASHED = 70  # Python's own status would read as "impossible"
INTERRUPTED, BROKEN_PIPE = 130, 141  # as a shell reports those signals


def main(argv: Sequence[str] | None = None) -> int:
    # NumPy would start a thread for each core, and no solver has any work for them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.disable()  # until the imports are done, since they make much and leave no garbage
    try:
        # Imported here, so that Ctrl+C is quiet from the first moment.
        from webapp.cli.solve.command import run

        return run([*(sys.argv[1:] if argv is None else argv)])
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Or Python would fail again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return BROKEN_PIPE
        print(f"parlour-solve: {error}", file=sys.stderr)
        return CRASHED
    except Exception as error:
        sys.excepthook(type(error), error, error.__traceback__)
        return CRASHED
