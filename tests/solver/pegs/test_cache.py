"""Whatever happens to the cache, the answers stay right."""

import os
import shutil
import subprocess
import sys

import numpy as np
import pytest

from tests.pegging import played, start
from webapp.solver import Budget, cache, pegs
from webapp.solver.pegs.search.result_cache import forget

CENTRAL = start("english", "d4", "d4")
OPENED = played(CENTRAL, "d2-d4,d5-d3,b4-d4").position
FATAL = CENTRAL.board.jump_between(*map(CENTRAL.board.hole_named, ["d3", "d5"]))


def coach_is_right(*budget):
    return set(OPENED.legal_jumps()) - set(pegs.winning_jumps(OPENED, *budget)) == {FATAL}


def test_the_central_game_is_worked_out_once_and_again_after_damage(cold_cache):
    assert pegs.fewest_moves(CENTRAL) == 18
    forget()
    no_time = Budget(seconds=0)
    assert pegs.count_solutions(CENTRAL, no_time) == 40_861_647_040_079_968
    assert len(pegs.shortest(CENTRAL, no_time)) == 18
    assert coach_is_right(no_time)

    sizes = {file: file.stat().st_size for file in cold_cache.iterdir()}
    assert len(sizes) == 2
    for file, size in sizes.items():
        os.truncate(file, size // 2)
    forget()
    assert coach_is_right()
    assert pegs.fewest_moves(CENTRAL) == 18
    assert {file: file.stat().st_size for file in cold_cache.iterdir()} == sizes


def test_a_cache_that_cannot_be_written_costs_only_time(cold_cache):
    cold_cache.write_text("A file in the folder's place stops even root.")
    assert coach_is_right()


def test_a_read_only_cache_is_read_and_left_alone(cold_cache, monkeypatch):
    cache.save("table", {"part": np.arange(5)})

    def refuse(*arguments, **options):
        raise PermissionError

    monkeypatch.setattr(os, "mkdir", refuse)  # as permissions would, for anyone but root
    cache.save("table", {"part": np.arange(9)})
    assert cache.load("table", ["part"])[0].tolist() == [0, 1, 2, 3, 4]


def test_no_change_to_a_file_gives_other_numbers(cold_cache):
    numbers = np.arange(1000, 1020)
    cache.save("table", {"part": numbers})
    (file,) = cold_cache.iterdir()
    whole = file.read_bytes()
    for place in range(len(whole)):
        for damaged in (
            whole[:place],
            whole[:place] + bytes([whole[place] ^ 2]) + whole[place + 1 :],
        ):
            file.write_bytes(damaged)
            loaded = cache.load("table", ["part"])
            assert loaded is None or np.array_equal(loaded[0], numbers)


def test_a_file_under_another_name_is_not_believed(cold_cache):
    cache.save("one", {"part": np.arange(5)})
    shutil.copy(cold_cache / "one.npz", cold_cache / "other.npz")
    assert cache.load("other", ["part"]) is None


@pytest.mark.parametrize("board", ["star", "triangle21", "english"])
def test_opening_a_board_builds_and_compiles_nothing(cold_cache, board):
    program = f"""
import sys, webapp
assert webapp.create_app().test_client().get("/pegs?board={board}&show=hint").status_code == 200
assert not {{"numba", "highspy"}} & set(sys.modules)
"""
    environment = {**os.environ, "PARLOUR_SECRET_KEY": "test key"}
    subprocess.run([sys.executable, "-c", program], env=environment, check=True)
    assert not cold_cache.exists()
