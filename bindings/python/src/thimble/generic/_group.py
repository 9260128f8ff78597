"""What the groups of a curve share with Banderwagon."""

import sys
from collections.abc import Iterable
from typing import Any, ClassVar, Generic, Self, TypeVar, Unpack

from thimble._common import Buffer, Encoding, Options
from thimble._errors import Error, blame
from thimble._memory import Value, common_length, copy_of, count_in, expect, filled, joined, name_of, packed
from thimble._native import Function, Memory
from thimble.generic._array import Array
from thimble.generic._field import Field, FieldArray, S

C = TypeVar("C")


class GroupElement(Value, Generic[S, C]):
    """An element of a group of prime order, with scalars S and coordinates C. It is written additively.

    A coordinate in an extension field is the tuple of its coefficients in Fp, lowest first.
    """

    __slots__ = ("_known_affine",)
    _scalars: ClassVar[type[FieldArray[S]]]
    _base_field: ClassVar[type[Field]]
    _degree: ClassVar[int] = 1
    _known_affine: Memory

    @classmethod
    def _encoded_size(cls, encoding: Encoding, affine: Memory | None = None) -> int:
        raise NotImplementedError

    @classmethod
    def _affine_size(cls) -> int:
        return 2 * cls._degree * cls._base_field._size

    @classmethod
    def _from_affine(cls, affine: Memory) -> Self:
        self = cls._made(cls._c.from_affine, affine)
        self._known_affine = affine
        return self

    @classmethod
    def _made_affine(cls, function: Function, *arguments: object) -> Self:
        return cls._from_affine(filled(cls._affine_size(), function, *arguments))

    @classmethod
    def _affine(cls, point: object) -> Memory:
        """It costs an inversion, so it is kept."""
        self = expect(cls, point)
        if not hasattr(self, "_known_affine"):
            self._known_affine = filled(cls._affine_size(), cls._c.to_affine, self._memory)
        return self._known_affine

    @classmethod
    def _coordinate(cls, value: object) -> Memory:
        if cls._degree == 1:
            return cls._base_field._unwrap(value)
        if not isinstance(value, tuple) or len(value) != cls._degree:
            raise TypeError(f"a coordinate of {name_of(cls)} is a tuple of {cls._degree} coefficients")
        return joined([cls._base_field._unwrap(coefficient) for coefficient in value])

    @classmethod
    def generator(cls) -> Self:
        return cls._made_affine(cls._c.generator)

    @classmethod
    def identity(cls) -> Self:
        return cls._made(cls._c.identity)

    @classmethod
    def mul_generator(cls, k: S | int) -> Self:
        """k * generator(), but faster."""
        return cls._made(cls._c.mul_generator, cls._scalars._store(k))

    @classmethod
    def from_coordinates(cls, x: C, y: C) -> Self:
        """The point (x, y), which must lie in the group."""
        return cls._made_affine(cls._c.from_coordinates, cls._coordinate(x), cls._coordinate(y))

    def coordinates(self) -> tuple[C, C]:
        """x and y. The identity of a Weierstrass curve gives zeros."""
        affine, field, degree = self._affine(self), self._base_field, self._degree
        parts = tuple(
            field._holding(copy_of(affine, i * field._size, field._size)) for i in range(2 * degree)
        )
        pair: tuple[Any, ...] = parts if degree == 1 else (parts[:degree], parts[degree:])
        return pair[0], pair[1]

    @classmethod
    def decode(cls, data: Buffer, encoding: Encoding = Encoding.COMPRESSED) -> Self:
        """Read untrusted bytes, checking length, canonical form, curve equation and subgroup."""
        return cls._made_affine(cls._c.decode, data, encoding)

    def encode(self, encoding: Encoding = Encoding.COMPRESSED) -> bytes:
        affine = self._affine(self)
        return bytes(filled(self._encoded_size(encoding, affine), self._c.encode, affine, encoding))

    def __bytes__(self) -> bytes:
        return self.encode()

    def __reduce__(self) -> tuple[object, ...]:
        return self.decode, (self.encode(),)

    def __repr__(self) -> str:
        try:
            return f"<{name_of(type(self))} {self.encode().hex()}>"
        except Error:
            return f"<{name_of(type(self))}, invalid>"

    def is_identity(self) -> bool:
        return bool(self._c.is_identity(self._memory))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, type(self)):
            return NotImplemented
        return bool(self._c.equal(self._memory, other._memory))

    def __hash__(self) -> int:
        return hash(self.encode())

    def __add__(self, other: Self) -> Self:
        if not isinstance(other, type(self)):
            return NotImplemented
        return self._made(self._c.add, self._memory, other._memory)

    def __sub__(self, other: Self) -> Self:
        if not isinstance(other, type(self)):
            return NotImplemented
        return self._made(self._c.sub, self._memory, other._memory)

    def __neg__(self) -> Self:
        return self._made(self._c.neg, self._memory)

    def __mul__(self, k: S | int) -> Self:
        if not isinstance(k, (self._scalars._element, int)):
            return NotImplemented
        return self._made(self._c.mul, self._memory, self._scalars._store(k))

    def __rmul__(self, k: S | int) -> Self:
        return self.__mul__(k)

    def double(self) -> Self:
        return self._made(self._c.double, self._memory)

    def mul_vartime(self, k: S | int) -> Self:
        """k * self, faster, and leaking k."""
        return self._made(self._c.mul_vartime, self._memory, self._scalars._store(k))


