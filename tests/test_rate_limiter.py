from webapp import rate_limiter
from webapp.limits import Rate

TWICE = Rate(2, 60)


def test_the_window_moves_and_a_refused_hit_is_counted_nowhere(monkeypatch):
    def delay_at(seconds, *visitors):
        monkeypatch.setattr(rate_limiter.time, "time", lambda: seconds)
        return limiter.delay([(each, TWICE) for each in visitors], is_hit=True)

    limiter = rate_limiter.RateLimiter()
    assert [delay_at(at, "ann") for at in (0, 20, 50, 60, 61)] == [0, 0, 10, 0, 19]
    assert [delay_at(62, "bob", "ann") for _ in range(3)] == [18] * 3
    assert delay_at(62, "bob") == 0


def test_a_flood_of_visitors_is_forgotten_but_not_one_who_keeps_trying(monkeypatch):
    monkeypatch.setattr(rate_limiter, "REMEMBERED_HITS", 100)
    limiter, delays = rate_limiter.RateLimiter(), []
    for newcomer in range(1000):
        limiter.delay([(newcomer, TWICE)], is_hit=True)
        delays.append(limiter.delay([("ann", TWICE)], is_hit=True))
    assert delays.count(0) == 2
    assert len(limiter._hits) < 10
