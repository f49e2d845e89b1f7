"""The most that one request costs the server, over inputs made to be costly.

.venv/bin/python -m tests.benchmarks.cost
"""

import os

from tests.benchmarks.targets import Targets
from tests.support import long_inputs
from webapp import create_app
from webapp.solver import bulls

CASES = 3000

if __name__ == "__main__":
    os.environ["PARLOUR_SECRET_KEY"] = "benchmark"
    client = create_app().test_client()
    client.get("/cryptarithm")  # which compiles its templates
    with Targets() as table:
        for name, sample in long_inputs.SAMPLES.items():
            table.under(name, long_inputs.requesting(client, *sample).seconds, 250)
        texts = [each.text() for each in long_inputs.texts(0, CASES)]
        read = [
            long_inputs.reading(each, text)
            for each in long_inputs.READERS.values()
            for text in texts
        ]
        table.under(f"Reading {CASES:,} texts: slowest", max(read).seconds, 250)
        asked = [request.cost(client) for request in long_inputs.requests(0, CASES)]
        table.under(f"{CASES:,} requests: slowest", max(asked).seconds, 500)
        megabytes = max(cost.size for cost in asked) / 1e6
        table.add(f"{CASES:,} requests: largest reply, MB", megabytes, megabytes < 3, "< 3")
        games = long_inputs.longest_games(bulls.Rules(5, 11, repeats=True))
        slowest = max(long_inputs.requesting(client, address) for _, address in games)
        table.under("Guessing games of 100 turns or more: slowest", slowest.seconds, 250)
