import time

from webapp.jobs.turns import LEAST_SHARE, Task, Turns, charge


def test_a_budget_is_charged_for_the_processor_time_that_its_job_gets(monkeypatch):
    clocks = {"monotonic": 0.0, "process_time": 0.0}
    with monkeypatch.context() as patch:
        for name in clocks:
            patch.setattr(time, name, lambda name=name: clocks[name])
        patch.setattr("webapp.jobs.turns._charged", 0.0)
        turns = Turns()
        turns.add(task := Task(turns, print))
        task.start()
        charged = []
        for used, elsewhere in [(5, 0), (0, 0), (20, 0), (1, 6)]:  # starved, blocked, with helpers
            clocks.update(monotonic=10.0, process_time=used)
            charge(elsewhere)
            charged.append(task.monotonic())
    assert charged == [5, 10 * LEAST_SHARE, 10, 7]
