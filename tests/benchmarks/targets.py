"""Prints a benchmark's figures beside their targets, and fails if any is missed."""

import resource
import statistics
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context


def seconds_for(work, *arguments):
    began = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - began


def percentile_95(values):
    return statistics.quantiles(values, n=20, method="inclusive")[-1]


def in_a_new_process(work):
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(work).result()


def peak_megabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


class Targets:
    def __init__(self):
        self.missed = []

    def __enter__(self):
        return self

    def __exit__(self, fault, *_):
        if self.missed and not fault:
            sys.exit("Missed: " + "; ".join(self.missed))

    def add(self, name, value, met, target):
        print(f"{name:68}{value:12,.2f}  {target}{'' if met else '  MISSED'}", flush=True)
        self.missed += [] if met else [name]

    def under(self, name, seconds, most_ms):
        """Report a figure, and judge it unless its target is None."""
        met = most_ms is None or 1000 * seconds < most_ms
        self.add(f"{name}, ms", 1000 * seconds, met, f"< {most_ms:,}" if most_ms else "")

    def faster(self, name, ratio, least):
        self.add(name, ratio, ratio >= least, f">= {least}")
