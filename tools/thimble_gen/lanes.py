"""The radix 2^52 form of a field (src/fp/lanes/vector.h), and the proof that none of its lazy sums overflows.

Bounds are inclusive, and exact. The C types let a formula hold only two kinds of value, `lanes` below 2p and
`lanes_loose` up to 4p, so it is enough to follow each function of vector.h from those to its result.
"""

from dataclasses import dataclass

from thimble_gen.asm.ifma import MAX_LIMBS, RADIX_BITS
from thimble_gen.errors import CurveError, require

DIGIT = 1 << RADIX_BITS
COLUMN = 1 << 64


@dataclass(frozen=True)
class Lanes:
    p: int
    words: int  # of the stored form
    limbs: int

    @property
    def name(self) -> str:
        return f"mont52x{self.limbs}"

    @property
    def radix(self) -> int:
        return 1 << RADIX_BITS * self.limbs

    @property
    def scale_bits(self) -> int:
        """The radix is the stored form's times the square of 2^scale_bits."""
        return (RADIX_BITS * self.limbs - 64 * self.words) // 2

    def digits(self, value: int) -> list[int]:
        return [value >> RADIX_BITS * i & DIGIT - 1 for i in range(self.limbs)]

    @property
    def kernel_table(self) -> list[int]:
        return [*self.digits(self.p), -pow(self.p, -1, DIGIT) % DIGIT, DIGIT - 1]

    def large(self, u2: int, eta_real: int) -> int:
        """A multiple of p that bounds the coefficients of eta times a loose value."""
        return (eta_real + abs(u2)) * 4 * self.p

    def prove(self, u2: int | None, eta_real: int | None = None) -> None:
        """For Fp; for Fp2 if u^2 is given; and for Fp4 if v^2 = eta_real + u is."""
        tight, loose = 2 * self.p - 1, 4 * self.p
        require(self.scale_bits >= 0, "the stored form does not fit")
        scaled, entered = loose << self.scale_bits, self.p << 2 * self.scale_bits
        self._fits("lanes_add_loose", tight + tight, loose)
        self._fits("lanes_sub_loose", tight + 2 * self.p, loose)
        self._product("lanes_mul", (loose, loose))
        self._product("lanes_mul_scaled_up", (tight, scaled))
        self._product("lanes_mul_stored", (self.p, entered))
        if u2 is None:
            return
        c = abs(u2)
        self._fits("a digit times u^2 or eta", (c + (eta_real or 0)) * DIGIT, COLUMN // 4)
        self._product("lanes_mul in Fp2", (loose, loose), (c * loose, loose))
        self._product("lanes_mul_scaled_up in Fp2", (tight, scaled), (c * 2 * self.p, scaled))
        self._product("lanes_sqr in Fp2", (2 * loose, loose))
        if u2 == -1:
            self._product("lanes_sqr for u^2 = -1", (2 * loose, 2 * loose))
        if eta_real is not None:
            large = self.large(u2, eta_real)
            self._product("lanes_mul and lanes_mul_scaled_up in Fp4", (large, scaled), (c * large, scaled))

    def _fits(self, what: str, value: int, limit: int) -> None:
        require(value <= limit, f"{what} overflows in {self.limbs} limbs of {RADIX_BITS} bits")

    def _product(self, what: str, *terms: tuple[int, int]) -> None:
        """The factors fit their digits, no column overflows, and the reduced sum is below 2p."""
        self._fits(what, max(map(max, terms)), self.radix - 1)
        halves = 2 * self.limbs * (len(terms) + 1)
        self._fits(what, (halves + 2) * DIGIT, COLUMN - 1)  # with a carry in, and the rounding up of one out
        total = sum(a * b for a, b in terms) + (self.radix - 1) * self.p
        self._fits(what, total // self.radix, 2 * self.p - 1)


def lanes_of(p: int, words: int, u2: int | None, eta_real: int | None = None) -> Lanes:
    """With the fewest limbs for which the proof holds."""
    for limbs in range(1, MAX_LIMBS + 1):
        try:
            (lanes := Lanes(p, words, limbs)).prove(u2, eta_real)
        except CurveError:
            continue
        return lanes
    raise CurveError(f"no form of up to {MAX_LIMBS} limbs of {RADIX_BITS} bits holds this field")
