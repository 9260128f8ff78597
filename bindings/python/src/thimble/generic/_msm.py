"""Points that are prepared for many multiplications, and an MSM in pieces."""

from collections.abc import Iterable
from typing import ClassVar, Generic, Unpack

from thimble._common import BasesForm, Options, ScalarForm, Strided
from thimble._memory import Resource, copy_of, filled, packed
from thimble.generic._field import S
from thimble.generic._point import P, PointArray


class Table(Generic[P, S]):
    """Multiples of one base. k * table is k * base, in constant time and as fast as mul_generator."""

    __slots__ = ("_memory",)
    _points: ClassVar[type[PointArray[P, S]]]

    def __init__(self, base: P) -> None:
        c = self._points._c
        self._memory = filled(c.type_size("_table"), c.table_init, self._points._store(base))

    def __mul__(self, k: S | int) -> P:
        points = self._points
        if not isinstance(k, (points._scalars._element, int)):
            return NotImplemented
        return points._element._made(points._c.mul_table, self._memory, points._scalars._store(k))

    def __rmul__(self, k: S | int) -> P:
        return self.__mul__(k)

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self * 1,)


class Bases(Resource, Generic[P, S]):
    """A copy of public points, prepared for many MSMs, each of which uses a prefix of them."""

    __slots__ = ()
    _points: ClassVar[type[PointArray[P, S]]]

    def __init__(
        self, points: Iterable[P], form: BasesForm = BasesForm.DEFAULT, **options: Unpack[Options]
    ) -> None:
        array = self._points._of(points)
        self._open(self._c.new, array, len(array), form, options)

    def __len__(self) -> int:
        return int(self._c.count(self._handle))

    @property
    def table_bytes(self) -> int:
        return int(self._c.table_bytes(self._handle))

    def precompute(self, table_bytes: int, **options: Unpack[Options]) -> None:
        """Add a table of multiples, of at most this size. No other call may use the object meanwhile."""
        self._c.precompute(self._handle, table_bytes, options)

    def msm_vartime(self, scalars: Iterable[S | int], **options: Unpack[Options]) -> P:
        array = self._points._scalars._of(scalars)
        return self._points._element._made(self._c.msm_vartime, self._handle, array, len(array), options)

    def msm_many_vartime(self, vectors: Iterable[Iterable[S | int]], **options: Unpack[Options]) -> list[P]:
        """An MSM for each vector of scalars."""
        arrays = tuple(map(self._points._scalars._of, vectors))
        point, count, lengths = self._points._element, len(arrays), packed("N", map(len, arrays))
        sums = filled(
            count * point._size, self._c.msm_many_vartime, self._handle, arrays, lengths, count, options
        )
        return [point._holding(copy_of(sums, i * point._size, point._size)) for i in range(count)]


class Stream(Resource, Generic[P, S]):
    """An MSM of any length, fed in pieces by one thread at a time.

    After the library fails or is cancelled in a feed, later feeds raise likewise, up to and with the finish.
    """

    __slots__ = ()
    _points: ClassVar[type[PointArray[P, S]]]

    def __init__(self, memory_bytes: int = 0) -> None:
        """It takes at most this much memory: 1 MiB at least, or 248 MiB for 0. More is faster."""
        self._open(self._c.new, memory_bytes)

    def feed_vartime(
        self, points: Iterable[P], scalars: Iterable[S | int], **options: Unpack[Options]
    ) -> None:
        self._c.feed_vartime(self._handle, *self._points._of(points)._terms(scalars), options)

    def feed_strided_vartime(
        self, points: Strided, scalars: Strided, count: int, form: ScalarForm, **options: Unpack[Options]
    ) -> None:
        """Add terms that are given as to msm_strided_vartime."""
        terms = (points, scalars, count, form)
        self._points._call_strided(self._c.feed_strided_vartime, self._handle, terms, options)

    def finish_vartime(self, **options: Unpack[Options]) -> P:
        """The sum of all that was fed. The stream is then empty, and ready for another MSM."""
        return self._points._element._made(self._c.finish_vartime, self._handle, options)