E = TypeVar("E", bound=GroupElement[Any, Any])


class FirstBad:
    """A place for the index of an array's first bad point, which then goes into the exception."""

    def __init__(self, count: int) -> None:
        self._count, self._index = count, packed("N", [count])

    def __enter__(self) -> Memory:
        return self._index

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        index = int.from_bytes(self._index, sys.byteorder)
        if isinstance(error, Error) and index < self._count:
            blame(error, index)


class GroupArray(Array[E], Generic[E, S]):
    """Elements of a group, in affine coordinates."""

    __slots__ = ()
    _element: ClassVar[type[E]]
    _scalars: ClassVar[type[FieldArray[S]]]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "_element" in vars(cls):
            element = cls._element
            cls._c, cls._scalars, cls.itemsize = element._c, element._scalars, element._affine_size()

    def __new__(cls, items: Iterable[E] = ()) -> Self:
        return cls._gather(items)

    def __setitem__(self, index: int, item: E) -> None:
        self._set(index, item)

    @classmethod
    def _store(cls, item: object) -> Memory:
        return cls._element._affine(item)

    @classmethod
    def _load(cls, memory: Memory) -> E:
        return cls._element._from_affine(memory)

    @classmethod
    def _gather(cls, items: Iterable[object]) -> Self:
        if isinstance(items, Array | bytes | bytearray | memoryview):
            return super()._gather(items)
        points = [expect(cls._element, item) for item in items]
        if all(hasattr(point, "_known_affine") for point in points):
            return super()._gather(points)
        projective = joined([point._memory for point in points])
        return cls._made(len(points), cls._c.to_affine_array, projective, len(points))

    @classmethod
    def _decoded(cls, function: Function, data: Buffer, encoding: Encoding, *more: object) -> Self:
        count = count_in(data, cls._element._encoded_size(encoding))
        with FirstBad(count) as first_bad:
            return cls._made(count, function, first_bad, count, data, encoding, *more)

    @classmethod
    def decode(
        cls, data: Buffer, encoding: Encoding = Encoding.COMPRESSED, **options: Unpack[Options]
    ) -> Self:
        """Read untrusted encodings that lie end to end. An exception has the index of the first bad one."""
        return cls._decoded(cls._c.decode_array, data, encoding, options)

    def _terms(self, scalars: Iterable[S | int]) -> tuple[Self, Memory, int]:
        array = self._scalars._of(scalars)
        return self, array, common_length(self, array)

    def msm(self, scalars: Iterable[S | int], **options: Unpack[Options]) -> E:
        """The sum of scalars[i] * self[i], in constant time, and on one thread by default."""
        return self._element._made(self._c.msm, *self._terms(scalars), options)

    def msm_vartime(self, scalars: Iterable[S | int], **options: Unpack[Options]) -> E:
        """The same sum, far faster, and leaking the scalars."""
        return self._element._made(self._c.msm_vartime, *self._terms(scalars), options)
