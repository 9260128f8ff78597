"""Signed digits, from the lowest, for the fixed exponents: the seed and the length of the Miller loop."""

from dataclasses import dataclass

# What a power in GT is made of, in products of Fp2.
PRODUCT, SQUARING, COMPRESSED_SQUARING, DECOMPRESSION, INVERSION = 19.0, 7.0, 4.7, 10.0, 22.0
MAX_DECOMPRESSED = 8  # as in src/fp/cyclotomic.inc


def binary(n: int) -> list[int]:
    return [int(bit) * (-1 if n < 0 else 1) for bit in reversed(bin(abs(n))[2:])]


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
class SeedChain:
    digits: list[int]
    compressed: int  # how many of the lowest digits GT passes with compressed squarings

    @property
    def table(self) -> int:
        return (max(map(abs, self.digits)) + 1) // 2

    @property
    def decompressed(self) -> int:
        return weight(self.digits[1 : self.compressed]) + 1 if self.compressed else 0

    @property
    def usable(self) -> bool:
        return self.decompressed <= MAX_DECOMPRESSED and all(
            abs(d) <= 1 for d in self.digits[: self.compressed]
        )

    @property
    def cost(self) -> float:
        plain_squarings = len(self.digits) - 1 - self.compressed + (self.table > 1)
        compression = self.compressed * COMPRESSED_SQUARING + self.decompressed * DECOMPRESSION
        products = weight(self.digits) + self.table - 2
        return (
            products * PRODUCT + plain_squarings * SQUARING + compression + (self.compressed > 0) * INVERSION
        )


def seed_chain(x: int) -> SeedChain:
    forms = [binary(x), *(non_adjacent(x, width) for width in range(2, 6))]
    chains = (SeedChain(digits, compressed) for digits in forms for compressed in range(len(digits)))
    return min((chain for chain in chains if chain.usable), key=lambda chain: chain.cost)


def miller_steps(length: int) -> list[int]:
    """0 to double and +-1 to add +-Q, starting from Q times the sign of the length."""
    digits = min(binary(length), non_adjacent(length, 2), key=lambda digits: len(digits) + weight(digits))
    return [step for digit in reversed(digits[:-1]) for step in ([0, digit] if digit else [0])]
