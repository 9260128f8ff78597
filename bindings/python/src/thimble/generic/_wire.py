"""Wires, alone and in the bundles that hold points."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, NoReturn, TypeAlias, TypeVar, overload

from thimble._memory import name_of
from thimble._native import Function, Memory
from thimble.generic._field import S
from thimble.generic._point import Point

if TYPE_CHECKING:
    from thimble.generic._circuit import Circuit

T = TypeVar("T")


class Wire(Generic[S]):
    """A value in a circuit. Operators take a wire of the same circuit, or an element or an int as a constant.

    Sums and constant multiples are free. A product costs 1 constraint, and a quotient 2.
    """

    __slots__ = ("_circuit", "_number")
    _circuit: "Circuit[S]"
    _number: int

    def __init__(self) -> None:
        raise TypeError("a circuit makes its own wires")

    def _with(self, function: Function, other: object) -> "Wire[S]":
        return self._circuit._computed(function, self, other)

    def __add__(self, other: "Operand[S]") -> "Wire[S]":
        return self._with(self._circuit._c.add, other)

    def __sub__(self, other: "Operand[S]") -> "Wire[S]":
        return self._with(self._circuit._c.sub, other)

    def __mul__(self, other: "Operand[S]") -> "Wire[S]":
        return self._with(self._circuit._c.mul, other)

    def __truediv__(self, other: "Operand[S]") -> "Wire[S]":
        """It also constrains the divisor not to be zero."""
        return self * self._circuit._computed(self._circuit._c.inv, other)

    def __radd__(self, other: S | int) -> "Wire[S]":
        return self + other

    def __rsub__(self, other: S | int) -> "Wire[S]":
        return -self + other

    def __rmul__(self, other: S | int) -> "Wire[S]":
        return self * other

    def __rtruediv__(self, other: S | int) -> "Wire[S]":
        return self._circuit.constant(other) / self

    def __neg__(self) -> "Wire[S]":
        return self._circuit._computed(self._circuit._c.neg, self)

    def __pow__(self, exponent: int) -> "Wire[S]":
        if not isinstance(exponent, int):
            return NotImplemented
        base, power = 1 / self if exponent < 0 else self, self._circuit.constant(1)
        for bit in f"{abs(exponent):b}":
            power = power * power * (base if bit == "1" else 1)
        return power

    def __bool__(self) -> NoReturn:
        raise TypeError("a wire has no value while its circuit is built: see Circuit.select")

    def __eq__(self, other: object) -> NoReturn:
        raise TypeError("a wire has no value while its circuit is built: see Circuit.assert_equal")

    def __hash__(self) -> int:
        return id(self)

    def __repr__(self) -> str:
        return f"<a wire of a {name_of(type(self._circuit))}>"


Operand: TypeAlias = Wire[S] | S | int
"""A wire, or a constant."""


class Layout(NamedTuple, Generic[T]):
    """How a value lies on wires, as elements of the circuit's field."""

    kind: type[T]
    width: int
    store: Callable[[object], Memory]
    load: Callable[[Memory], T]
    groups: tuple[type[Point[Any, Any]], ...] = ()
    """The class of each point that it is made of."""


class Wires(Sequence[Wire[S]], Generic[S, T]):
    """The wires that hold a T, such as the coordinates of a point. A curve's Gadgets make and take them."""

    __slots__ = ("_layout", "_wires")

    def __init__(self, layout: Layout[T], wires: Sequence[Wire[S]]) -> None:
        self._layout, self._wires = layout, tuple(wires)

    def __len__(self) -> int:
        return len(self._wires)

    @overload
    def __getitem__(self, index: int) -> Wire[S]: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Wire[S]]: ...
    def __getitem__(self, index: int | slice) -> Wire[S] | Sequence[Wire[S]]:
        return self._wires[index]

    def __eq__(self, other: object) -> NoReturn:
        raise TypeError("wires have no value while their circuit is built: see Gadgets.assert_equal")

    def __hash__(self) -> int:
        return id(self)

    def __repr__(self) -> str:
        return f"<the wires of a {name_of(self._layout.kind)}>"
