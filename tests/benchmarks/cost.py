"""The most that one request costs the server, over inputs made to be costly.

.venv/bin/python -m tests.benchmarks.cost
"""

import os

from tests import pumping
from tests.benchmarks.targets import Targets
from webapp import create_app
from webapp.solver import bulls

CASES = 3000

if __name__ == "__main__":
    os.environ["PARLOUR_SECRET_KEY"] = "benchmark"
    client = create_app().test_client()
    client.get("/cryptarithm")  # which compiles its templates
    with Targets() as table:
        for name, sample in pumping.SAMPLES.items():
            table.under(name, pumping.requesting(client, *sample).seconds, 250)
        texts = [each.text() for each in pumping.texts(0, CASES)]
        read = [pumping.reading(each, text) for each in pumping.READERS.values() for text in texts]
        table.under(f"Reading {CASES:,} texts: slowest", max(read).seconds, 250)
        asked = [request.cost(client) for request in pumping.requests(0, CASES)]
        table.under(f"{CASES:,} requests: slowest", max(asked).seconds, 500)
        megabytes = max(cost.size for cost in asked) / 1e6
        table.add(f"{CASES:,} requests: largest reply, MB", megabytes, megabytes < 3, "< 3")
        games = pumping.longest_games(bulls.Rules(5, 11, repeats=True))
        slowest = max(pumping.requesting(client, address) for _, address in games)
        table.under("Guessing games of 100 turns or more: slowest", slowest.seconds, 250)
