"""Symbolic field elements, on which a formula runs once to show what it computes.

Every extension is flattened: a coefficient in Fp is a sum of products of linear forms, until `reduced` gives
that sum a name, which may be multiplied again.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import count
from math import gcd
from typing import Any

from thimble_gen.fields import Element, coefficients
from thimble_gen.residues.bases import centred

_serials = count()


@dataclass(frozen=True, order=True)
class Atom:
    """An input, the constant one, or the reduction of `products`."""

    serial: int = field(default_factory=lambda: next(_serials))
    products: "Products" = field(default=(), compare=False, repr=False)


Form = tuple[tuple[Atom, int], ...]  # linear, in the order of its atoms
Products = tuple[tuple[Form, Form], ...]

ONE = Atom()


def form_of(terms: Iterable[tuple[Atom, int]]) -> Form:
    total: dict[Atom, int] = {}
    for atom, c in terms:
        total[atom] = total.get(atom, 0) + c
    return tuple(sorted(term for term in total.items() if term[1]))


def scaled(form: Form, factor: int) -> Form:
    return form_of((atom, c * factor) for atom, c in form)


def content(form: Form) -> tuple[int, Form]:
    """The common factor and the rest, whose last coefficient is positive."""
    common = gcd(*(c for _, c in form)) * (-1 if form[-1][1] < 0 else 1)
    return common, tuple((atom, c // common) for atom, c in form)


def gathered(products: Iterable[tuple[Form, Form]]) -> Products:
    """The same sum, with one product for each right factor."""
    lefts: dict[Form, Form] = {}
    for left, right in products:
        if left and right:
            common, right = content(right)
            lefts[right] = form_of(lefts.get(right, ()) + scaled(left, common))
    return tuple((left, right) for right, left in sorted(lefts.items()) if left)


@cache
def reduction_of(products: Products) -> Atom:
    """Equal sums share one."""
    return Atom(products=products)


@dataclass(frozen=True)
class Value:
    """An element of Fp."""

    linear: Form = ()
    products: Products = ()

    def __add__(self, other: "Value") -> "Value":
        return Value(form_of(self.linear + other.linear), gathered(self.products + other.products))

    def times(self, factor: int) -> "Value":
        products = ((scaled(left, factor), right) for left, right in self.products)
        return Value(scaled(self.linear, factor), gathered(products))

    def __mul__(self, other: "Value") -> "Value":
        assert not self.products and not other.products, "a factor must be reduced"
        for constant, rest in ((self, other), (other, self)):
            if all(atom is ONE for atom, _ in constant.linear):
                return rest.times(sum(c for _, c in constant.linear))
        return Value((), gathered([(self.linear, other.linear)]))

    def reduced(self) -> "Value":
        return Value(form_of([*self.linear, (reduction_of(self.products), 1)])) if self.products else self


@dataclass(frozen=True)
class Field:
    """Fp or an extension. `element` makes FLINT's elements of it."""

    p: int
    element: Any

    @property
    def degree(self) -> int:
        return int(self.element.degree())

    @property
    def basis(self) -> list[Element]:
        return [self.element([0] * i + [1]) for i in range(self.degree)]

    def integers(self, a: Element) -> list[int]:
        return [centred(c, self.p) for c in coefficients(a)]

    def constant(self, value: int) -> "Symbol":
        return Symbol(self, [Value(form_of([(ONE, c)])) for c in self.integers(self.element(value))])


@dataclass(frozen=True)
class Symbol:
    """An element of a field, by its coefficients. In a product, the left factor takes the non-residues."""

    field: Field
    c: Sequence[Value]

    def mapped(self, linear_map: Callable[[Element], Element]) -> "Symbol":
        columns = [self.field.integers(linear_map(e)) for e in self.field.basis]
        rows = zip(*columns, strict=True)
        return Symbol(self.field, [sum(map(Value.times, self.c, row), Value()) for row in rows])

    def __add__(self, other: "Symbol") -> "Symbol":
        return Symbol(self.field, [a + b for a, b in zip(self.c, other.c, strict=True)])

    def __neg__(self) -> "Symbol":
        return self * -1

    def __sub__(self, other: "Symbol") -> "Symbol":
        return self + -other

    def __mul__(self, other: "Symbol | Value | Element") -> "Symbol":
        """By another symbol, by one of Fp, or by a constant."""
        if isinstance(other, Value):
            return Symbol(self.field, [a * other for a in self.c])
        if isinstance(other, Symbol):
            terms = (self * e * b for e, b in zip(self.field.basis, other.c, strict=True))
            return sum(terms, self.field.constant(0))
        return self.mapped(lambda e: e * other)

    def times_in_pairs(self, other: "Symbol") -> "Symbol":
        """The product, in which both halves of each coefficient in Fp2 have a sum of products in common:

        (a0 + a1 u)(b0 + b1 u) = (a0 + a1) b0 (1 + u) + a1 (u^2 b1 - b0) + a0 (b1 - b0) u
        """
        if self.field.degree == 1:
            return self * other
        basis, total = self.field.basis, [Value()] * self.field.degree
        u2 = self.field.integers(basis[1] ** 2)[0]
        for j in range(0, len(basis), 2):
            a, (b0, b1) = (self * basis[j]).c, other.c[j : j + 2]
            for i in range(0, len(basis), 2):
                common = (a[i] + a[i + 1]) * b0
                total[i] += common + a[i + 1] * (b1.times(u2) + b0.times(-1))
                total[i + 1] += common + a[i] * (b1 + b0.times(-1))
        return Symbol(self.field, total)

    def frobenius(self, power: int) -> "Symbol":
        return self.mapped(lambda e: e.frobenius(power))

    def reduced(self) -> "Symbol":
        return Symbol(self.field, [a.reduced() for a in self.c])
