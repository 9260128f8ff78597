"""Derives a whole pairing curve from its definition, and refuses one that the library would get wrong."""

from math import isqrt

from thimble_gen import chains, points
from thimble_gen.curve_file import FLAG_BITS, Definition
from thimble_gen.errors import CurveError, require
from thimble_gen.families import at_seed
from thimble_gen.fields import PrimeField, Tower
from thimble_gen.groups import Endomorphism, Group
from thimble_gen.hash_suite import suite_of
from thimble_gen.soundness import prove_gt_test


class Curve:
    def __init__(self, definition: Definition) -> None:
        self.name, self.family, self.seed = definition.name, definition.family, definition.seed
        self.b, self.encoding = definition.b, definition.encoding
        p, r = self.family.p(self.seed), self.family.r(self.seed)
        self.trace = self.family.trace(self.seed)
        require((p + 1 - self.trace) % r == 0, "the seed does not give an integer p")

        PrimeField(self.name, "fp", p)  # before the tower assumes that it is one
        self.tower = Tower(p, definition.u2, definition.xi)
        self.fp = PrimeField(self.name, "fp", p, definition.u2)
        self.fr = PrimeField(self.name, "fr", r)
        self.fields = [self.fp, self.fr]
        require(0 < self.b < p, "b must lie between 0 and p")
        require(self.fp.shape.lazy, "the towers need two spare bits in p")
        require(
            64 * self.fp.limbs - self.fp.bits >= FLAG_BITS[self.encoding], "p leaves no room for the flags"
        )

        self.g1, self.g2 = self._g1(definition), self._g2(definition)
        self.groups = [self.g1, self.g2]
        for group in self.groups:
            group.check(self.seed)
        self.hash_suites = {g.name: suite_of(g, definition.hashes[g.name]) for g in self.groups}
        prove_gt_test(at_seed(self.family.g2_test, self.seed), p, r)

        self.seed_chain = chains.seed_chain(self.seed)
        self.miller_length = self.family.miller_length(self.seed)
        self.miller_steps = [*chains.miller_steps(self.miller_length), *self.family.miller_ending]

    @property
    def twist(self) -> str:
        return "M" if self.g2.b == self.b * self.tower.xi else "D"

    def _g1(self, definition: Definition) -> Group:
        field, p = self.fp.element, self.fp.modulus
        generator = field(definition.g1[0]), field(definition.g1[1])
        eigenvalue = self.family.glv_lambda(self.seed) % self.fr.modulus
        image = points.multiply(generator, eigenvalue)
        if image is None or generator[0] == 0:
            raise CurveError("the generator of G1 does not have order r")
        phi = Endomorphism([(image[0] / generator[0], field(1))], eigenvalue, trace=-1, degree=1)
        test, clearing = self.family.g1_test, self.family.g1_clearing
        return Group(
            "g1", self.fp, self.fr, field, field(self.b), p + 1 - self.trace, generator, phi, test, clearing
        )

    def _g2(self, definition: Definition) -> Group:
        field, p, r = self.tower.element, self.fp.modulus, self.fr.modulus
        generator = field(definition.g2[0]), field(definition.g2[1])

        # The twist has b / g, where g is xi for a D twist and 1/xi for an M twist.
        g = self.tower.xi if points.lies_on(generator, self.b / self.tower.xi) else 1 / self.tower.xi
        factors = [(g ** ((p**i - 1) // 3), g ** ((p**i - 1) // 2)) for i in (1, 2, 3)]
        psi = Endomorphism(factors, p % r, self.trace, degree=p)

        trace = self.trace**2 - 2 * p
        y = isqrt((4 * p * p - trace * trace) // 3)
        order = next(n for n in (p * p + 1 - (trace + sign * 3 * y) // 2 for sign in (1, -1)) if n % r == 0)
        test, clearing = self.family.g2_test, self.family.g2_clearing
        return Group("g2", self.fp, self.fr, field, self.b / g, order, generator, psi, test, clearing)
