"""What the gadgets of every curve share, and those of the twisted Edwards curves."""

import operator
from collections.abc import Iterable
from typing import Any, ClassVar, Generic, SupportsIndex, TypeAlias, TypeVar, overload

from thimble._errors import EncodingError, LengthError, UnsupportedError
from thimble._library import Functions
from thimble._memory import copy_of, expect, filled, name_of
from thimble._native import Function, Memory
from thimble.generic._circuit import Circuit
from thimble.generic._field import Field, S, Scalar
from thimble.generic._point import P, Point
from thimble.generic._wire import Layout, Operand, T, Wire, Wires

K = TypeVar("K", bound=Scalar)
Held: TypeAlias = Wires[S, T] | T
"""The wires of a value, or the value as a constant."""


def point_layout(kind: type[P]) -> Layout[P]:
    def load(memory: Memory) -> P:
        size = memory.nbytes // 2
        return kind._made_affine(kind._c.from_coordinates, *(copy_of(memory, at, size) for at in (0, size)))

    return Layout(kind, 2 * kind._degree, kind._affine, load, groups=(kind,))


class Gadgets(Generic[S, K]):
    """A curve with scalars K, in a circuit over its Fp, whose elements are S.

    A value of the package, such as a point, stands for a constant wherever its wires would do.
    What a gadget *needs*, it does not constrain: without that, the circuit proves nothing. Constants, checked
    inputs and the results of gadgets meet the need to be in their group, but they may be the identity.
    """

    __slots__ = ("_circuit",)
    _base_field: ClassVar[type[Field]]
    _scalar: ClassVar[type[K]]

    def __init__(self, circuit: Circuit[S]) -> None:
        self._circuit: Circuit[S] = expect(Circuit, circuit)
        if circuit._scalars._element.modulus != self._base_field.modulus:
            raise UnsupportedError(f"a {name_of(type(circuit))} is not over {name_of(self._base_field)}")

    def _layout(self, kind: type, public_count: int) -> Layout[Any]:
        raise NotImplementedError

    def _assert_in_group(self, point: Wires[S, Any]) -> None:
        raise NotImplementedError

    def _held(self, value: object, kind: type[T] | None = None) -> Wires[S, T]:
        found = value._layout.kind if isinstance(value, Wires) else type(value)
        if kind and not issubclass(found, kind):
            raise TypeError(f"expected {name_of(kind)} or its wires, not {name_of(found)}")
        layout = self._layout(found, getattr(value, "public_count", 0))
        if isinstance(value, Wires):
            return value
        return Wires(
            layout, list(map(self._circuit.constant, self._circuit._scalars._over(layout.store(value))))
        )

    def _numbers(self, value: object, kind: type) -> Memory:
        return self._circuit._numbers(self._held(value, kind))[0]

    def _result(self, kind: type[T], function: Function, *arguments: object) -> Wires[S, T]:
        layout = self._layout(kind, 0)
        return Wires(layout, self._circuit._filled(layout.width, function, *arguments))

    def _store_scalar(self, k: object) -> Memory:
        integer = filled(self._scalar._size, self._scalar._c.to_bytes, self._scalar._unwrap(k))
        return self._circuit._scalars._element.from_bytes_reduce(integer)._memory

    def _claimed(self, k: object) -> object:
        """A scalar that a verifier is told, where to reduce an int would let x + r pass for x."""
        if isinstance(k, SupportsIndex) and not 0 <= operator.index(k) < self._scalar.modulus:
            raise EncodingError("the integer is negative, or not below the modulus")
        return k

    def _scalar_wire(self, k: object) -> Wire[S]:
        return (
            k
            if isinstance(k, Wire)
            else self._circuit.constant(self._circuit._scalars._load(self._store_scalar(k)))
        )

    def _scalar_number(self, k: object) -> int:
        return self._circuit._number(self._scalar_wire(k))

    # ---- Inputs and constants ----

    def _scalar_input(self, is_public: bool) -> Wire[S]:
        def store(k: object) -> Memory:
            return self._store_scalar(self._claimed(k) if is_public else k)

        return self._circuit._input(self._circuit._element_layout()._replace(store=store), is_public)[0]

    def public_scalar(self) -> Wire[S]:
        """An input for which the solver takes the curve's Fr. The gadgets constrain it to be below r."""
        return self._scalar_input(is_public=True)

    def secret_scalar(self) -> Wire[S]:
        return self._scalar_input(is_public=False)

    def _asked_layout(self, kind: type, public_count: int) -> Layout[Any]:
        if public_count and not hasattr(kind, "public_count"):
            raise TypeError(f"public_count is for a verifier, not a {name_of(kind)}")
        return self._layout(kind, public_count)

    def _input(self, kind: type[T], public_count: int, *, is_public: bool, checks: bool) -> Wires[S, T]:
        layout = self._asked_layout(kind, public_count)
        if checks:
            _groups_of(layout)
        wires = Wires(layout, self._circuit._input(layout, is_public))
        if checks:
            self.assert_in_subgroup(wires)
        return wires

    def public_input(self, kind: type[T], *, public_count: int = 0) -> Wires[S, T]:
        """An input for which the solver takes a point, a proof, or a verifier of public_count values.

        Each of its points is constrained to be in its group.
        """
        return self._input(kind, public_count, is_public=True, checks=True)

    def secret_input(self, kind: type[T], *, public_count: int = 0) -> Wires[S, T]:
        """Likewise, but the prover picks it. So such a key proves nothing until it is bound."""
        return self._input(kind, public_count, is_public=False, checks=True)

    def public_input_unchecked(self, kind: type[T], *, public_count: int = 0) -> Wires[S, T]:
        """Likewise with no constraint, for what the verifier checks. It may also be an element of GT."""
        return self._input(kind, public_count, is_public=True, checks=False)

    def secret_input_unchecked(self, kind: type[T], *, public_count: int = 0) -> Wires[S, T]:
        return self._input(kind, public_count, is_public=False, checks=False)

    def constant(self, value: T) -> Wires[S, T]:
        return self._held(value)

    def from_wires_unchecked(
        self, kind: type[T], wires: Iterable[Operand[S]], *, public_count: int = 0
    ) -> Wires[S, T]:
        """Take any wires for a value: the x and y of each of its points, lowest coefficient first."""
        layout = self._asked_layout(kind, public_count)
        listed = [self._circuit._wire(self._circuit._number(wire)) for wire in wires]
        if len(listed) != layout.width:
            raise LengthError(f"a {name_of(kind)} has {layout.width} wires, not {len(listed)}")
        return Wires(layout, listed)

    # ---- Constraints ----

    def assert_in_subgroup(self, value: Wires[S, Any]) -> None:
        """Constrain a point, or each one of a proof or a verifier, to be in its group, as the identity is."""
        held: Wires[S, Any] = self._held(value)
        start = 0
        for layout in map(point_layout, _groups_of(held._layout)):
            self._assert_in_group(Wires(layout, held[start : start + layout.width]))
            start += layout.width

    def _alike(self, a: Held[S, T], b: Held[S, T]) -> tuple[Wires[S, T], Wires[S, T]]:
        first: Wires[S, T] = self._held(a)
        second = self._held(b, first._layout.kind)
        if len(first) != len(second):
            raise LengthError("the verifiers take different numbers of public values")
        return first, second

    @overload
    def assert_equal(self, a: Wires[S, T], b: Held[S, T]) -> None: ...
    @overload
    def assert_equal(self, a: T, b: Held[S, T]) -> None: ...
    def assert_equal(self, a: Held[S, T], b: Held[S, T]) -> None:
        for pair in zip(*self._alike(a, b), strict=True):
            self._circuit.assert_equal(*pair)

    @overload
    def select(self, a: Wires[S, T], b: Held[S, T], choose_b: Operand[S]) -> Wires[S, T]: ...
    @overload
    def select(self, a: T, b: Held[S, T], choose_b: Operand[S]) -> Wires[S, T]: ...
    def select(self, a: Held[S, T], b: Held[S, T], choose_b: Operand[S]) -> Wires[S, T]:
        """b if the bit is 1, and a if it is 0."""
        first, second = self._alike(a, b)
        chosen = [self._circuit.select(x, y, choose_b) for x, y in zip(first, second, strict=True)]
        return Wires(first._layout, chosen)


