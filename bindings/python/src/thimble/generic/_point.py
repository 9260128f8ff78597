"""The groups of a curve."""

import operator
from collections.abc import Iterable
from typing import Any, Self, TypeVar, Unpack

from thimble._common import Buffer, Encoding, Options, ScalarForm, Strided
from thimble._errors import ArgumentError, LengthError
from thimble._expander import Expander, state_of
from thimble._library import fresh_seed
from thimble._memory import big_endian, log_of, view_of
from thimble._native import NULL, Function, Memory
from thimble.generic._field import F, S
from thimble.generic._group import C, FirstBad, GroupArray, GroupElement


class Point(GroupElement[S, C]):
    """A point of a curve. It lies in the group, unless it came from a function named _unchecked."""

    __slots__ = ()

    @classmethod
    def _encoded_size(cls, encoding: Encoding, affine: Memory | None = None) -> int:
        size = int(cls._c.encoded_size(NULL if affine is None else affine, encoding))
        if not size:
            raise ArgumentError(f"unknown encoding {encoding!r}")
        return size

    @classmethod
    def decode_unchecked(cls, data: Buffer, encoding: Encoding = Encoding.COMPRESSED) -> Self:
        """decode without the subgroup check. Outside the group, *, MSMs and pairings are unspecified."""
        return cls._made_affine(cls._c.decode_unchecked, data, encoding)

    @classmethod
    def hash(cls, message: Buffer, dst: Buffer) -> Self:
        """Hash to the group by the curve's suite of RFC 9380, under a domain separation tag."""
        return cls._made(cls._c.hash, message, dst)

    @classmethod
    def hash_to_curve(cls, expander: Expander) -> Self:
        """Likewise for a message in pieces, or another hash function."""
        return cls._made(cls._c.hash_to_curve, state_of(expander))

    @classmethod
    def encode_to_curve(cls, expander: Expander) -> Self:
        """Cheaper, and NOT uniform: use it only where a protocol says so."""
        return cls._made(cls._c.encode_to_curve, state_of(expander))

    @classmethod
    def map_to_curve_unchecked(cls, u: C) -> Self:
        """The suite's bare map to the curve. Only clear_cofactor brings the result into the group."""
        return cls._made(cls._c.map_to_curve, cls._coordinate(u))

    @classmethod
    def select(cls, a: Self, b: Self, choose_b: bool) -> Self:
        """b if choose_b else a, with no branch."""
        return cls._made(cls._c.select, cls._unwrap(a), cls._unwrap(b), choose_b)

    def is_on_curve(self) -> bool:
        return bool(self._c.is_on_curve(self._affine(self)))

    def in_subgroup(self) -> bool:
        return bool(self._c.in_subgroup(self._affine(self)))

    def clear_cofactor(self) -> Self:
        return self._made(self._c.clear_cofactor, self._memory)

    def mul_unreduced(self, k: int) -> Self:
        """k * self without reducing k: right outside the group too, except on bandersnatch."""
        k = operator.index(k)
        return self._made(self._c.mul_bytes, (-self if k < 0 else self)._memory, big_endian(abs(k)))

    def mul_blinded(self, k: S | int) -> Self:
        """k * self at twice the cost, with fresh randomness against power analysis."""
        return self._made(self._c.mul_blinded, self._memory, self._scalars._store(k), fresh_seed())


class EdwardsPoint(Point[S, F]):
    """A point of a twisted Edwards curve. The curve's C header defines its other two forms."""

    __slots__ = ()

    def _converted(self, function: Function) -> tuple[F, F]:
        field: Any = self._base_field
        x, y = Memory(field._size), Memory(field._size)
        function(x, y, self._affine(self))
        return field._holding(x), field._holding(y)

    def to_montgomery(self) -> tuple[F, F]:
        """Raises ArgumentError for the identity, which has no such coordinates."""
        return self._converted(self._c.to_montgomery)

    def to_weierstrass(self) -> tuple[F, F]:
        return self._converted(self._c.to_weierstrass)

    @classmethod
    def from_montgomery(cls, u: F, v: F) -> Self:
        return cls._made_affine(cls._c.from_montgomery, cls._coordinate(u), cls._coordinate(v))

    @classmethod
    def from_weierstrass(cls, x: F, y: F) -> Self:
        return cls._made_affine(cls._c.from_weierstrass, cls._coordinate(x), cls._coordinate(y))


P = TypeVar("P", bound=Point[Any, Any])


