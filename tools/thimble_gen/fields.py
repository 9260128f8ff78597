"""Prime fields, and the constants that src/fp/ needs of them. FLINT does the arithmetic."""

from dataclasses import dataclass
from functools import cache, cached_property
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


@cache
def _prime_field(p: int) -> Any:
    """None unless p is proven prime."""
    return flint.fq_default_ctx(p, 1) if p > 3 and flint.fmpz(p).is_prime() else None


@dataclass(frozen=True)
class PrimeField:
    curve: str
    name: str
    modulus: int
    u2: int | None = None  # of the Fp2 that stands on this field
    eta_real: int | None = None  # of the Fp4 that stands on that, where v^2 = eta_real + u
    same_as: tuple[str, str] | None = None  # the curve and field whose type this one shares
    given_hash_bytes: int | None = None
    has_fft: bool = False

    def __post_init__(self) -> None:
        require(self.limbs <= MAX_WORDS, f"{self.name[1]} is longer than {64 * MAX_WORDS} bits")
        require(self.element is not None, f"{self.name[1]} is not prime")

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

    @property
    def hash_bytes(self) -> int:
        """The L of RFC 9380. Reducing 128 bits more than the modulus has leaves a bias below 2^-128."""
        return self.given_hash_bytes or -(-(self.bits + 128) // 8)

    @property
    def element(self) -> Any:
        return _prime_field(self.modulus)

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
        """The smallest generator of the multiplicative group, as far as the first million primes can tell."""
        order = self.modulus - 1
        cofactors = [order // int(prime) for prime, _ in flint.fmpz(order).factor(trial_limit=10**6)]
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
        return lanes_of(self.modulus, self.limbs, self.u2, self.eta_real)

    @property
    def pair_kernels(self) -> str:
        """The macro of src/fp/mont.h that names the products in Fp2, applied to `name`."""
        assert self.u2 is not None
        if self.u2 == -1:
            return "MONT_PAIR(complex_##name)"
        fits = (3 * abs(self.u2) + 3) * self.modulus < 1 << 64 * self.limbs
        return f"{'MONT_PAIR' if fits else 'MONT_TWIN'}({'negative' if self.u2 < 0 else 'positive'}_##name)"
