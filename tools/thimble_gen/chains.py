"""Signed digits, from the lowest, for the fixed multipliers and for the Miller loop."""

from collections.abc import Sequence
from dataclasses import dataclass

from thimble_gen.errors import require

# What a power in GT is made of, in products of G2's field. An inversion depends on that field's degree.
PRODUCT, SQUARING, COMPRESSED_SQUARING, DECOMPRESSION = 19.0, 7.0, 4.7, 10.0
INVERSION = {1: 60.0, 2: 22.0, 4: 10.0}
MAX_DECOMPRESSED = 8  # as in src/fp/cyclotomic.inc


def binary(n: int) -> list[int]:
    return [(abs(n) >> i & 1) * (-1 if n < 0 else 1) for i in range(n.bit_length())]


def non_adjacent(n: int, width: int) -> list[int]:
    digits = []
    while n:
        half = 1 << width - 1
        digits.append((n + half) % (2 * half) - half if n % 2 else 0)
        n = (n - digits[-1]) // 2
    if digits[-3:] in ([-1, 0, 1], [1, 0, -1]):  # 4 - 1 is 2 + 1, which is shorter
        digits[-3:] = [digits[-1]] * 2
    return digits


def weight(digits: list[int]) -> int:
    return sum(digit != 0 for digit in digits)


@dataclass(frozen=True)
class Chain:
    """The struct of src/ec/chain.h."""

    digits: list[int]
    compressed: int

    @property
    def table(self) -> int:
        return (max(map(abs, self.digits), default=1) + 1) // 2

    @property
    def decompressed(self) -> int:
        return weight(self.digits[1 : self.compressed]) + 1 if self.compressed else 0

    @property
    def usable(self) -> bool:
        return self.decompressed <= MAX_DECOMPRESSED and all(
            abs(d) <= 1 for d in self.digits[: self.compressed]
        )

    def cost(self, degree: int) -> float:
        squarings = (len(self.digits) - 1 - self.compressed + (self.table > 1)) * SQUARING
        compression = self.compressed * COMPRESSED_SQUARING + self.decompressed * DECOMPRESSION
        products = (weight(self.digits) + self.table - 2) * PRODUCT
        return products + squarings + compression + (self.compressed > 0) * INVERSION[degree]


def chain_of(n: int, degree: int) -> Chain:
    forms = [binary(n), *(non_adjacent(n, width) for width in range(2, 6))]
    chains = (Chain(digits, compressed) for digits in forms for compressed in range(max(len(digits), 1)))
    return min((chain for chain in chains if chain.usable), key=lambda chain: chain.cost(degree))


Addend = tuple[int, int]  # a sign, and a power of Frobenius


def miller_steps(lengths: Sequence[int]) -> list[Addend | None]:
    """The loop for the sum of lengths[i] p^i, with shared doublings. It starts at the first; None doubles."""
    forms = [min(binary(n), non_adjacent(n, 2), key=lambda d: len(d) + weight(d)) for n in lengths]
    steps: list[Addend | None] = []
    for position in reversed(range(max(map(len, forms)))):
        steps += [None] if steps else []
        steps += [(d[position], i) for i, d in enumerate(forms) if position < len(d) and d[position]]
    return steps


def check_miller_steps(steps: Sequence[Addend | None], p: int, r: int) -> None:
    """The formulas cannot add a point to itself or to its opposite, nor go on from the identity."""
    multiple = 0
    for index, step in enumerate(steps):
        addend = multiple if step is None else step[0] * pow(p, step[1], r)
        require(step is None or (multiple - addend) % r != 0, "the Miller loop would add a point to itself")
        multiple += addend
        require(multiple % r != 0 or index == len(steps) - 1, "the Miller loop would reach the identity")
