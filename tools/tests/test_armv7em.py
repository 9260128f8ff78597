"""What the Thumb-2 kernels cost, and that their check for leaks can fail. test/kernels checks results."""

import pytest

from thimble_gen.asm.armv7em.kernels import functions
from thimble_gen.asm.armv7em.leaks import Walk
from thimble_gen.asm.shape import Shape
from thimble_gen.errors import CurveError


@pytest.mark.parametrize(
    ("shape", "name", "arguments", "instructions", "stack"),
    [
        (Shape(6, 2), "add", 4, 69, 32),
        (Shape(6, 2), "sub", 4, 49, 32),
        (Shape(6, 2), "mul", 4, 534, 116),
        (Shape(6, 2), "mul_sum", 6, 780, 116),
        (Shape(6, 2), "mul_wide", 4, 279, 48),
        (Shape(6, 2), "reduce", 3, 312, 96),
        (Shape(4, 1), "add", 4, 49, 32),
        (Shape(4, 1), "sub", 4, 35, 32),
        (Shape(4, 1), "mul", 4, 274, 100),
    ],
)
def test_cost(shape, name, arguments, instructions, stack):
    by_name = {signature.partition("(")[0]: lines for signature, lines in functions(shape, "").items()}
    walk = Walk(by_name, name, arguments)
    assert (walk.instructions, walk.stack) == (instructions, stack)


def walk_through(*lines):
    return Walk({"f": ["push\t{r4, lr}", "ldr\tr4, [r1, #0]", "1:", *lines, "pop\t{r4, pc}"]}, "f", 2)


def test_a_secret_may_be_stored():
    assert walk_through("adds\tr4, r4, r4", "str\tr4, [r0, #0]").instructions == 5


@pytest.mark.parametrize(
    "lines",
    [
        ["ldr\tr2, [r4, #0]"],
        ["ldr\tr2, [r0, r4]"],
        ["add\tr0, r0, r4", "stm\tr0!, {r2, r3}"],
        ["adc\tr0, r0, #0", "ldr\tr2, [r0, #0]"],
        ["umaal\tr2, r0, r4, r4", "ldr\tr2, [r0, #0]"],
        ["push\t{r4}", "pop\t{r0}", "ldr\tr2, [r0, #0]"],
        ["teq\tr4, r0", "bne\t1b"],
        ["teq\tr0, r0", "subs\tr4, r4, r4", "bne\t1b"],
        ["it\tcc"],
        ["udiv\tr4, r4, r4"],
        ["mov\tr9, r4"],
        ["mov\tr5, r4"],
        ["str\tr4, [sp, #4]"],
    ],
)
def test_a_planted_fault_is_refused(lines):
    with pytest.raises(CurveError):
        walk_through(*lines)
