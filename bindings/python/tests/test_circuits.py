"""The builder: wires, hints, errors, threads and lifetimes."""

import gc
import threading
import weakref
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import pytest

import thimble
from thimble.bn254 import Circuit, Fr, FrArray, Wire

FORMULAS: list[tuple[Callable[[Any, Any], Any], int]] = [
    (lambda a, b: a + b - 3, 0),
    (lambda a, b: 7 - a * 2 + -b, 0),
    (lambda a, b: Fr(5) * a + (Fr(2) - b) / 4 + (2**300 + a), 0),
    (lambda a, b: sum([a, b, a]), 0),
    (lambda a, b: a * b, 1),
    (lambda a, b: 3 / a, 1),
    (lambda a, b: a / b, 2),
    (lambda a, b: a**5 + b**0, 3),
    (lambda a, b: a**-2, 2),
]


@pytest.mark.parametrize(("formula", "cost"), FORMULAS)
def test_wires_compute_as_elements_do(formula: Callable[[Any, Any], Any], cost: int) -> None:
    circuit = Circuit()
    result = formula(circuit.public_input(), circuit.secret_input())
    assert circuit.constraint_count == cost
    circuit.output(result)
    for a, b in ((Fr(3), Fr(-8)), (Fr.random(), Fr.random())):
        witness = circuit.solve_vartime(public=[a], secret=FrArray([b]))
        assert circuit.outputs(witness) == [formula(a, b)]
        circuit.r1cs().check_vartime(witness)


def test_bits_and_choices() -> None:
    circuit = Circuit()
    x = circuit.secret_input()
    low, high, top = circuit.to_bits(x, 3)
    for wire in (
        circuit.from_bits([top, high, low]),
        circuit.is_zero(x),
        circuit.select(10, x, top),
        circuit.lookup2([20, 21, x, Fr(23)], low, high),
    ):
        circuit.output(wire)
    for n in range(8):
        expected = [int(f"{n:03b}"[::-1], 2), n == 0, n if n > 3 else 10, [20, 21, n, 23][n % 4]]
        assert circuit.outputs(circuit.solve_vartime(secret=[n])) == expected


CONSTRAINTS: list[tuple[Callable[[Circuit, Wire], object], int, int]] = [
    (lambda c, x: c.assert_equal(x, 4), 4, 5),
    (lambda c, x: c.assert_product(x, x + 1, 12), 3, 4),
    (lambda c, x: c.assert_bit(x), 1, 2),
    (lambda c, x: c.assert_at_most(x, 1000), 1000, 1001),
    (lambda c, x: c.to_bits(x, 8), 255, 256),
    (lambda c, x: 0 / x, 1, 0),
]


@pytest.mark.parametrize(("constrain", "good", "bad"), CONSTRAINTS)
def test_constraints(constrain: Callable[[Circuit, Wire], object], good: int, bad: int) -> None:
    circuit = Circuit()
    x = circuit.secret_input()
    circuit.output(x)
    constrain(circuit, x)
    assert circuit.solve_vartime(secret=[good])[1] == good
    with pytest.raises(thimble.UnsatisfiedError) as caught:
        circuit.solve_vartime(secret=[bad])
    assert caught.value.constraint in range(1, circuit.constraint_count)


MISTAKES: list[tuple[Callable[[Circuit, Wire], object], type[Exception]]] = [
    (lambda c, x: x + Circuit().secret_input(), thimble.ArgumentError),
    (lambda c, x: bool(x), TypeError),
    (lambda c, x: x == 0, TypeError),
    (lambda c, x: x != x, TypeError),
    (lambda c, x: c.lookup2([x] * 3, 0, 1), thimble.LengthError),
    (lambda c, x: c.to_bits(x, -1), thimble.LengthError),
    (lambda c, x: c.to_bits(x, 255), thimble.LengthError),
    (lambda c, x: c.hint(list, [], 2**40), thimble.LengthError),
    (lambda c, x: c.assert_at_most(x, 2**256), thimble.EncodingError),
    (lambda c, x: c.solve_vartime(secret=[1, 2]), thimble.LengthError),
    (lambda c, x: c.solve_vartime(public=FrArray([1]), secret=[1]), thimble.LengthError),
    (lambda c, x: c.solve_vartime(secret=b"1"), TypeError),
    (lambda c, x: c.solve_vartime(secret=[x]), TypeError),
    (lambda c, x: c.outputs([1]), thimble.LengthError),
]


