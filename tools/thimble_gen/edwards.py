"""The group of a twisted Edwards curve. All is computed on its Weierstrass form (src/ec/edwards/forms.h)."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from thimble_gen import points
from thimble_gen.errors import CurveError, require
from thimble_gen.fields import Element
from thimble_gen.groups import Group
from thimble_gen.points import Point
from thimble_gen.residues.bases import centred
from thimble_gen.towers import SMALL

Pair = tuple[Element, Element]
Form = tuple[Element, Element, Element]  # linear, in the U, V and W of src/ec/edwards/descent.inc

SAMPLES = 48  # two rational maps of the endomorphism's degrees that agree on so many points are equal


@dataclass(frozen=True)
class Forms:
    """a x^2 + y^2 = 1 + d x^2 y^2, and its Weierstrass form of scale s."""

    a: Element
    d: Element
    s: Element

    @property
    def montgomery(self) -> Pair:
        """A and B."""
        return 2 * (self.a + self.d) / (self.a - self.d), 4 / (self.a - self.d)

    @property
    def scale(self) -> Element:
        return self.s**2 / self.montgomery[1]

    @property
    def shift(self) -> Element:
        return self.scale * self.montgomery[0] / 3

    @property
    def weierstrass(self) -> Pair:
        """Its a and b."""
        a = self.scale**2 - 3 * self.shift**2
        return a, -(self.shift**3) - a * self.shift

    @property
    def is_complete(self) -> bool:
        return bool(self.a.is_square() and not self.d.is_square())

    def holds(self, x: Element, y: Element) -> bool:
        return bool(self.a * x**2 + y**2 == 1 + self.d * x**2 * y**2)

    def to_weierstrass(self, x: Element, y: Element) -> Point:
        """For x != 0."""
        u = (1 + y) / (1 - y)
        return self.scale * u + self.shift, self.s * self.scale * u / x

    def to_edwards(self, p: Point) -> Pair:
        """For a point of odd order."""
        if p is None:
            return self.a * 0, self.a**0
        u = p[0] - self.shift
        return self.s * u / p[1], (u - self.scale) / (u + self.scale)


@dataclass(frozen=True)
class Descent:
    """Each character is a product of forms with their powers. A member's are all n-th powers."""

    n: int
    characters: list[dict[Form, int]]


