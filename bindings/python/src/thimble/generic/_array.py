"""Elements end to end, as C has them."""

import operator
from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import ClassVar, Self, TypeVar, Unpack, overload

from thimble._common import Buffer, Options
from thimble._errors import ArgumentError
from thimble._library import Functions
from thimble._memory import copy_of, count_in, expect, joined, name_of, view_of
from thimble._native import Function, Memory, address_of

T = TypeVar("T")
_ALIGNMENT = 8


class Array(Memory, Sequence[T]):
    """A fixed number of elements in the C library's layout, which functions take with no copy.

    It exports its bytes by the buffer protocol. As in NumPy, a slice with no step shares them.
    """

    __slots__ = ()
    itemsize: ClassVar[int]
    _c: ClassVar[Functions]

    @classmethod
    @abstractmethod
    def _store(cls, item: object) -> Memory: ...

    @classmethod
    @abstractmethod
    def _load(cls, memory: Memory) -> T: ...

    @classmethod
    @abstractmethod
    def _check(cls, buffer: Buffer, count: int, options: Options) -> None: ...

    @classmethod
    def _blank(cls, count: int) -> Self:
        return Memory.__new__(cls, operator.index(count) * cls.itemsize)

    @classmethod
    def _made(cls, count: int, function: Function, *arguments: object) -> Self:
        out = cls._blank(count)
        function(out, *arguments)
        return out

    @classmethod
    def _gather(cls, items: Iterable[object]) -> Self:
        if isinstance(items, Array):
            return expect(cls, items).copy()
        if isinstance(items, bytes | bytearray | memoryview):
            raise TypeError(f"bytes are not elements: see {name_of(cls)}.from_buffer")
        return cls._over(joined([cls._store(item) for item in items]))

    @classmethod
    def _of(cls, items: Iterable[object]) -> Self:
        """An argument as an array, with no copy if it is one."""
        return items if isinstance(items, cls) else cls._gather(items)

    @classmethod
    def _share(cls, buffer: Buffer, check: Callable[[int], None]) -> Self:
        with view_of(buffer) as pinned:
            if not pinned.c_contiguous:
                raise ArgumentError("the buffer is not contiguous")
            count = count_in(buffer, cls.itemsize)
            if count and address_of(buffer) % _ALIGNMENT:
                raise ArgumentError(f"the buffer is not aligned to {_ALIGNMENT} bytes")
            check(count)
            return cls._over(buffer)

    @classmethod
    def from_buffer(cls, buffer: Buffer, **options: Unpack[Options]) -> Self:
        """Share memory that has the C library's layout, after checking every element.

        Field elements are limbs in Montgomery form, and points are x and y. It is read-only if the buffer is.
        """
        return cls._share(buffer, lambda count: cls._check(buffer, count, options))

    @classmethod
    def from_buffer_unchecked(cls, buffer: Buffer) -> Self:
        """Likewise, checking only length and alignment. Bad elements give unspecified values."""
        return cls._share(buffer, lambda count: None)

    def copy(self) -> Self:
        return self._over(copy_of(self, 0, self.nbytes))

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def __len__(self) -> int:
        return self.nbytes // self.itemsize

    def _start_of(self, index: int) -> int:
        index, count = operator.index(index), len(self)
        if not -count <= index < count:
            raise IndexError("array index out of range")
        return index % count * self.itemsize

    @overload
    def __getitem__(self, index: int) -> T: ...
    @overload
    def __getitem__(self, index: slice) -> Self: ...
    def __getitem__(self, index: int | slice) -> T | Self:
        if not isinstance(index, slice):
            return self._load(copy_of(self, self._start_of(index), self.itemsize))
        start, stop, step = index.indices(len(self))
        if step == 1:
            return self._over(memoryview(self)[start * self.itemsize : stop * self.itemsize])
        return self._gather(self[i] for i in range(start, stop, step))

    def _set(self, index: int, item: object) -> None:
        start = self._start_of(index)
        memoryview(self)[start : start + self.itemsize] = memoryview(self._store(item))

    def __eq__(self, other: object) -> bool:
        from hmac import compare_digest  # which is slow to import

        if not isinstance(other, type(self)):
            return NotImplemented
        return compare_digest(memoryview(self), memoryview(other))

    def __repr__(self) -> str:
        return f"<{name_of(type(self))} of {len(self)}>"