def _groups_of(layout: Layout[Any]) -> tuple[type[Point[Any, Any]], ...]:
    if not layout.groups:
        raise TypeError(f"no gadget constrains a {name_of(layout.kind)} to its group: take it unchecked")
    return layout.groups


class EdwardsGadgets(Gadgets[S, K], Generic[S, K, P]):
    """A twisted Edwards curve in a circuit. Each multiplication needs a point of the group, and takes all."""

    __slots__ = ()
    _c = Functions(kind="circuit_edwards")
    _point: ClassVar[type[P]]

    @property
    def _name(self) -> bytes:
        return self._point._c.curve.encode()

    def _layout(self, kind: type, public_count: int) -> Layout[Any]:
        if not issubclass(kind, self._point):
            raise TypeError(f"expected {name_of(self._point)}, not {name_of(kind)}")
        return point_layout(self._point)

    def _assert_in_group(self, point: Wires[S, Any]) -> None:
        self._circuit._build(self._c.assert_in_subgroup, self._numbers(point, self._point), self._name)

    def _of_point(self, function: Function, p: Held[S, P], *more: object) -> Wires[S, P]:
        return self._result(self._point, function, self._numbers(p, self._point), *more, self._name)

    def assert_on_curve(self, p: Wires[S, P]) -> None:
        self._circuit._build(self._c.assert_on_curve, self._numbers(p, self._point), self._name)

    def add(self, p: Held[S, P], q: Held[S, P]) -> Wires[S, P]:
        """Needs points of the curve; and on bandersnatch, of the group."""
        return self._of_point(self._c.add, p, self._numbers(q, self._point))

    def double(self, p: Held[S, P]) -> Wires[S, P]:
        """Needs a point of the curve."""
        return self._of_point(self._c.double, p)

    def mul(self, p: Held[S, P], k: Wire[S] | K | int) -> Wires[S, P]:
        """k * p by windows of 2 bits, which is the cheapest for a constant p."""
        return self._of_point(self._c.mul, p, self._scalar_number(k))

    def mul_glv(self, p: Held[S, P], k: Wire[S] | K | int) -> Wires[S, P]:
        """The cheapest for any other p, on bandersnatch alone: elsewhere it is an UnsupportedError."""
        return self._of_point(self._c.mul_glv, p, self._scalar_number(k))

    def mul_fake_glv(self, p: Held[S, P], k: Wire[S] | K | int) -> Wires[S, P]:
        """Nearly as cheap, and for every curve."""
        return self._of_point(self._c.mul_fake_glv, p, self._scalar_number(k))
