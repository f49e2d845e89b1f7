"""A compiled kernel does what the interpreter does with the same function."""

import os
from typing import Annotated, Any

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from webapp.solver.jit import compiled, machine_code
from webapp.solver.jit.machine_code import MachineCode

Bytes = Annotated[Any, np.uint8, 1]
Shorts = Annotated[Any, np.int16, 1]
Integers = Annotated[Any, np.int64, 1]
Grid = Annotated[Any, np.int64, 2]
Floats = Annotated[Any, np.float64, 1]

STEP = 3


def operators(a: int, b: int, out: Integers) -> None:
    size = max(a, -a)
    out[0], out[1], out[2], out[3] = a + b, a - b, a * b, min(a, b)
    out[4], out[5], out[6], out[7] = a & b, a | b, a ^ ~b, a << STEP
    out[8], out[9], out[10], out[11] = size // 7, size % 7, size >> 2, size.bit_count()
    out[12], out[13], out[14] = a < b, a <= b, a == b
    out[15], out[16], out[17] = a > b, a >= b, a != b


def counted(calls: Integers, value: int) -> int:
    calls[0] += 1
    return value


def loops(a: int, b: int, out: Integers) -> int:
    total = 0
    for number in range(a % 16 - 8, b % 16, STEP):
        if number < 0 and counted(out, number & 1):
            continue
        if not (number < 9 or counted(out, a & 1)):
            break
        if number == 5:
            return -1
        for inner in range(number):
            total += inner
    while total > 4:
        total, a = total - 5, total
    return total + a


def arrays(a: int, b: int, out: Integers) -> int:
    if len(out) < 2:
        return a
    copy = np.empty(len(out), np.int64)
    for at in range(len(out)):
        copy[at] = out[at] + a
    out[0], out[1] = copy[1], out[0]
    total = arrays(b, a, out[2:99])
    for each in copy[: len(copy) // 2]:
        total += each
    return total


@pytest.mark.parametrize("kernel", [operators, loops, arrays])
@given(a=st.integers(-(2**30), 2**30), gap=st.integers(-20, 20))
def test_a_kernel_agrees_with_the_interpreter(kernel, a, gap):
    # The sign of a remainder is the one difference that these would meet.
    a, b = (abs(a), abs(a + gap)) if kernel is loops else (a, a + gap)
    ours, theirs = np.arange(19), np.arange(19)
    assert compiled(kernel)(a, b, ours) == (kernel(a, b, theirs) or 0)
    assert ours.tolist() == theirs.tolist()


def widths(small: Bytes, signed: Shorts, grid: Grid, floats: Floats) -> int:
    grid[1, 0], grid[1, 1] = small[0] + 100, signed[0]
    small[0], signed[0] = 300, 40_000
    row, total = grid[0], 0.5
    for each in floats:
        total += each
    row[2], floats[0] = total - 1.0 < floats[1], total
    return grid[1, 1] >> 60


def test_numbers_are_widened_when_loaded_and_wrap_when_stored():
    given = np.uint8([200]), np.int16([-5]), np.zeros((2, 3), np.int64), np.array([0.25, 2.0])
    assert compiled(widths)(*given) == 15
    stored = [[44], [-25_536], [[0, 0, 1], [300, -5, 0]], [2.75, 2.0]]
    assert [each.tolist() for each in given] == stored


@pytest.mark.parametrize("wrong", [np.zeros(19), np.zeros((19, 1), np.int64), np.arange(38)[::2]])
def test_an_array_of_another_kind_is_refused(wrong):
    with pytest.raises(TypeError, match="out must be"):
        compiled(operators)(1, 2, wrong)


def with_a_power(a: int) -> int:
    return a**2


def with_a_chain(a: int) -> int:
    return 0 < a < 5


def with_an_array_in_a_loop(a: int) -> None:
    for size in range(a):
        np.empty(size, np.int64)


def with_an_array_renamed(one: Bytes, other: Bytes) -> int:
    one = other
    return len(one)


def with_another_kind_of_array(small: Bytes) -> int:
    return counted(small, 1)


@pytest.mark.parametrize("kernel", [each for name, each in globals().items() if "with_" in name])
def test_what_it_cannot_translate_is_an_error_that_names_the_kernel(kernel):
    with pytest.raises(SyntaxError, match=kernel.__name__):
        compiled(kernel)


def stepped(a: int) -> int:
    return a + STEP


def test_machine_code_is_kept_until_it_is_damaged_or_an_input_changes(cold_cache, monkeypatch):
    def answer_and_compilations():
        return MachineCode(stepped)(10), len(compilations)

    compilations = []
    monkeypatch.setattr(machine_code, "_optimise", lambda *_: compilations.append(None))
    assert [answer_and_compilations(), answer_and_compilations()] == [(13, 1), (13, 1)]
    (file,) = cold_cache.iterdir()
    os.truncate(file, file.stat().st_size // 2)
    assert [answer_and_compilations(), answer_and_compilations()] == [(13, 2), (13, 2)]
    monkeypatch.setitem(globals(), "STEP", 4)
    assert answer_and_compilations() == (14, 3)
    monkeypatch.setattr(machine_code, "_this_processor", lambda: ("generic", ""))
    assert answer_and_compilations() == (14, 4)
