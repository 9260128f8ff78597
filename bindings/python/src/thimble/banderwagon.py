"""Banderwagon, the group of Ethereum's Verkle trees, and Pedersen commitments in it.

Its fields are those of bandersnatch, but its points do not mix with that curve's.
"""

from collections.abc import Iterable, Mapping
from typing import Self, Unpack

from thimble._common import Buffer, Encoding, Options
from thimble._errors import EncodingError, Error, UnsupportedError, blame
from thimble._library import Functions
from thimble._memory import Resource, copy_of, expect, filled, joined, packed
from thimble._native import Memory
from thimble.bandersnatch import Fp, Fr, FrArray
from thimble.generic import GroupArray, GroupElement

__all__ = ["VERKLE_WIDTH", "Fp", "Fr", "FrArray", "Pedersen", "Point", "PointArray", "map_to_scalars"]

VERKLE_WIDTH = 256


class Point(GroupElement[Fr, Fp]):
    """An element: the points (x, y) and (-x, -y) of Bandersnatch, counted as one."""

    __slots__ = ()
    _c = Functions(kind="banderwagon_point")
    _size = Functions("bandersnatch", "point").type_size()
    _scalars, _base_field = FrArray, Fp

    @classmethod
    def _encoded_size(cls, encoding: Encoding, affine: Memory | None = None) -> int:
        if encoding not in (Encoding.COMPRESSED, Encoding.UNCOMPRESSED):
            raise UnsupportedError(f"Banderwagon lacks the encoding {encoding!r}")
        return Fp._size if encoding == Encoding.COMPRESSED else 2 * Fp._size

    def map_to_scalar(self) -> Fr:
        """The value that a Verkle node commits to for this child."""
        return Fr._made(self._c.map_to_scalar, self._memory)


def map_to_scalars(points: Iterable[Point]) -> FrArray:
    """map_to_scalar of each, with one inversion in all."""
    parts = [Point._unwrap(point) for point in points]
    return FrArray._made(len(parts), Point._c.map_to_scalar_array, joined(parts), len(parts))


class PointArray(GroupArray[Point, Fr]):
    """Elements in affine coordinates, each as its point with the larger y."""

    __slots__ = ()
    _element = Point

    @classmethod
    def _check(cls, buffer: Buffer, count: int, options: Options) -> None:
        points = Memory._over(buffer)
        for index in range(count):
            x, y = (copy_of(points, index * cls.itemsize + start, Fp._size) for start in (0, Fp._size))
            try:
                if bytes(filled(cls.itemsize, cls._c.from_coordinates, x, y)) != bytes(x) + bytes(y):
                    raise EncodingError("the point has the smaller y")
            except Error as error:
                blame(error, index)
                raise

    @classmethod
    def verkle_bases(cls, count: int = VERKLE_WIDTH) -> Self:
        """The bases of Verkle trees."""
        return cls._made(count, Functions(kind="banderwagon").verkle_bases, count)

    def encode(self, encoding: Encoding = Encoding.COMPRESSED) -> bytes:
        """The encodings, end to end."""
        size = len(self) * Point._encoded_size(encoding)
        return bytes(filled(size, self._c.encode_array, self, len(self), encoding))

    def __reduce__(self) -> tuple[object, ...]:
        return self.decode, (self.encode(),)


class Pedersen(Resource):
    """Bases that are prepared for commitments, which bind, hide nothing and leak their values."""

    __slots__ = ()
    _c = Functions(kind="banderwagon_pedersen")

    def __init__(self, bases: Iterable[Point], table_bytes: int = 0, **options: Unpack[Options]) -> None:
        """Tables of at most table_bytes make commitments faster."""
        array = PointArray._of(bases)
        self._open(self._c.new, array, len(array), table_bytes, options)

    @property
    def table_bytes(self) -> int:
        return int(self._c.table_bytes(self._handle))

    def commit_vartime(self, values: Iterable[Fr | int], **options: Unpack[Options]) -> Point:
        """Commit to these values, followed by zeros."""
        array = FrArray._of(values)
        return Point._made(self._c.commit_vartime, self._handle, array, len(array), options)

    def commit_sparse_vartime(self, values: Mapping[int, Fr | int]) -> Point:
        """Commit to a vector that is zero but at these indices."""
        entries = list(values.items())
        indices, array = packed("N", (i for i, _ in entries)), FrArray(value for _, value in entries)
        return Point._made(self._c.commit_sparse_vartime, self._handle, indices, array, len(entries))

    def update_vartime(self, commitment: Point, changes: Mapping[int, tuple[Fr | int, Fr | int]]) -> Point:
        """The commitment after the entry at each index has gone from its old value to its new one."""
        entries, before = list(changes.items()), expect(Point, commitment)._memory
        indices = packed("N", (i for i, _ in entries))
        old, new = FrArray(old for _, (old, _) in entries), FrArray(new for _, (_, new) in entries)
        return Point._made(self._c.update_vartime, self._handle, before, indices, old, new, len(entries))
