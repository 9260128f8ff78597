"""What the classes share for holding memory, and for checking it on its way to C."""

import struct
from collections.abc import Iterable, Sequence, Sized
from typing import ClassVar, NoReturn, Self, TypeVar

from thimble._common import Buffer
from thimble._errors import ArgumentError, LengthError
from thimble._library import Functions
from thimble._native import Function, Handle, Memory

T = TypeVar("T")


def name_of(kind: type) -> str:
    return f"{kind.__module__.removeprefix('thimble.')}.{kind.__qualname__}"


def expect(kind: type[T], value: object) -> T:
    if not isinstance(value, kind):
        raise TypeError(f"expected {name_of(kind)}, not {name_of(type(value))}")
    return value


def view_of(buffer: Buffer) -> memoryview:
    return memoryview(buffer)  # type: ignore[arg-type]  # for NumPy's hints


def filled(size: int, function: Function, *arguments: object) -> Memory:
    """What a function writes to its first parameter."""
    out = Memory(size)
    function(out, *arguments)
    return out


def copy_of(source: Memory, start: int, size: int) -> Memory:
    out = Memory(size)
    memoryview(out)[:] = memoryview(source)[start : start + size]
    return out


def joined(parts: Sequence[Memory]) -> Memory:
    """The parts, end to end. Unlike bytes.join, it leaves no copy unwiped."""
    out = Memory(sum(part.nbytes for part in parts))
    view, end = memoryview(out), 0
    for part in parts:
        start, end = end, end + part.nbytes
        view[start:end] = memoryview(part)
    return out


def packed(code: str, numbers: Iterable[int]) -> Memory:
    """A C array of the unsigned type that has this code in the module struct."""
    listed = list(numbers)
    out = Memory(struct.calcsize(code) * len(listed))
    try:
        struct.pack_into(f"{len(listed)}{code}", memoryview(out), 0, *listed)
    except struct.error as error:
        raise ArgumentError(f"bad index: {error}") from None
    return out


def count_in(buffer: Buffer, size: int) -> int:
    """How many items of this size the buffer holds."""
    length = view_of(buffer).nbytes
    if length % size:
        raise LengthError(f"{length} bytes are not a whole number of items of {size}")
    return length // size


def common_length(*collections: Sized) -> int:
    lengths = [len(collection) for collection in collections]
    if len(set(lengths)) > 1:
        raise LengthError(f"the lengths must be equal, and are {lengths}")
    return lengths[0]


def log_of(n: int) -> int:
    if n < 1 or n & (n - 1):
        raise LengthError(f"the length must be a power of two, and is {n}")
    return (n - 1).bit_length()


def big_endian(integer: int) -> bytes:
    return integer.to_bytes((integer.bit_length() + 7) // 8)


class Value:
    """A C value of a fixed size, which never changes."""

    __slots__ = ("_memory",)
    _c: ClassVar[Functions]
    _size: ClassVar[int]
    _memory: Memory

    def __init__(self) -> None:
        raise TypeError(f"make a {name_of(type(self))} with one of its class methods")

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "_c" in vars(cls) and "_size" not in vars(cls):
            cls._size = cls._c.type_size()

    @classmethod
    def _holding(cls, memory: Memory) -> Self:
        self = object.__new__(cls)
        self._memory = memory
        return self

    @classmethod
    def _made(cls, function: Function, *arguments: object) -> Self:
        self = object.__new__(cls)
        self._memory = Memory(cls._size)
        function(self._memory, *arguments)
        return self

    @classmethod
    def _unwrap(cls, value: object) -> Memory:
        return expect(cls, value)._memory

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self


class Resource:
    """An object on the library's heap. Threads may share it, except in a call that changes it."""

    __slots__ = ("_handle",)
    _c: ClassVar[Functions]
    _handle: Handle

    def _open(self, function: Function, *arguments: object) -> Self:
        if hasattr(self, "_handle"):
            raise RuntimeError("the object is made already")
        handle = Handle(self._c.free)
        function(handle, *arguments)
        self._handle = handle
        return self

    def close(self) -> None:
        """Free it now, or when the calls that are using it return. Later calls raise ValueError."""
        self._handle.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __reduce__(self) -> NoReturn:
        raise TypeError(f"a {name_of(type(self))} cannot be pickled or copied: make it again from its inputs")
