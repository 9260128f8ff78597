"""Prime fields, and arrays of their elements."""

import operator
from collections.abc import Iterable
from typing import ClassVar, Literal, Self, SupportsIndex, TypeAlias, TypeVar

from thimble._common import Buffer, Options
from thimble._errors import ArgumentError, EncodingError, LengthError, blame
from thimble._expander import MOST_BYTES, Expander, state_of
from thimble._library import fresh_seed, library
from thimble._memory import Value, big_endian, copy_of, count_in, filled, joined, name_of, packed
from thimble._native import NULL, Function, Memory, first_unreduced
from thimble.generic._array import Array

ByteOrder: TypeAlias = Literal["big", "little"]


def _in_order(byteorder: ByteOrder, big: Function, little: Function) -> Function:
    if byteorder not in ("big", "little"):
        raise ArgumentError("byteorder must be either 'big' or 'little'")
    return big if byteorder == "big" else little


class Field(Value):
    """An integer modulo a prime. Operators take an element of the same field, or an int."""

    __slots__ = ()
    modulus: ClassVar[int]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "_c" in vars(cls):
            modulus = filled(cls._size, library.curve_modulus, cls._c.curve.encode(), cls._c.kind.encode())
            cls.modulus = int.from_bytes(modulus)

    def __init__(self, value: "SupportsIndex | Field" = 0) -> None:
        """Reduce an integer, or take an element of another curve's field that has the same modulus."""
        is_same = isinstance(value, Field) and value.modulus == self.modulus
        self._memory = value._memory if isinstance(value, Field) and is_same else self._unwrap(value)

    @classmethod
    def _unwrap(cls, value: object) -> Memory:
        if isinstance(value, cls):
            return value._memory
        if not hasattr(value, "__index__"):
            raise TypeError(f"expected {name_of(cls)} or an int, not {name_of(type(value))}")
        return filled(cls._size, cls._c.from_bytes, (operator.index(value) % cls.modulus).to_bytes(cls._size))

    @classmethod
    def _unwrap_optional(cls, value: object) -> object:
        return NULL if value is None else cls._unwrap(value)

    @classmethod
    def random(cls) -> Self:
        """A uniform element from the operating system's generator, which never passes through an int."""
        return cls.from_bytes_reduce(joined([fresh_seed() for _ in range(cls._size // 32 + 2)]))

    @classmethod
    def from_bytes(cls, data: Buffer, byteorder: ByteOrder = "big") -> Self:
        """Read exactly as many bytes as to_bytes writes, of an integer below the modulus."""
        return cls._made(_in_order(byteorder, cls._c.from_bytes, cls._c.from_bytes_le), data)

    @classmethod
    def from_bytes_reduce(cls, data: Buffer, byteorder: ByteOrder = "big") -> Self:
        """Read an integer of any length, and reduce it."""
        return cls._made(_in_order(byteorder, cls._c.from_bytes_reduce, cls._c.from_bytes_reduce_le), data)

    def to_bytes(self, byteorder: ByteOrder = "big") -> bytes:
        return bytes(
            filled(self._size, _in_order(byteorder, self._c.to_bytes, self._c.to_bytes_le), self._memory)
        )

    def __bytes__(self) -> bytes:
        return self.to_bytes()

    def __int__(self) -> int:
        return int.from_bytes(self.to_bytes())

    def __reduce__(self) -> tuple[object, ...]:
        return self.from_bytes, (self.to_bytes(),)

    def __repr__(self) -> str:
        return f"{name_of(type(self))}({int(self):#x})"

    def __eq__(self, other: object) -> bool:
        """An element also equals the one int that int() gives."""
        if isinstance(other, int):
            return int(self) == other
        if not isinstance(other, type(self)):
            return NotImplemented
        return bool(self._c.equal(self._memory, other._memory))

    def __hash__(self) -> int:
        return hash(int(self))

    def __bool__(self) -> bool:
        return not self._c.is_zero(self._memory)

    def _takes(self, other: object) -> bool:
        return isinstance(other, (type(self), int))

    def __add__(self, other: Self | int) -> Self:
        if not self._takes(other):
            return NotImplemented
        return self._made(self._c.add, self._memory, self._unwrap(other))

    def __sub__(self, other: Self | int) -> Self:
        if not self._takes(other):
            return NotImplemented
        return self._made(self._c.sub, self._memory, self._unwrap(other))

    def __mul__(self, other: Self | int) -> Self:
        if not self._takes(other):
            return NotImplemented
        return self._made(self._c.mul, self._memory, self._unwrap(other))

    def __truediv__(self, other: Self | int) -> Self:
        return self * type(self)(other).inverse() if self._takes(other) else NotImplemented

    def __radd__(self, other: int) -> Self:
        return self.__add__(other)

    def __rsub__(self, other: int) -> Self:
        return (-self).__add__(other)

    def __rmul__(self, other: int) -> Self:
        return self.__mul__(other)

    def __rtruediv__(self, other: int) -> Self:
        return self.inverse() * other if self._takes(other) else NotImplemented

    def __neg__(self) -> Self:
        return self._made(self._c.neg, self._memory)

    def __pow__(self, exponent: int) -> Self:
        if not isinstance(exponent, int):
            return NotImplemented
        base = self.inverse() if exponent < 0 else self
        return self._made(self._c.pow, base._memory, big_endian(abs(exponent)))

    @classmethod
    def select(cls, a: Self, b: Self, choose_b: bool) -> Self:
        """b if choose_b else a, with no branch."""
        return cls._made(cls._c.select, cls._unwrap(a), cls._unwrap(b), choose_b)

    def square(self) -> Self:
        return self._made(self._c.sqr, self._memory)

    def inverse(self) -> Self:
        """Raises ZeroDivisionError for zero."""
        if not self:
            raise ZeroDivisionError("zero has no inverse")
        return self._made(self._c.inv, self._memory)

    def sqrt(self) -> Self:
        """The even square root. Raises ArgumentError if there is none."""
        return self._made(self._c.sqrt, self._memory)

    def legendre(self) -> int:
        """0 for zero, 1 for any other square, otherwise -1."""
        return int(self._c.legendre(self._memory))

    def is_square(self) -> bool:
        return bool(self._c.is_square(self._memory))

    def is_odd(self) -> bool:
        return bool(self._c.is_odd(self._memory))


class Scalar(Field):
    """An integer modulo the group's order. It may be a secret, so its repr leaves the value to int()."""

    __slots__ = ()

    def __repr__(self) -> str:
        return f"<{name_of(type(self))}>"

    def fake_glv_split_vartime(self) -> tuple[int, int]:
        """Short u >= 0 and v != 0 with v * self = u, as a hint for circuits."""
        u, v, is_negative = Memory(self._size), Memory(self._size), bytearray(1)
        self._c.fake_glv_split_vartime(u, v, is_negative, self._memory)
        return int(self._holding(u)), int(self._holding(v)) * (-1 if is_negative[0] else 1)


class GlvScalar(Scalar):
    """A scalar of a curve that has a fast endomorphism."""

    __slots__ = ()

    @classmethod
    def glv_lambda(cls) -> Self:
        """The scalar by which the endomorphism multiplies."""
        return cls._made(cls._c.glv_lambda)

    def glv_split(self) -> tuple[int, int]:
        """Short s0 and s1 with self = s0 + lambda * s1, as a hint for circuits."""
        magnitudes, is_negative = Memory(2 * self._size), bytearray(2)
        self._c.glv_split(magnitudes, is_negative, self._memory)
        s0, s1 = (int(self._holding(copy_of(magnitudes, start, self._size))) for start in (0, self._size))
        return -s0 if is_negative[0] else s0, -s1 if is_negative[1] else s1


F = TypeVar("F", bound=Field)
S = TypeVar("S", bound=Scalar)


class FieldArray(Array[F]):
    """Elements of a prime field."""

    __slots__ = ()
    _element: ClassVar[type[F]]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "_element" in vars(cls):
            cls._c, cls.itemsize = cls._element._c, cls._element._size

    def __new__(cls, items: Iterable[F | int] = ()) -> Self:
        return cls._gather(items)

    def __setitem__(self, index: int, item: F | int) -> None:
        self._set(index, item)

    @classmethod
    def _store(cls, item: object) -> Memory:
        return cls._element._unwrap(item)

    @classmethod
    def _load(cls, memory: Memory) -> F:
        return cls._element._holding(memory)

    @classmethod
    def _check(cls, buffer: Buffer, count: int, options: Options) -> None:
        limbs = packed(
            "Q", (cls._element.modulus >> bit & (2**64 - 1) for bit in range(0, 8 * cls.itemsize, 64))
        )
        index = first_unreduced(buffer, bytes(limbs))
        if index is not None:
            raise blame(EncodingError("the limbs are not below the modulus"), index)

    @classmethod
    def _canonical(cls, items: Iterable[object]) -> Self:
        """An argument as an array, where to reduce an int would hide a mistake or an attack."""
        if isinstance(items, Array | bytes | bytearray | memoryview):
            return cls._of(items)
        listed = [operator.index(item) if isinstance(item, SupportsIndex) else item for item in items]
        for index, item in enumerate(listed):
            if isinstance(item, int) and not 0 <= item < cls._element.modulus:
                raise blame(EncodingError("the integer is negative, or not below the modulus"), index)
        return cls._gather(listed)

    @classmethod
    def zeros(cls, count: int) -> Self:
        return cls._blank(count)

    @classmethod
    def hash_to_field(cls, expander: Expander, count: int) -> Self:
        """Uniform elements, as in RFC 9380."""
        if not 0 <= count <= MOST_BYTES // cls.itemsize:
            raise LengthError(f"an expander cannot give {count} elements")
        return cls._made(count, cls._c.hash_to_field, count, state_of(expander))

    @classmethod
    def from_bytes(cls, data: Buffer, byteorder: ByteOrder = "big") -> Self:
        """Read integers below the modulus, of itemsize bytes each."""
        count = count_in(data, cls.itemsize)
        function = _in_order(byteorder, cls._c.from_bytes_array, cls._c.from_bytes_array_le)
        return cls._made(count, function, count, data)

    def to_bytes(self, byteorder: ByteOrder = "big") -> bytes:
        """The integers, end to end. bytes(array) is their Montgomery limbs instead."""
        function = _in_order(byteorder, self._c.to_bytes_array, self._c.to_bytes_array_le)
        return bytes(filled(self.nbytes, function, self, len(self)))

    def __reduce__(self) -> tuple[object, ...]:
        return self.from_bytes, (self.to_bytes(),)

    def inverses(self) -> Self:
        """The inverse of each element, with zero for zero."""
        return self._made(len(self), self._c.inv_array, self, len(self))
