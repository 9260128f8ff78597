"""Groups on Weierstrass curves: their endomorphisms, tables and Edwards form, checked as they are derived."""

from dataclasses import dataclass
from functools import cached_property, partial
from itertools import accumulate, islice, repeat
from typing import Any

from thimble_gen import lattice, points
from thimble_gen.errors import CurveError, require
from thimble_gen.families import Map, Polynomial, at_seed
from thimble_gen.fields import Element, PrimeField
from thimble_gen.points import Point
from thimble_gen.soundness import prove_point_test

WINDOW = 5  # bits of a digit in constant-time multiplication
TABLE_SPACING = (
    4  # windows between the rows of a fixed base's table. Callers keep those, so neither may change
)


@dataclass(frozen=True)
class Endomorphism:
    """Power i sends (x, y) to factors[i - 1] times (x^(p^i), y^(p^i)), and e^2 = trace e - degree."""

    factors: list[tuple[Element, Element]]
    parts: int  # how many of its powers are independent
    eigenvalue: int
    trace: int
    degree: int

    def image(self, p: Point, power: int) -> Point:
        if p is None or power == 0:
            return p
        fx, fy = self.factors[power - 1]
        return fx * p[0].frobenius(power), fy * p[1].frobenius(power)

    def apply(self, coefficients: list[int], p: Point) -> Point:
        total: Point = None
        for power, c in enumerate(coefficients):
            total = points.add(total, points.multiply(self.image(p, power), c))
        return total


@dataclass(frozen=True)
class Edwards:
    """The constants of src/msm/edwards.inc."""

    s: Element
    f: Element
    d: Element


def _smaller_root(a: Element) -> Element:
    return min(a.sqrt(), -a.sqrt(), key=int)


@dataclass(frozen=True)
class Group:
    name: str
    fp: PrimeField
    fr: PrimeField
    field: Any
    a: Element
    b: Element
    order: int
    generator: Point
    endomorphism: Endomorphism

    @property
    def is_edwards(self) -> bool:
        return False

    @property
    def title(self) -> str:
        """As messages and headers call it."""
        return "the group" if self.name == "point" else self.name.upper()

    def check_generator(self) -> None:
        r, generator = self.fr.modulus, self.generator
        require(r > 2 << WINDOW, "r is too small for the tables of multiples")
        require(
            points.lies_on(generator, self.b, self.a), f"the generator of {self.title} is not on its curve"
        )
        require(
            points.multiply(generator, r, self.a) is None,
            f"the generator of {self.title} does not have order r",
        )

    @property
    def symbol(self) -> str:
        return f"thimble_{self.fp.curve}_{self.name}"

    @property
    def degree(self) -> int:
        return int(self.field.degree())

    @property
    def coordinate(self) -> str:
        return "fp" if self.degree == 1 else f"fp{self.degree}"

    @property
    def coordinate_bytes(self) -> int:
        return self.degree * self.fp.bytes

    @property
    def cofactor(self) -> int:
        return self.order // self.fr.modulus

    @property
    def parts(self) -> int:
        return self.endomorphism.parts

    @cached_property
    def lattice(self) -> lattice.Lattice:
        return lattice.reduce(
            self.fr.modulus, self.endomorphism.eigenvalue, self.parts, 64 * (self.fr.limbs + 1)
        )

    @property
    def table_starts(self) -> range:
        return range(0, self.lattice.part_bits, WINDOW * TABLE_SPACING)

    def as_stored(self, p: Point) -> Point:
        return p

    @property
    def generator_table(self) -> list[list[Point]]:
        bases = (points.multiply(self.generator, 1 << start, self.a) for start in self.table_starts)
        rows = (accumulate(repeat(base, 1 << WINDOW - 1), partial(points.add, a=self.a)) for base in bases)
        return [list(map(self.as_stored, row)) for row in rows]

    @property
    def edwards(self) -> Edwards | None:
        """The form for its buckets, if it has one besides its own."""
        return None


@dataclass(frozen=True)
class PairingGroup(Group):
    """G1 or G2, whose subgroup test and cofactor clearing are polynomials in the seed."""

    test: Polynomial
    clearing: Map

    def check(self, seed: int) -> None:
        r, e, name = self.fr.modulus, self.endomorphism, self.name.upper()
        self.check_generator()
        for power in range(len(e.factors) + 1):
            expected = points.multiply(self.generator, pow(e.eigenvalue, power, r))
            require(
                e.image(self.generator, power) == expected, f"the endomorphism is not an eigenvalue on {name}"
            )
        prove_point_test(at_seed(self.test, seed), e.trace, e.degree, e.eigenvalue, r, self.cofactor)

        clearing = at_seed(self.clearing.rows, seed)
        require(e.apply(clearing, self.generator) is not None, f"cofactor clearing destroys {name}")
        for p in islice(points.some_points(self.field, self.b), 2):
            require(points.multiply(p, self.order) is None, f"the curve of {name} has the wrong order")
            require(points.multiply(e.apply(clearing, p), r) is None, f"cofactor clearing misses {name}")

    @cached_property
    def edwards(self) -> Edwards | None:
        """EdMSM, Lemma 2: y^2 = x^3 + 1 is a x^2 + y^2 = 1 + d x^2 y^2 for a, d = -3 +- 2 sqrt 3."""
        if self.degree != 1 or self.b != 1 or not self.field(3).is_square():
            return None
        root = _smaller_root(self.field(3))
        for s in (root, -root):
            a, d = 2 * s - 3, -2 * s - 3
            if (-a).is_square():
                return Edwards(s, _smaller_root(-a), -d / a)
        return None


def phi_of(title: str, generator: Point, eigenvalue: int) -> Endomorphism:
    """(x, y) -> (beta x, y), where a = 0."""
    image = points.multiply(generator, eigenvalue)
    if generator is None or image is None or generator[0] == 0:
        raise CurveError(f"the generator of {title} does not have order r")
    beta = image[0] / generator[0]
    return Endomorphism([(beta, beta**0), (beta**2, beta**0)], 2, eigenvalue, trace=-1, degree=1)
