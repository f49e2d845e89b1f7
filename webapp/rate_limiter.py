"""A moving-window rate limiter whose memory is bounded."""

import time
from collections.abc import Hashable, Sequence
from threading import Lock

from cachetools import LRUCache

from webapp.limits import REMEMBERED_HITS, Rate

KEY_SIZE = 10  # a key takes about as much memory as this many hits

Quota = tuple[Hashable, Rate]  # who is counted, and what they are allowed


class RateLimiter:
    """When it is full it forgets whoever has been away longest, so never one who keeps trying."""

    def __init__(self) -> None:
        self._hits: LRUCache[Quota, list[float]] = LRUCache(
            REMEMBERED_HITS, lambda times: KEY_SIZE + len(times)
        )
        self._lock = Lock()

    def delay(self, quotas: Sequence[Quota], is_hit: bool) -> float:
        """Return the seconds until every quota allows a hit. If that is now, count it in each."""
        with self._lock:
            now, delay, recent = time.time(), 0.0, {}
            for quota in quotas:
                count, seconds = quota[1]
                recent[quota] = [at for at in self._hits.get(quota, ()) if at > now - seconds]
                if len(recent[quota]) >= count:
                    delay = max(delay, recent[quota][0] + seconds - now)
            if is_hit and not delay:
                self._hits.update({quota: [*times, now] for quota, times in recent.items()})
            return delay
