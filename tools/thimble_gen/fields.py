"""Prime fields and Fp2, and the constants that src/fp/ needs of them. FLINT does the arithmetic."""

from dataclasses import dataclass
from functools import cached_property
from itertools import count
from typing import Any, TypeAlias

import flint

from thimble_gen.asm.shape import WORD, Shape
from thimble_gen.errors import require
from thimble_gen.lanes import Lanes, lanes_of

MAX_WORDS = 16  # as in src/core/words.h

Element: TypeAlias = Any  # of a FLINT field


def coefficients(a: Element) -> list[int]:
    return [int(c) for c in a.to_list()]


def _extension(p: int, modulus: list[int]) -> Any:
    return flint.fq_default_ctx(modulus=flint.fmpz_mod_poly_ctx(p)([*modulus]), var="u")


@dataclass(frozen=True)
class PrimeField:
    curve: str
    name: str
    modulus: int
    u2: int | None = None  # of the Fp2 that stands on this field

    def __post_init__(self) -> None:
        require(
            self.modulus > 3 and bool(flint.fmpz(self.modulus).is_prime()), f"{self.name[1]} is not prime"
        )
        require(self.limbs <= MAX_WORDS, f"{self.name[1]} is longer than {64 * MAX_WORDS} bits")

    @property
    def symbol(self) -> str:
        return f"thimble_{self.curve}_{self.name}"

    @property
    def shape(self) -> Shape:
        return Shape.of(self.modulus)

    @property
    def bits(self) -> int:
        return self.modulus.bit_length()

    @property
    def limbs(self) -> int:
        return self.shape.limbs

    @property
    def bytes(self) -> int:
        return 8 * self.limbs

    @cached_property
    def element(self) -> Any:
        return flint.fq_default_ctx(self.modulus, 1)

    def stored(self, value: int) -> int:
        """The Montgomery residue."""
        return (value << 64 * self.limbs) % self.modulus

    def kernel_table(self, *more: int) -> int:
        """What a kernel's `m` points to, as one integer."""
        words = [-pow(self.modulus, -1, WORD) % WORD, *more]
        return self.modulus + sum(word << 64 * i for i, word in enumerate(words, self.limbs))

    @property
    def two_adicity(self) -> int:
        return ((self.modulus - 1) & (1 - self.modulus)).bit_length() - 1

    @property
    def odd_part(self) -> int:
        return self.modulus >> self.two_adicity

    @cached_property
    def primitive_root(self) -> int:
        """The smallest generator of the multiplicative group."""
        order = self.modulus - 1
        cofactors = [order // int(prime) for prime, _ in flint.fmpz(order).factor()]
        return next(g for g in count(2) if all(pow(g, k, self.modulus) != 1 for k in cofactors))

    @property
    def root_of_unity(self) -> int:
        """Of order 2^two_adicity."""
        return pow(self.primitive_root, self.odd_part, self.modulus)

    def nonsquare_power(self, exponent: int) -> int:
        """Square roots in Fp2 want 1/u^2 for the non-square."""
        if self.u2:
            return pow(self.u2, -exponent, self.modulus)
        return pow(next(z for z in count(2) if not self.element(z).is_square()), exponent, self.modulus)

    @cached_property
    def lanes(self) -> Lanes:
        return lanes_of(self.modulus, self.limbs, -self.u2 if self.u2 else None)


class Tower:
    """Fp2 = Fp[u]/(u^2 - u2), and the xi whose sixth root gives Fp12."""

    def __init__(self, p: int, u2: int, xi: list[int]) -> None:
        require(-256 < u2 < 0 and u2 % 2 == 1, "u2 must be a small, odd, negative integer")
        require((1 - 3 * u2) * p < WORD ** Shape.of(p).limbs, "p has too few spare bits for this u2")
        require(pow(u2, (p - 1) // 2, p) == p - 1, "u2 is a square")
        require(0 <= xi[0] < 256 and xi[1] == 1, "xi must be u plus a small natural number")
        self.p = p
        self.u2 = u2
        self.xi_real = xi[0]
        self.element = _extension(p, [-u2, 0, 1])
        self.xi: Element = self.element(xi)
        require(all(self.xi ** ((p * p - 1) // k) != 1 for k in (2, 3)), "xi is a square or a cube")

    @property
    def xi_text(self) -> str:
        return f"{self.xi_real} + u" if self.xi_real else "u"

    def frobenius(self, power: int) -> list[Element]:
        """What the power of Frobenius multiplies w, w^2, ..., w^5 by."""
        return [self.xi ** (i * (self.p**power - 1) // 6) for i in range(1, 6)]
