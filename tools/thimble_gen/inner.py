"""The constants of src/circuit/inner, for a curve that some outer curve is built on."""

from collections.abc import Sequence
from math import gcd

import flint

from thimble_gen.curve import Curve
from thimble_gen.errors import require
from thimble_gen.fields import Element, coefficients


class InnerCurve:
    """Circuits write an element of G2's field in the powers of xi."""

    def __init__(self, curve: Curve) -> None:
        self.curve, self.name = curve, curve.name
        p, degree, xi = curve.family.p, curve.tower.degree, curve.tower.xi
        powers = [coefficients(xi**i) for i in range(degree)]
        self._inverse = flint.fmpz_mod_mat(powers, flint.fmpz_mod_ctx(p)).inv()
        self.to_library = [c for row in powers for c in row]
        self.from_library = [int(c) for c in self._inverse.entries()]
        self.xi_to_the_d = self.in_powers(xi**degree)
        require(degree > 2 or self.xi_to_the_d[1] != 2, "circuits cannot square where xi has the trace 2")

    def in_powers(self, *elements: Element) -> list[int]:
        rows = flint.fmpz_mod_mat(
            [coefficients(a) for a in elements], flint.fmpz_mod_ctx(self.curve.family.p)
        )
        return [int(c) for c in (rows * self._inverse).entries()]

    @property
    def seed_digits(self) -> list[int]:
        """No two in a row are set, even at the top, where chains.non_adjacent allows it."""
        x = abs(self.curve.seed)
        return [(3 * x >> i & 1) - (x >> i & 1) for i in range(1, (3 * x).bit_length())]

    @property
    def residue_exponent(self) -> int:
        """See src/circuit/inner/pairing.inc."""
        x, p, r = self.curve.seed, self.curve.family.p, self.curve.family.r
        cofactor: int = (p ** (3 * self.curve.tower.degree) + 1) // (2 * r)
        multiple = abs(x) + (p if x < 0 else -p)
        require(
            multiple % r == 0 and gcd(multiple, cofactor) == 1, "some true pairing checks have no witness"
        )
        return -pow(multiple, -1, cofactor) % cofactor


def inner_curves(curves: Sequence[Curve]) -> list[InnerCurve]:
    """The gadgets have the lines of a D twist only."""
    names = {curve.definition.inner for curve in curves}
    return [InnerCurve(curve) for curve in curves if curve.name in names and curve.twist == "D"]
