"""The field that G2 lies over, Fp, Fp2 or Fp4, and the xi whose sixth root gives the field of GT."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import flint

from thimble_gen.errors import require
from thimble_gen.fields import Element, coefficients

SMALL = 256  # what the C code multiplies by with additions is below this in size


@dataclass(frozen=True)
class Quartic:
    """a + b v with v^2 = eta, on FLINT's Fp2. It has what the generator uses of FLINT's elements."""

    a: Element
    b: Element
    eta: Element

    def _lift(self, other: object) -> "Quartic":
        return other if isinstance(other, Quartic) else Quartic(self.a * 0 + other, self.a * 0, self.eta)

    def __eq__(self, other: object) -> bool:
        return self.to_list() == self._lift(other).to_list()

    def __hash__(self) -> int:
        return hash(tuple(self.to_list()))

    def __add__(self, other: object) -> "Quartic":
        o = self._lift(other)
        return Quartic(self.a + o.a, self.b + o.b, self.eta)

    def __mul__(self, other: object) -> "Quartic":
        o = self._lift(other)
        return Quartic(self.a * o.a + self.eta * self.b * o.b, self.a * o.b + self.b * o.a, self.eta)

    __radd__, __rmul__ = __add__, __mul__

    def __neg__(self) -> "Quartic":
        return Quartic(-self.a, -self.b, self.eta)

    def __sub__(self, other: object) -> "Quartic":
        return self + -self._lift(other)

    def __rsub__(self, other: object) -> "Quartic":
        return -self + other

    def __truediv__(self, other: object) -> "Quartic":
        o = self._lift(other)
        norm = o._norm()
        return self * Quartic(o.a / norm, -o.b / norm, self.eta)

    def __rtruediv__(self, other: object) -> "Quartic":
        return self._lift(other) / self

    def __pow__(self, exponent: int) -> "Quartic":
        base, power = self if exponent >= 0 else 1 / self, self._lift(1)
        for bit in bin(abs(exponent))[2:]:
            power = power * power * base if bit == "1" else power * power
        return power

    def _norm(self) -> Element:
        return self.a**2 - self.eta * self.b**2

    def to_list(self) -> list[int]:
        return coefficients(self.a) + coefficients(self.b)

    def is_square(self) -> bool:
        return bool(self._norm().is_square())

    def sqrt(self) -> "Quartic":
        """The method of src/fp/quadratic.inc."""
        t = (self.a + self._norm().sqrt()) / 2
        t = self.a if t == 0 else t
        found = (t if t.is_square() else t / self.eta).sqrt()
        other = self.b / (2 * found) if found != 0 else found
        return Quartic(found, other, self.eta) if t.is_square() else Quartic(other, found, self.eta)

    def frobenius(self, power: int = 1) -> "Quartic":
        p = int(self.eta.polynomial().modulus())
        factor = self.eta ** ((p ** (power % 4) - 1) // 2)
        return Quartic(self.a.frobenius(power), self.b.frobenius(power) * factor, self.eta)


@dataclass(frozen=True)
class QuarticField:
    """Makes elements from an integer or from their coefficients, as FLINT's fields do."""

    fp2: Any
    eta: Element

    def __call__(self, value: int | Sequence[int]) -> Quartic:
        c = [value] if isinstance(value, int) else list(value)
        return Quartic(self.fp2(c[:2]), self.fp2(c[2:] or [0]), self.eta)

    def degree(self) -> int:
        return 4


@cache
def quadratic_field(p: int, u2: int) -> Any:
    require(abs(u2) < SMALL and u2 % 2 == 1, "u2 must be a small odd integer")
    require(pow(u2, (p - 1) // 2, p) == p - 1, "u2 is a square")
    return flint.fq_default_ctx(modulus=flint.fmpz_mod_poly_ctx(p)([-u2, 0, 1]), var="u")


def has_no_root(a: Element, size: int) -> bool:
    """Whether a is neither a square nor a cube in its field, which has this many elements."""
    return bool(a != 0) and all(a ** ((size - 1) // k) != 1 for k in (2, 3))


class Tower:
    """`base` is the element that the curve file calls xi. On Fp4 it is v^2, and v takes its part."""

    def __init__(self, prime_field: Any, degree: int, u2: int | None, base: list[int]) -> None:
        self.p, self.degree, self.u2, self.xi_real = int(prime_field.characteristic()), degree, u2, base[0]
        self.prime_field = prime_field
        self.element: Any = prime_field
        if u2 is None:
            require(abs(base[0]) < SMALL, "xi must be a small integer")
        else:
            require(0 <= base[0] < SMALL and base[1] == 1, "xi must be u plus a small natural number")
            self.element = quadratic_field(self.p, u2)
        self.base: Element = self.element(base)
        self.xi: Element = self.base
        require(has_no_root(self.base, self.p ** len(base)), "xi is a square or a cube")
        if degree == 4:
            self.element = QuarticField(self.element, self.base)
            self.xi = self.element([0, 0, 1, 0])

    @property
    def text(self) -> str:
        """As the public header gives it."""
        if self.degree == 1:
            return f"Fp3 = Fp[u]/(u^3 = {self.xi_real}),  Fp6 = Fp3[v]/(v^2 = u)"
        fp2, base = f"Fp2 = Fp[u]/(u^2 = {self.u2})", f"{self.xi_real} + u" if self.xi_real else "u"
        if self.degree == 2:
            return f"{fp2},  Fp6 = Fp2[v]/(v^3 = {base}),  Fp12 = Fp6[w]/(w^2 = v)"
        return f"{fp2},  Fp4 = Fp2[v]/(v^2 = {base}),  Fp12 = Fp4[w]/(w^3 = v),  Fp24 = Fp12[i]/(i^2 = w)"

    def root_factor(self, power: int) -> Element:
        """What this power of Frobenius multiplies the sixth root of xi by."""
        first = self.xi ** ((self.p - 1) // 6)
        factor = first**0
        for _ in range(power):
            factor = factor.frobenius(1) * first
        return factor

    def frobenius(self, power: int) -> list[Element]:
        """Likewise for the root's first five powers."""
        return [self.root_factor(power) ** i for i in range(1, 6)]

    @property
    def quartic_frobenius(self) -> list[Element]:
        return [self.base ** ((self.p**power - 1) // 2) for power in (1, 2, 3)]
