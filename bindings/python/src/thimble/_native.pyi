from collections.abc import Callable
from typing import Any, Self

from thimble._common import Buffer

NULL: object

class Memory:
    """Zeroed bytes that never move, are aligned for limbs, and are wiped when they are freed."""

    def __new__(cls, size: int, /) -> Self: ...
    @classmethod
    def _over(cls, buffer: Buffer, /) -> Self:
        """The memory of another object instead, which is pinned and not wiped."""

    @property
    def nbytes(self) -> int: ...
    def __buffer__(self, flags: int, /) -> memoryview: ...

class Function:
    """A C function. native/function.c says what each kind of parameter takes; sizes are not checked."""

    def __new__(
        cls, symbol: str, signature: str, error_for: Callable[[int, str], Exception], holds_gil: bool, /
    ) -> Self: ...
    def __call__(self, *arguments: object) -> Any: ...

class Handle:
    """An object on the library's heap, once a function has made one in it."""

    def __new__(cls, free: Function, /) -> Self: ...
    def close(self) -> None: ...

def address_of(buffer: Buffer, /) -> int: ...
def first_unreduced(elements: Buffer, modulus: bytes, /) -> int | None:
    """The index of the first element that is not below the modulus, which is given as limbs."""
