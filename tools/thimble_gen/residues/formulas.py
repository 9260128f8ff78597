"""The formulas of the residue engine.

A reduction costs about eleven products there, and lasts long. So these have as few reductions as they can, in
as few rounds, and save products only where that takes no reduction. Results are reduced without being asked.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations_with_replacement

from thimble_gen.fields import Element
from thimble_gen.residues.symbols import Field, Symbol

Symbols = Sequence[Symbol]

POWERS = (0, 2, 4, 1, 3, 5)  # of w, in the order that an fe6 keeps its coefficients


@dataclass(frozen=True)
class Sextic:
    """fe6 = fe[w]/(w^6 - xi), as in src/fp/sextic.inc."""

    field: Field
    xi: Element
    twist_is_d: bool

    def _product(self, left: Iterable[tuple[int, Symbol]], right: Symbols) -> Symbols:
        total = [self.field.constant(0)] * 6
        for i, a in left:
            for j, b in zip(POWERS, right, strict=True):
                total[(i + j) % 6] += (a if i + j < 6 else a * self.xi).times_in_pairs(b)
        return [total[power] for power in POWERS]

    def mul(self, a: Symbols, b: Symbols) -> Symbols:
        return self._product(zip(POWERS, a, strict=True), b)

    def sqr(self, a: Symbols) -> Symbols:
        total = [self.field.constant(0)] * 6
        for (i, x), (j, y) in combinations_with_replacement(zip(POWERS, a, strict=True), 2):
            left = x if i + j < 6 else x * self.xi
            total[(i + j) % 6] += left * y if i == j else (left * 2).times_in_pairs(y)
        return [total[power] for power in POWERS]

    def mul_sparse(self, a: Symbols, line: Symbols) -> Symbols:
        """By a line's value: its term in y, its term in x, and its constant."""
        return self._product(zip((0, 1, 3) if self.twist_is_d else (3, 2, 0), line, strict=True), a)

    def conjugate(self, a: Symbols) -> Symbols:
        return [-c if power % 2 else c for power, c in zip(POWERS, a, strict=True)]

    def frobenius(self, power: int, root_factor: Element, a: Symbols) -> Symbols:
        return [c.frobenius(power) * root_factor**i for i, c in zip(POWERS, a, strict=True)]

    def cyclotomic_sqr(self, a: Symbols) -> Symbols:
        """Granger and Scott's, with the names of src/fp/cyclotomic.inc."""
        g0, g4, g3, g2, g1, g5 = a
        (a0, a1), (b0, b1), (c0, c1) = (
            ((x * x + y * self.xi * y) * 3, x * y * 6) for x, y in ((g0, g1), (g2, g3), (g4, g5))
        )
        return [a0 - g0 * 2, b0 - g4 * 2, c0 - g3 * 2, c1 * self.xi + g2 * 2, a1 + g1 * 2, b1 + g5 * 2]


@dataclass(frozen=True)
class Weierstrass:
    """y^2 = x^3 + numerator/divisor, where (x, y, z) stands for (x, y)/(divisor z).

    That keeps every constant small on a D twist. The group law is Renes, Costello and Batina's ("Complete
    addition formulas for prime order elliptic curves"). A sum is right unless the difference of its terms has
    order two. It is then (0, 0, 0), which every later step keeps.
    """

    field: Field
    numerator: Element
    divisor: Element

    def _times_3b(self, zz: Symbol) -> Symbol:
        product: Symbol = zz * (3 * self.numerator * self.divisor)
        return product

    def double_step(self, p: Symbols) -> tuple[Symbols, Symbols]:
        """2p, and the tangent as src/pairing/lines.inc has it."""
        x, y, z = p
        xx, yy, zz, xy, yz = (s.reduced() for s in (x * x, y * y, z * z, x * y * 2, z * y * 2))
        e = self._times_3b(zz)
        d = yy - e * 3
        twice = [d * xy, d * (yy + e) + yy * 4 * (e * 2), yy * 4 * yz]
        return twice, [yz * self.divisor, xx * 3, yy - e]

    def double(self, p: Symbols) -> Symbols:
        return self.double_step(p)[0]

    def add(self, p: Symbols, q: Symbols) -> Symbols:
        xx, yy, zz = ((q[i] * p[i]).reduced() for i in range(3))
        xy, yz, xz = ((q[i] * p[j] + q[j] * p[i]).reduced() for i, j in ((0, 1), (1, 2), (0, 2)))
        e, t, u, v = self._times_3b(zz), self._times_3b(xz), xx * 3, yz * self.divisor
        minus, plus = (yy - e) * self.divisor, yy + e
        return [minus * xy - t * v, minus * plus + t * u, v * plus + u * xy]

    def add_step(self, p: Symbols, q: Symbols) -> tuple[Symbols, Symbols]:
        """p + (qx, qy, 1), and the chord, whose two reductions the sum needs anyway."""
        (x, y, z), (qx, qy) = p, q
        run, rise = x - (qx * z).reduced(), y - (qy * z).reduced()
        chord = [run * self.divisor, rise * self.divisor, qx * y - qy * x]
        return self.add(p, [qx, qy, self.field.constant(1)]), chord

    def image(self, power: int, factors: tuple[Element, Element], p: Symbols) -> Symbols:
        """Under a power of the endomorphism, scaled so that z needs no product."""
        x, y, z = (c.frobenius(power) for c in p)
        scale = self.divisor / self.divisor.frobenius(power)
        return [x * (factors[0] * scale), y * (factors[1] * scale), z]


def negate(a: Symbols) -> Symbols:
    return [-c for c in a]


def line_value(line: Symbols, site: Symbols) -> Symbols:
    """At a point of G1, given as (-x, y)."""
    (y_factor, x_factor, constant), (negated_x, y) = line, site
    return [y_factor * y.c[0], x_factor * negated_x.c[0], constant]
