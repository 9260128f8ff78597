"""What an architecture must be able to do, for kernels.py to build every kernel from it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from thimble_gen.asm.shape import Shape

STACK = "stack"


@dataclass(frozen=True)
class Ref:
    """Words in memory, starting `offset` words past a pointer argument or into the kernel's scratch."""

    base: str
    offset: int = 0

    def __add__(self, words: int) -> "Ref":
        return Ref(self.base, self.offset + words)


Term = tuple[Ref, Ref]


class Machine(ABC):
    """Assembles one kernel, step by step. Steps pass values through memory.

    With n limbs and R = 2^(64n), an element has n words and a wide value 2n. The kernel's last argument is
    `m`, which points to the modulus p and then to -1/p mod 2^64. Unless a step says otherwise, its output may
    be the very same memory as any input. No step may branch on, or form an address from, what it loads.
    """

    def __init__(self, shape: Shape, arguments: Sequence[str]) -> None:
        self.shape = shape
        self.n = shape.limbs
        self.arguments = [*arguments, "m"]
        self.scratch_words = 0

    def scratch(self, words: int) -> Ref:
        """Fresh words on the stack."""
        self.scratch_words += words
        return Ref(STACK, self.scratch_words - words)

    @abstractmethod
    def copy(self, r: Ref, a: Ref) -> None:
        """r = a, an element."""

    @abstractmethod
    def add(self, r: Ref, a: Ref, b: Ref) -> None:
        """r = a + b mod p, all in [0, p)."""

    @abstractmethod
    def sub(self, r: Ref, a: Ref, b: Ref) -> None:
        """r = a - b mod p, all in [0, p)."""

    @abstractmethod
    def add_loose(self, r: Ref, a: Ref, b: Ref) -> None:
        """r = a + b, which must be below R."""

    @abstractmethod
    def sub_loose(self, r: Ref, a: Ref | None, b: Ref) -> None:
        """r = a + p - b, for a and b in [0, p) and 2p < R. None stands for zero."""

    @abstractmethod
    def scale(self, r: Ref, factor: Ref, a: Ref, b: Ref | None, words: int) -> None:
        """r = factor a + b, where the factor is one word and the rest fit `words`. None stands for zero."""

    @abstractmethod
    def mul(self, r: Ref, terms: Sequence[Term]) -> None:
        """r = (the sum of a b over the terms) / R mod p, in [0, p), by interleaved Montgomery reduction.

        The sum must be below pR. With a spare bit, p plus all the a must also stay below R (the no-carry
        form). With none there is one term.
        """

    @abstractmethod
    def sqr(self, r: Ref, a: Ref) -> None:
        """r = a^2 / R mod p, both in [0, p)."""

    @abstractmethod
    def mul_wide(self, w: Ref, terms: Sequence[Term]) -> None:
        """w = the sum of a b over the terms. The a must sum to less than R, and w overlaps no input."""

    @abstractmethod
    def reduce(self, r: Ref, w: Ref) -> None:
        """r = w / R mod p, in [0, p), for w in [0, pR) and 2p < R."""

    @abstractmethod
    def wide_add(self, w: Ref, a: Ref, b: Ref) -> None:
        """w = a + b mod pR, all in [0, pR), for 2p < R."""

    @abstractmethod
    def wide_sub(self, w: Ref, a: Ref, b: Ref) -> None:
        """w = a - b mod pR, all in [0, pR)."""

    @abstractmethod
    def wide_sub_exact(self, w: Ref, a: Ref, b: Ref) -> None:
        """w = a - b, which must not be negative."""

    @abstractmethod
    def finish(self, twin: str) -> list[str]:
        """The kernel's lines: a jump to its C twin if the portable back end is selected, then the steps,
        inside the calling convention's entry and exit with their unwind data."""
