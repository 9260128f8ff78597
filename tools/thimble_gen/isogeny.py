"""An isogeny from y^2 = g(x) onto y^2 = x^3 + a x + b, derived from its kernel."""

from collections.abc import Callable
from dataclasses import dataclass

from thimble_gen.errors import require
from thimble_gen.fields import Element
from thimble_gen.polynomials import Poly


@dataclass(frozen=True)
class Isogeny:
    """(x, y) -> (n / d^2, y m / d^3)"""

    d: Poly
    n: Poly
    m: Poly

    @property
    def tables(self) -> dict[str, list[Element]]:
        """As src/ec/hash/isogeny.inc reads them."""
        named = {"D": self.d, "N": self.n, "M": self.m}
        return {name: [f.c[-1], *(c - c - c for c in f.c[-2::-1])] for name, f in named.items()}


def from_kernel(
    number: Callable[[int], Element], g: Poly, d: Poly, scale: Element, b: Element, a: Element
) -> Isogeny:
    """Kohel's form of Velu's formulas. For a kernel of odd order, if d has k roots whose sum is s,

        X = x + (2k x - 2s - 2 g' d'/d - 4 g (d'/d)'),  Y = y X'.

    A point of order two is its own opposite, so for a kernel of those the bracket is halved.
    """
    require(d.degree >= 0 and d.c[-1] == number(1), "the kernel polynomial must be monic")
    x, slope = Poly.of(number(0), number(1)), d.derivative()
    linear = Poly.of(d.c[-2], number(d.degree)) if d.degree else Poly.of()
    half_bracket = (
        linear * d * d
        - g.derivative() * slope * d
        - (g * (slope.derivative() * d - slope * slope)).times(number(2))
    )
    n = x * d * d + half_bracket.times(number(1 if g % d == Poly.of() else 2))
    m = n.derivative() * d - (n * slope).times(number(2))
    n, m = n.times(scale**2), m.times(scale**3)

    # A rational map between the curves that fixes infinity is an isogeny, so this checks all the inputs.
    cube = d * d * d
    require(
        (n.degree, m.degree) == (2 * d.degree + 1, 3 * d.degree)
        and g * m * m == n * n * n + (n * cube * d).times(a) + (cube * cube).times(b),
        "A, B, the kernel and the scale give no isogeny onto the curve",
    )
    return Isogeny(d, n, m)