@dataclass(frozen=True)
class EdwardsGroup(Group):
    forms: Forms

    @property
    def is_edwards(self) -> bool:
        return True

    @property
    def small_a(self) -> int:
        a = centred(int(self.forms.a), self.fp.modulus)
        return a if abs(a) < SMALL // 8 else 0

    def as_stored(self, p: Point) -> Point:
        return self.forms.to_edwards(p)

    def check_cofactor(self) -> None:
        """The law must be complete; or else every doubling must end in the subgroup."""
        require(self.cofactor & self.cofactor - 1 == 0, "the cofactor must be a power of two")
        require(
            self.forms.is_complete or (self.cofactor == 4 and len(self.torsion_basis) == 2),
            "a must be a square and d not, unless the cofactor's group is Z2 x Z2",
        )
        require(self.forms.is_complete or not self.forms.d.is_square(), "d must not be a square")

    @cached_property
    def torsion_basis(self) -> list[Point]:
        """One generator of the cofactor's group if that is cyclic, and otherwise two points of order two."""
        a, r = self.a, self.fr.modulus
        other = self.forms.scale**2 * (self.forms.montgomery[0] ** 2 - 4)  # the discriminant of the other two
        if other.is_square():
            return [
                (x, x * 0)
                for x in (
                    self.forms.shift,
                    (min(other.sqrt(), -other.sqrt(), key=int) - self.forms.shift) / 2,
                )
            ]
        torsion = (points.multiply(p, r, a) for p in points.some_points(self.field, self.b, a))
        return [next(t for t in torsion if points.multiply(t, self.cofactor // 2, a) is not None)]

    def _form(self, x: Element, y: Element, constant: Element) -> Form:
        """W times (x X + y Y + constant)."""
        f = self.forms
        return x * f.scale, y * f.s * f.scale, x * f.shift + constant

    def _character(self, t: Point, n: int) -> dict[Form, int]:
        """Miller's function of a point of order n, up to n-th powers."""
        zero, one = self.field(0), self.field(1)
        powers: Counter[Form] = Counter()
        for power in (n >> i for i in range(1, n.bit_length())):
            assert t is not None
            x, y = t
            if (t := points.add(t, t, self.a)) is None:
                powers[self._form(one, zero, -x)] += power
            else:
                slope = (3 * x * x + self.a) / (2 * y)
                powers[self._form(-slope, one, slope * x - y)] += power
                powers[self._form(one, zero, -t[0])] -= power
        powers[zero, zero, one] -= powers.total()
        return {form: power % n for form, power in powers.items() if power % n}

    @cached_property
    def descent(self) -> Descent | None:
        """The Tate pairing needs the n-th roots of unity in Fp."""
        n = self.cofactor if len(self.torsion_basis) == 1 else 2
        if (self.fp.modulus - 1) % n:
            return None
        descent = Descent(n, [self._character(t, n) for t in self.torsion_basis])
        cosets: list[Point] = [None]
        for t in self.torsion_basis:
            cosets = [points.add(c, points.multiply(t, k, self.a), self.a) for c in cosets for k in range(n)]
        for coset in cosets:
            accepted = self._accepts(descent, points.add(self.generator, coset, self.a))
            require(accepted == (coset is None), "the descent does not tell the subgroup from its cosets")
        return descent

    def _accepts(self, descent: Descent, p: Point) -> bool:
        assert p is not None
        u, v = (p[0] - self.forms.shift) / self.forms.scale, p[1] / (self.forms.s * self.forms.scale)
        for character in descent.characters:
            value = self.field(1)
            for (in_u, in_v, constant), power in character.items():
                value *= (in_u * u + in_v * v + constant) ** power
            if value ** ((self.fp.modulus - 1) // descent.n) != 1:
                return False
        return True

    @cached_property
    def endomorphism_constants(self) -> dict[str, Element]:
        """Those of src/ec/engines/edwards.inc and forms_lanes.inc, from multiples by lambda."""
        pairs, p, q = [], None, None
        step = points.multiply(self.generator, self.endomorphism.eigenvalue, self.a)
        for _ in range(SAMPLES):
            p, q = points.add(p, self.generator, self.a), points.add(q, step, self.a)
            assert p is not None and q is not None
            pairs.append((p, q))
        return self._on_edwards(
            [(self.forms.to_edwards(p), self.forms.to_edwards(q)) for p, q in pairs]
        ) | self._isogeny(pairs)

    def _on_edwards(self, pairs: list[tuple[Pair, Pair]]) -> dict[str, Element]:
        (x, y), (image_x, image_y) = pairs[0]
        c, middle = image_x * x * y / (1 - y * y), y * y + image_y
        discriminant = middle**2 + 4 * image_y * y * y
        for root in (discriminant.sqrt(), -discriminant.sqrt()) if discriminant.is_square() else ():
            b = (root - middle) / 2
            if all(
                new_x * x * y == c * (1 - y * y) and new_y * (y * y - b) == b * (y * y + b)
                for (x, y), (new_x, new_y) in pairs
            ):
                return {"ENDOMORPHISM_B": b, "ENDOMORPHISM_C": c}
        raise CurveError("lambda is not the eigenvalue of an endomorphism whose kernel is (0, -1)")

    def _isogeny(self, pairs: list[tuple[Pair, Pair]]) -> dict[str, Element]:
        shift = self.forms.shift
        t = 3 * shift**2 + self.a
        plain = [((x + t / (x - shift), y * (1 - t / (x - shift) ** 2)), image) for (x, y), image in pairs]
        (x, y), (new_x, new_y) = next(pair for pair in plain if pair[0][0] != 0)
        scale = new_y * x / (y * new_x)
        require(
            all((scale**2 * x, scale**3 * y) == image for (x, y), image in plain),
            "the endomorphism is not Velu's isogeny on the Weierstrass form",
        )
        return {"ISOGENY_T": t, "ISOGENY_SCALE": scale}
