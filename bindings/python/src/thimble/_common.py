"""The types of the arguments that every curve takes."""

from collections.abc import Callable
from enum import IntEnum
from typing import NamedTuple, Protocol, TypeAlias, TypedDict


class _Exporter(Protocol):
    def __buffer__(self, flags: int, /) -> memoryview: ...


class _NumpyArray(Protocol):
    """NumPy's hints admit to the buffer protocol only from Python 3.12."""

    @property
    def __array_interface__(self) -> object: ...


Buffer: TypeAlias = _Exporter | _NumpyArray
"""Anything contiguous with the buffer protocol: bytes, bytearray, memoryview, mmap, a NumPy array."""


class Options(TypedDict, total=False):
    """The keyword arguments of every long call. None or 0 means the default."""

    threads: int | None
    """The most threads, the caller's included. The default is the CPUs that the process may use."""
    memory_limit: int | None
    """A ceiling in bytes on working memory."""
    progress: Callable[[int, int], bool | None] | None
    """Told (done, total), on any of the call's threads. It cancels by returning False, or by raising."""


class Encoding(IntEnum):
    """The curve's usual two formats, and those of arkworks."""

    COMPRESSED = 0
    UNCOMPRESSED = 1
    ARK_COMPRESSED = 2
    ARK_UNCOMPRESSED = 3


class BasesForm(IntEnum):
    """How prepared bases store their points. Results do not depend on it."""

    DEFAULT = 0
    AFFINE = 1
    EDWARDS = 2


class ScalarForm(IntEnum):
    """How scalars lie in another library's memory."""

    MONTGOMERY = 0
    LITTLE_ENDIAN = 1


class Order(IntEnum):
    """How a polynomial's values are listed."""

    NATURAL = 0
    BIT_REVERSED = 1


class Strided(NamedTuple):
    """Items in another library's memory, at any alignment: item i starts at byte offset + i * stride."""

    buffer: Buffer
    stride: int
    offset: int = 0
