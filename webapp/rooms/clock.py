"""Time as rooms store it: whole seconds since 1970."""

import time


def now() -> int:
    return int(time.time())
