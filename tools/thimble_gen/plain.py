"""Derives a curve with one group and no pairing, and refuses one that the library would get wrong."""

from dataclasses import replace
from math import isqrt

from thimble_gen import points
from thimble_gen.curve_file import PlainDefinition
from thimble_gen.edwards import EdwardsGroup, Forms
from thimble_gen.errors import require
from thimble_gen.fields import Element, PrimeField
from thimble_gen.formats import encoded_sizes
from thimble_gen.groups import Endomorphism, Group, phi_of
from thimble_gen.hash_suite import hash_bytes, suite_of


class PlainCurve:
    def __init__(self, definition: PlainDefinition) -> None:
        self.definition, self.name, self.kind = definition, definition.name, definition.kind
        self.encoding = definition.encoding
        fp, fr = (
            PrimeField(self.name, name, modulus, same_as=same_as)
            for name, (modulus, same_as) in definition.fields.items()
        )
        self.fp = replace(fp, given_hash_bytes=hash_bytes(definition.hash, fp))
        self.fr = replace(fr, given_hash_bytes=hash_bytes(definition.hash, fr), has_fft=definition.fft)
        self.fields = [self.fp, self.fr]

        # Only one multiple of such an r lies in Hasse's interval, so a point of order r settles the order.
        p, r = fp.modulus, fr.modulus
        require(r * r > 16 * p, "r must be above 4 sqrt(p)")
        require(
            abs(definition.cofactor * r - p - 1) <= isqrt(4 * p), "no curve has r times the cofactor points"
        )
        self.group = self._edwards() if self.kind == "edwards" else self._weierstrass()
        self.groups = [self.group]
        self.hash_suites = {"point": suite_of(self.group, definition.hash)}

    def encoded_sizes(self, group: Group) -> list[int]:
        return encoded_sizes(self.encoding, group)

    def _elements(self, *integers: int) -> list[Element]:
        return [self.fp.element(n % self.fp.modulus) for n in integers]

    def _none(self) -> Endomorphism:
        one = self.fp.element(1)
        return Endomorphism([(one, one)], parts=1, eigenvalue=1, trace=2, degree=1)

    def _weierstrass(self) -> Group:
        r = self.fr.modulus
        a, b, x, y = self._elements(*self.definition.coefficients, *self.definition.generator)
        require(4 * a**3 + 27 * b**2 != 0, "a and b give a singular curve")
        group = Group("point", self.fp, self.fr, self.fp.element, a, b, r, (x, y), self._none())
        group.check_generator()
        if a != 0:
            return group
        root = int(self.fr.element(-3).sqrt())
        eigenvalue = min((sign * root - 1) * pow(2, -1, r) % r for sign in (1, -1))
        return replace(group, endomorphism=phi_of("the curve", (x, y), eigenvalue))

    def _edwards(self) -> EdwardsGroup:
        given, r = self.definition, self.fr.modulus
        a, d, s, x, y = self._elements(*given.coefficients, given.weierstrass_scale, *given.generator)
        require(a * d * (a - d) * s != 0, "a, d, a - d and the scale must not be zero")
        forms = Forms(a, d, s)
        require(forms.shift * forms.weierstrass[1] != 0, "the Weierstrass form must not pass through (0, 0)")
        require(forms.holds(x, y) and x != 0, "the generator is not on the curve, or does not have order r")

        endomorphism = self._none()
        if given.eigenvalue is not None:
            endomorphism = replace(endomorphism, parts=2, eigenvalue=given.eigenvalue % r)
        generator, field, order = forms.to_weierstrass(x, y), self.fp.element, given.cofactor * r
        group = EdwardsGroup(
            "point", self.fp, self.fr, field, *forms.weierstrass, order, generator, endomorphism, forms=forms
        )
        group.check_generator()
        group.check_cofactor()
        require(points.multiply(generator, endomorphism.eigenvalue, group.a) is not None, "lambda is zero")
        if group.parts > 1:
            assert group.endomorphism_constants
        return group
