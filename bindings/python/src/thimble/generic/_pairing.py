"""The pairing, and its target group."""

from collections.abc import Iterable
from typing import Any, ClassVar, Generic, Self, TypeVar, Unpack

from thimble._common import Buffer, Encoding, Options
from thimble._library import Functions
from thimble._memory import Resource, Value, common_length, expect, filled, name_of
from thimble._native import Memory
from thimble.generic._field import S
from thimble.generic._point import P, Point, PointArray

Q = TypeVar("Q", bound=Point[Any, Any])


class GT(Value, Generic[S, P, Q]):
    """An element of the pairing's target group, which is written multiplicatively."""

    __slots__ = ()
    _curve: ClassVar[Functions]
    _g1: ClassVar[type[PointArray[P, S]]]
    _g2: ClassVar[type[PointArray[Q, S]]]

    @classmethod
    def _pairs(cls, p: Iterable[P], q: Iterable[Q]) -> tuple[Memory, Memory, int]:
        left, right = cls._g1._of(p), cls._g2._of(q)
        return left, right, common_length(left, right)

    @classmethod
    def pairing(cls, p: P, q: Q) -> Self:
        """e(p, q)."""
        return cls._made(cls._curve.pairing, cls._g1._store(p), cls._g2._store(q))

    @classmethod
    def pairing_product(cls, p: Iterable[P], q: Iterable[Q], **options: Unpack[Options]) -> Self:
        """The product of e(p[i], q[i])."""
        return cls._made(cls._curve.pairing_product, *cls._pairs(p, q), options)

    @classmethod
    def pairing_check(cls, p: Iterable[P], q: Iterable[Q], **options: Unpack[Options]) -> None:
        """Raise VerificationError unless the product of e(p[i], q[i]) is 1."""
        cls._curve.pairing_check(*cls._pairs(p, q), options)

    @classmethod
    def identity(cls) -> Self:
        return cls._made(cls._c.identity)

    @classmethod
    def decode(cls, data: Buffer, encoding: Encoding = Encoding.COMPRESSED) -> Self:
        """Read untrusted bytes, checking length, canonical form and subgroup."""
        return cls._made(cls._c.decode, data, encoding)

    def encode(self, encoding: Encoding = Encoding.COMPRESSED) -> bytes:
        """The half-size torus form, or uncompressed as gnark-crypto has it."""
        return bytes(filled(self._c.encoded_size(encoding), self._c.encode, self._memory, encoding))

    def __bytes__(self) -> bytes:
        return self.encode()

    def __reduce__(self) -> tuple[object, ...]:
        return self.decode, (self.encode(),)

    def __repr__(self) -> str:
        """With no value, which is often a shared secret."""
        return f"<{name_of(type(self))}>"

    def is_identity(self) -> bool:
        return bool(self._c.is_identity(self._memory))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, type(self)):
            return NotImplemented
        return bool(self._c.equal(self._memory, other._memory))

    def __hash__(self) -> int:
        return hash(self.encode(Encoding.UNCOMPRESSED))

    def inverse(self) -> Self:
        return self._made(self._c.inv, self._memory)

    def __mul__(self, other: Self) -> Self:
        if not isinstance(other, type(self)):
            return NotImplemented
        return self._made(self._c.mul, self._memory, other._memory)

    def __truediv__(self, other: Self) -> Self:
        return self * other.inverse() if isinstance(other, type(self)) else NotImplemented

    def __pow__(self, k: S | int) -> Self:
        return self._made(self._c.pow, self._memory, self._g1._scalars._store(k))


class Lines(Resource, Generic[Q]):
    """A public point of G2, prepared for many Miller loops."""

    __slots__ = ()
    _point: ClassVar[type[Q]]

    def __init__(self, q: Q) -> None:
        self._open(self._c.new, self._point._affine(q))


T = TypeVar("T", bound=GT[Any, Any, Any])


class Miller(Value, Generic[P, Q, T]):
    """A product of pairings before its final exponentiation, which several can share by way of *."""

    __slots__ = ()
    _gt: ClassVar[type[T]]
    _lines: ClassVar[type[Lines[Q]]]

    @classmethod
    def loop(cls, p: Iterable[P], q: Iterable[Q], **options: Unpack[Options]) -> Self:
        return cls._made(cls._c.loop, *cls._gt._pairs(p, q), options)

    @classmethod
    def loop_lines(cls, p: Iterable[P], q: Iterable[Lines[Q]], **options: Unpack[Options]) -> Self:
        points, lines = cls._gt._g1._of(p), tuple(expect(cls._lines, item)._handle for item in q)
        return cls._made(cls._c.loop_lines, points, lines, common_length(points, lines), options)

    def __mul__(self, other: Self) -> Self:
        if not isinstance(other, type(self)):
            return NotImplemented
        return self._made(self._c.mul, self._memory, other._memory)

    def final_exp(self) -> T:
        return self._gt._made(self._c.final_exp, self._memory)