def _pinned(items: Strided, count: int, size: int) -> memoryview:
    """The bytes from the first item on, which are seen to hold all of them."""
    stride, offset = operator.index(items.stride), operator.index(items.offset)
    with view_of(items.buffer) as whole:
        if offset < 0 or stride < size or not whole.c_contiguous:
            raise ArgumentError(f"expected a contiguous buffer, an offset >= 0 and a stride >= {size}")
        if count < 0 or (count and offset + (count - 1) * stride + size > whole.nbytes):
            raise LengthError(f"{whole.nbytes} bytes do not hold {count} such items")
        return whole.cast("B")[offset:] if count else memoryview(b"")


class PointArray(GroupArray[P, S]):
    """Points of a curve, in affine coordinates."""

    __slots__ = ()

    @classmethod
    def _check(cls, buffer: Buffer, count: int, options: Options) -> None:
        with FirstBad(count) as first_bad:
            cls._c.check_array(first_bad, buffer, count, options)

    def check(self, **options: Unpack[Options]) -> None:
        """Raise unless every point lies in the group, with the index of the first that does not."""
        self._check(self, len(self), options)

    def check_randomised(self, **options: Unpack[Options]) -> None:
        """Faster for many points. It misses a bad one with probability at most 2^-128."""
        with FirstBad(len(self)) as first_bad:
            self._c.check_array_seeded(first_bad, self, len(self), fresh_seed(), options)

    @classmethod
    def decode_randomised(
        cls, data: Buffer, encoding: Encoding = Encoding.COMPRESSED, **options: Unpack[Options]
    ) -> Self:
        """decode with the subgroup check of check_randomised."""
        return cls._decoded(cls._c.decode_array_seeded, data, encoding, fresh_seed(), options)

    @classmethod
    def decode_unchecked(
        cls, data: Buffer, encoding: Encoding = Encoding.COMPRESSED, **options: Unpack[Options]
    ) -> Self:
        """decode without the subgroup check."""
        return cls._decoded(cls._c.decode_array_unchecked, data, encoding, options)

    def encode(self, encoding: Encoding = Encoding.COMPRESSED) -> bytes:
        """The encodings, end to end. In SEC 1 the identity is shorter, and raises LengthError."""
        size, step = self._element._encoded_size(encoding), self.itemsize
        out, points = memoryview(Memory(size * len(self))), memoryview(self)
        for i in range(len(self)):
            self._c.encode(out[i * size : (i + 1) * size], points[i * step : (i + 1) * step], encoding)
        return bytes(out)

    def __reduce__(self) -> tuple[object, ...]:
        encoding = Encoding.ARK_UNCOMPRESSED  # in which the identity is as long as any point, on every curve
        return self.decode_randomised, (self.encode(encoding), int(encoding))

    @classmethod
    def multiples_vartime(cls, base: P, scalars: Iterable[S | int], **options: Unpack[Options]) -> Self:
        """scalars[i] * base, for each i."""
        array = cls._scalars._of(scalars)
        return cls._made(
            len(array), cls._c.mul_fixed_array_vartime, cls._store(base), array, len(array), options
        )

    def mul_vartime(self, scalars: Iterable[S | int], **options: Unpack[Options]) -> Self:
        """scalars[i] * self[i], for each i."""
        return self._made(len(self), self._c.mul_array_vartime, *self._terms(scalars), options)

    @classmethod
    def _call_strided(
        cls,
        function: Function,
        first: object,
        terms: tuple[Strided, Strided, int, ScalarForm],
        options: Options,
    ) -> None:
        points, scalars, count, form = terms
        count = operator.index(count)
        with _pinned(points, count, cls.itemsize) as p, _pinned(scalars, count, cls._scalars.itemsize) as k:
            function(first, p, points.stride, k, scalars.stride, form, count, options)

    @classmethod
    def msm_strided_vartime(
        cls, points: Strided, scalars: Strided, count: int, form: ScalarForm, **options: Unpack[Options]
    ) -> P:
        """msm_vartime on another library's memory as it lies. The points are trusted to be in the group."""
        out = Memory(cls._element._size)
        cls._call_strided(cls._c.msm_strided_vartime, out, (points, scalars, count, form), options)
        return cls._element._holding(out)


class FftPointArray(PointArray[P, S]):
    """Points of G1."""

    __slots__ = ()

    def fft_vartime(self, root: S | int | None = None, **options: Unpack[Options]) -> None:
        """The FFT, in place. root has the array's length as its order, and is root_of_unity by default."""
        self._c.fft_vartime(self, log_of(len(self)), self._scalars._element._unwrap_optional(root), options)

    def ifft_vartime(self, root: S | int | None = None, **options: Unpack[Options]) -> None:
        """Its inverse, which turns the powers of a KZG setup into a Lagrange basis."""
        self._c.ifft_vartime(self, log_of(len(self)), self._scalars._element._unwrap_optional(root), options)
