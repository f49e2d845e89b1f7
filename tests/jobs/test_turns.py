import time

from webapp.jobs.turns import LEAST_SHARE, Task, Turns


def test_a_budget_is_charged_for_the_processor_time_that_its_job_gets(monkeypatch):
    clocks = {"monotonic": 0.0, "process_time": 0.0}
    with monkeypatch.context() as patch:
        for name in clocks:
            patch.setattr(time, name, lambda name=name: clocks[name])
        turns = Turns()
        turns.add(task := Task(turns, print))
    task.start()
    charged = []
    for used in (5, 0, 20):  # starved, blocked, and with helper threads
        clocks.update(monotonic=10.0, process_time=used)
        charged.append(task.monotonic())
    assert charged == [5, 10 * LEAST_SHARE, 10]
