"""Integers of several words, least significant first, with D = 2^64.

There is one carry flag, which products do not touch. A row of products is therefore added in two chains, the
low halves and then the high halves, and each half is made just before the addition that consumes it.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from thimble_gen.asm.aarch64.program import ZERO, Operand, Program, Word

Integer = list[Word]


def add(
    code: Program, t: Integer, addend: Iterable[Word], width: int, *, shift: int = 0, carry: bool = False
) -> Integer:
    """t + addend D^shift mod D^width, plus the carry flag there if `carry`. t has `shift` words or more."""
    total, words = t[:shift], iter(addend)
    for i in range(shift, width):
        present = [word for word in (t[i] if i < len(t) else None, next(words, None)) if word]
        if carry or len(present) == 2:
            mnemonic = ("adc" if carry else "add") + ("s" if present and i < width - 1 else "")
            operands: list[Operand] = [*present, ZERO, ZERO]
            total.append(code.emit(mnemonic, *operands[:2]))
            carry = bool(present)
        else:
            total += present
    return total


def subtract(code: Program, a: Sequence[Operand], b: Sequence[Operand]) -> Integer:
    """a - b, for equal lengths. The carry flag is then clear ("lo") if it wrapped."""
    return [code.emit("sbcs" if i else "subs", x, y) for i, (x, y) in enumerate(zip(a, b, strict=True))]


def halves(code: Program, mnemonic: str, a: Integer, b: Word) -> Iterable[Word]:
    """The low ("mul") or high ("umulh") half of each a[j] b, emitted only when it is asked for."""
    return (code.emit(mnemonic, word, b) for word in a)


def add_product(code: Program, t: Integer, a: Integer, b: Word, width: int, *, shift: int = 0) -> Integer:
    """t + a b D^shift, which must fit in `width` words."""
    t = add(code, t, halves(code, "mul", a, b), width, shift=shift)
    return add(code, t, halves(code, "umulh", a, b), width, shift=shift + 1)


def double(code: Program, a: Integer) -> Integer:
    """2a but for its lowest word, when the top bit of a is clear. It leaves the flags alone."""
    return [code.emit("extr", high, low, "#63") for low, high in pairwise(a)]


def square(code: Program, a: Integer) -> Integer:
    """a^2 in full: the products above the diagonal, doubled, and then the diagonal."""
    n = len(a)
    cross: Integer = []  # in units of D
    for i in range(n - 1):
        cross = add_product(code, cross, a[i + 1 :], a[i], n + i, shift=2 * i)
    cross = add(code, cross, cross, 2 * n - 1)
    diagonal = (code.emit(half, word, word) for word in a for half in ("mul", "umulh"))
    return [next(diagonal), *add(code, cross, diagonal, 2 * n - 1)]
