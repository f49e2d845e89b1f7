"""How long it takes to read an exam question, and how that grows with the text.

.venv/bin/python -m tests.benchmarks.reading
"""

from random import Random
from statistics import median

from tests.benchmarks.targets import Targets, percentile_95, seconds_for
from tests.support.exams import exam
from webapp.solver import cryptarithm

OPTIONS = " (a) 12 (b) 14 (c) 16 (d) none of these"


def reading_time(text):
    return min(seconds_for(cryptarithm.parse, text) for _ in range(5))


def with_conditions(count):
    return "TWO + TWO = FOUR." + " The digit sum of TWO is at least 3." * count


if __name__ == "__main__":
    with Targets() as table:
        first = seconds_for(cryptarithm.parse, with_conditions(1))
        table.under("The first text, with compiling the grammar", first, None)
        dice = Random(1)
        texts = [" ".join(exam(dice).sentences) + OPTIONS for _ in range(200)]
        times = [*map(reading_time, texts)]
        table.under("A puzzle, a condition, a question and options: median", median(times), 10)
        table.under("The same: 95th percentile", percentile_95(times), 10)
        ratio = reading_time(with_conditions(96)) / reading_time(with_conditions(12))
        table.add(
            "Eight times as many sentences take this many times as long", ratio, ratio < 10, "< 10"
        )
