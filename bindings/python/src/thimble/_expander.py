"""expand_message_xmd of RFC 9380."""

from typing import Literal, Self

from thimble._common import Buffer
from thimble._errors import ArgumentError, LengthError
from thimble._library import Functions
from thimble._memory import copy_of, expect, filled, view_of
from thimble._native import Memory

_c = Functions(kind="expander")
_SIZE = 576  # of a thimble_expander
MOST_BYTES = 65535


class Expander:
    """A message on its way to uniform bytes, field elements or a point.

    As with hashlib, taking a result leaves it as it was.
    """

    __slots__ = ("_state",)

    def __init__(
        self, dst: Buffer, hash: Literal["sha256", "sha384", "sha512", "blake2b"] = "sha256"
    ) -> None:
        """dst is the domain separation tag, which names the protocol and this use of the hash."""
        if hash not in ("sha256", "sha384", "sha512", "blake2b"):
            raise ArgumentError(f"unknown hash {hash!r}")
        if not view_of(dst).nbytes:
            raise ArgumentError("the domain separation tag is empty")
        self._state = filled(_SIZE, getattr(_c, f"begin_{hash}"), dst)

    def update(self, data: Buffer) -> Self:
        """Append to the message."""
        state = state_of(self)
        _c.feed(state, data)
        self._state = state
        return self

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin._state = self._state
        return twin

    def expand(self, length: int) -> bytes:
        """Uniform bytes, which all depend on their number."""
        if not 0 <= length <= MOST_BYTES:
            raise LengthError(f"an expander gives from 0 to {MOST_BYTES} bytes")
        return bytes(filled(length, _c.end, state_of(self)))


def state_of(expander: Expander) -> Memory:
    """A copy, so that C never changes a state that another thread can see."""
    return copy_of(expect(Expander, expander)._state, 0, _SIZE)
