"""Schoolbook polynomials of small degree, over any field whose elements have the four operations."""

from dataclasses import dataclass
from itertools import zip_longest

from thimble_gen.fields import Element


@dataclass(frozen=True)
class Poly:
    c: tuple[Element, ...]  # lowest first, with no leading zero

    @staticmethod
    def of(*c: Element) -> "Poly":
        while c and c[-1] + c[-1] == c[-1]:
            c = c[:-1]
        return Poly(c)

    @property
    def degree(self) -> int:
        return len(self.c) - 1

    def __add__(self, other: "Poly") -> "Poly":
        pairs = zip_longest(self.c, other.c)
        return Poly.of(*(b if a is None else a if b is None else a + b for a, b in pairs))

    def __sub__(self, other: "Poly") -> "Poly":
        return self + Poly(tuple(b - b - b for b in other.c))

    def __mul__(self, other: "Poly") -> "Poly":
        terms: dict[int, Element] = {}
        for i, a in enumerate(self.c):
            for k, b in enumerate(other.c, i):
                terms[k] = terms[k] + a * b if k in terms else a * b
        return Poly(tuple(terms.values()))

    def __mod__(self, monic: "Poly") -> "Poly":
        rest = list(self.c)
        while len(rest) > monic.degree:
            lead = rest.pop()
            for i, b in enumerate(monic.c[:-1], len(rest) - monic.degree):
                rest[i] -= lead * b
        return Poly.of(*rest)

    def times(self, factor: Element) -> "Poly":
        return Poly.of(*(a * factor for a in self.c))

    def derivative(self) -> "Poly":
        return Poly.of(*(sum([a] * (i - 1), a) for i, a in enumerate(self.c[1:], 1)))

    def power_modulo(self, exponent: int, monic: "Poly") -> "Poly":
        """For a positive exponent."""
        power = self % monic
        for bit in bin(exponent)[3:]:
            power = power * power % monic
            if bit == "1":
                power = power * self % monic
        return power