@pytest.mark.parametrize(("mistake", "error"), MISTAKES)
def test_pythons_checks_leave_the_circuit_usable(
    mistake: Callable[[Circuit, Wire], object], error: type[Exception]
) -> None:
    circuit = Circuit()
    x = circuit.secret_input()
    with pytest.raises(error):
        mistake(circuit, x)
    assert list(circuit.solve_vartime(secret=[7])) == [1, 7]


def test_the_librarys_error_is_raised_at_once_and_sticks() -> None:
    circuit = Circuit()
    x = circuit.secret_input()
    for call in (lambda: circuit.to_bits(x, 0), lambda: x + x, circuit.r1cs, circuit.solve_vartime):
        with pytest.raises(thimble.LengthError, match="count of bits"):
            call()
    with pytest.raises(thimble.VerificationError):
        Circuit().assert_equal(1, 2)
    with pytest.raises(thimble.VerificationError):
        Circuit().secret_input() / 0


def hinted(function: Callable[..., Any]) -> Circuit:
    """The hint must divide the first input by the second, with a remainder."""
    circuit = Circuit()
    a, b = circuit.secret_input(), circuit.secret_input()
    quotient, remainder = circuit.hint(function, [a, b + 0], 2)
    circuit.assert_product(quotient, b, a - remainder)
    circuit.output(quotient)
    return circuit


def divide(a: Fr, b: Fr) -> tuple[int, int]:
    return divmod(int(a), int(b))


def test_hints() -> None:
    circuit = hinted(lambda a, b: divide(a, b))
    gc.collect()
    with pytest.raises(ZeroDivisionError):
        circuit.solve_vartime(secret=[17, 0])
    assert circuit.outputs(circuit.solve_vartime(secret=[17, 5])) == [3]

    circuit = Circuit()
    circuit.output(*circuit.hint(lambda: FrArray([6]), [], 1))
    assert circuit.hint(divide, [], 0) == [] and circuit.solve_vartime()[1] == 6


@pytest.mark.parametrize(
    ("function", "error"),
    [
        (lambda a, b: [1, 1], thimble.UnsatisfiedError),
        (lambda a, b: [1], thimble.LengthError),
        (lambda a, b: None, TypeError),
        (lambda a, b: [1.5, 2], TypeError),
        (lambda a: [], TypeError),
        (lambda a, b: FrArray.from_buffer_unchecked(b"\xff" * 64), thimble.ArgumentError),
    ],
)
def test_bad_hints(function: Callable[..., Any], error: type[Exception]) -> None:
    with pytest.raises(error):
        hinted(function).solve_vartime(secret=[17, 5])


@pytest.mark.parametrize("error", [KeyboardInterrupt(), thimble.VerificationError("mine")])
def test_a_hints_exception_comes_out_as_it_is(error: BaseException) -> None:
    def fail(a: Fr, b: Fr) -> None:
        raise error

    with pytest.raises(type(error)) as caught:
        hinted(fail).solve_vartime(secret=[17, 5])
    assert caught.value is error


def test_a_cycle_through_a_hint_is_collected() -> None:
    class Hint:
        circuit: Circuit

        def __call__(self, a: Fr, b: Fr) -> tuple[int, int]:
            return divide(a, b)

    hint = Hint()
    circuit = hint.circuit = hinted(hint)
    watched = weakref.ref(hint)
    del hint
    gc.collect()
    assert watched() and circuit.solve_vartime(secret=[17, 5])[1] == 3
    del circuit
    gc.collect()
    assert not watched()


def test_threads_solve_together_and_none_builds_meanwhile() -> None:
    meeting = threading.Barrier(3, timeout=60)

    def slow(a: Fr, b: Fr) -> tuple[int, int]:
        meeting.wait()
        meeting.wait()
        return divide(a, b)

    circuit = hinted(slow)
    with ThreadPoolExecutor(2) as pool:
        results = [pool.submit(circuit.solve_vartime, secret=[n, 5]) for n in (17, 42)]
        meeting.wait()
        with pytest.raises(RuntimeError, match="in use"):
            circuit.secret_input()
        circuit.close()
        meeting.wait()
        assert [result.result()[1] for result in results] == [3, 8]
    with pytest.raises(ValueError, match="closed"):
        circuit.constant(1)
