"""Vectors, polynomials and the FFT. A polynomial is its coefficients, lowest first."""

from collections.abc import Iterable
from typing import ClassVar, Generic, Self, Unpack

from thimble._common import Options, Order
from thimble._errors import LengthError
from thimble._memory import Resource, common_length, expect, log_of
from thimble._native import Function, Memory
from thimble.generic._field import FieldArray, S


class Vector(FieldArray[S]):
    """Scalars of a curve that has an FFT. Operators work element by element, and * also takes one scalar."""

    __slots__ = ()

    def _combine(self, function: Function, other: Self) -> Self:
        count = common_length(self, other)
        return self._made(count, function, self, other, count)

    def __add__(self, other: Self) -> Self:
        return self._combine(self._c.add_array, other) if isinstance(other, type(self)) else NotImplemented

    def __sub__(self, other: Self) -> Self:
        return self._combine(self._c.sub_array, other) if isinstance(other, type(self)) else NotImplemented

    def __mul__(self, other: Self | S | int) -> Self:
        if isinstance(other, type(self)):
            return self._combine(self._c.mul_array, other)
        if not isinstance(other, (self._element, int)):
            return NotImplemented
        return self._made(len(self), self._c.scale_array, self, self._store(other), len(self))

    def __rmul__(self, other: S | int) -> Self:
        return self.__mul__(other)

    def __neg__(self) -> Self:
        return self * -1

    def inner_product(self, other: Iterable[S | int]) -> S:
        vector = self._of(other)
        return self._element._made(self._c.inner_product, self, vector, common_length(self, vector))

    def evaluate(self, z: S | int) -> S:
        """The value at z of the polynomial with these coefficients."""
        return self._element._made(self._c.poly_evaluate, self, len(self), self._store(z))

    def divide_linear(self, z: S | int) -> tuple[Self, S]:
        """The quotient by X - z, and the remainder."""
        quotient, remainder = self._blank(max(len(self) - 1, 0)), Memory(self.itemsize)
        self._c.poly_divide_linear(quotient, remainder, self, len(self), self._store(z))
        return quotient, self._load(remainder)

    @classmethod
    def root_of_unity(cls, order: int) -> S:
        """The root that the FFT of this length uses."""
        return cls._element._made(cls._c.root_of_unity, log_of(order))

    def fft(self, **options: Unpack[Options]) -> None:
        """Turn coefficients into values at the powers of root_of_unity, in place."""
        self._c.fft(self, log_of(len(self)), options)

    def ifft(self, **options: Unpack[Options]) -> None:
        """Turn those values back into coefficients, in place."""
        self._c.ifft(self, log_of(len(self)), options)


class Domain(Resource, Generic[S]):
    """The points shift * root^i, prepared for many transforms."""

    __slots__ = ("_count",)
    _scalars: ClassVar[type[Vector[S]]]

    def __init__(self, size: int, *, root: S | int | None = None, shift: S | int | None = None) -> None:
        """size is a power of two, and the order of root, which is root_of_unity by default."""
        optional = self._scalars._element._unwrap_optional
        self._open(self._c.new, log_of(size), optional(root), optional(shift))
        self._count = size

    def __len__(self) -> int:
        return self._count

    def _fitting(self, values: Vector[S]) -> Vector[S]:
        if len(expect(self._scalars, values)) != self._count:
            raise LengthError(f"the domain has {self._count} points, and the array {len(values)}")
        return values

    def fft(self, values: Vector[S], order: Order = Order.NATURAL, **options: Unpack[Options]) -> None:
        """Turn coefficients into values that are listed in this order, in place."""
        self._c.fft(self._fitting(values), self._handle, order, options)

    def ifft(self, values: Vector[S], order: Order = Order.NATURAL, **options: Unpack[Options]) -> None:
        """Turn values that are listed in this order into coefficients, in place."""
        self._c.ifft(self._fitting(values), self._handle, order, options)
