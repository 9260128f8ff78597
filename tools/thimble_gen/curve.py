"""Derives a whole pairing curve from its definition, and refuses one that the library would get wrong."""

from dataclasses import replace
from math import isqrt
from typing import Any

from thimble_gen import chains, search
from thimble_gen.curve_file import FLAG_BITS, OPERATIONS, Definition
from thimble_gen.errors import CurveError, require
from thimble_gen.families import at_seed
from thimble_gen.fields import Element, PrimeField
from thimble_gen.formats import encoded_sizes
from thimble_gen.groups import Endomorphism, Group, PairingGroup, phi_of
from thimble_gen.hash_suite import suite_of
from thimble_gen.residues import engine
from thimble_gen.residues.formulas import Weierstrass
from thimble_gen.soundness import clears_despite_exceptions, prove_gt_test
from thimble_gen.towers import Tower

PARTS = {2: 4, 4: 8}  # that a scalar splits into, by the degree of the group's field


class Curve:
    kind = "pairing"

    def __init__(self, definition: Definition) -> None:
        self.definition = definition
        self.name, self.family, self.seed = definition.name, definition.family, definition.seed
        self.trace = self.family.trace
        self._make_fields()

        order = self.family.p + 1 - self.trace
        self.b = search.b(self.fp.element, order) if definition.b is None else definition.b
        require(0 < abs(self.b) < self.family.p, "b must not be zero, and must be below p in size")
        require(
            search.has_order(self.fp.element, self.fp.element(self.b), order), "b gives a curve without G1"
        )
        self.g1 = self._group("g1", self.fp.element, self.fp.element(self.b), order)
        self.g2 = self._group("g2", self.tower.element, *self._twist())
        self.groups = [self.g1, self.g2]
        for group in self.groups:
            group.check(self.seed)
        self._make_pairing()
        self.hash_suites = {g.name: suite_of(g, definition.hashes[g.name]) for g in self.groups}
        kernels = engine.kernels_of(self.tower, self.groups, self.twist == "D", self.frobenius_powers)
        self.residues = engine.engine_of(self.family.p, self.fp.limbs, kernels)

    @property
    def twist(self) -> str:
        return "M" if self.g2.b == self.b * self.tower.xi else "D"

    @property
    def small_twist_3b(self) -> int:
        """TWIST_3B_SMALL of src/pairing/lines.inc. Past 24, the additions cost more than a product."""
        small = int(3 * self.g2.b) if self.tower.degree == 1 else 3 * self.b * (self.twist == "M")
        return small if 0 < small <= 24 else 0

    @property
    def frobenius_powers(self) -> range:
        return range(1, (self.g2.parts - 1) * self.gt_image_power + 1)

    def projective_law(self, group: Group) -> Weierstrass:
        return engine.weierstrass_of(group, self.tower)

    def residues_suit(self, unit: str) -> dict[str, bool]:
        """Which operations of g1, g2 or the pairing run on residues: all that may, less scalar_only."""
        suits = {name: f"{unit}.{name}" not in self.definition.scalar_only for name in OPERATIONS[unit]}
        for group in (group for group in self.groups if group.name == unit):
            is_complete = group.order % 2 == 1
            suits["mul_bytes"] &= is_complete
            suits["in_subgroup"] &= group.cofactor > 1
            suits["clear_cofactor"] &= group.cofactor > 1 and (
                is_complete
                or clears_despite_exceptions(
                    group.clearing.rows, self.chains, group.endomorphism.eigenvalue, self.family.r
                )
            )
        return suits

    def encoded_sizes(self, group: Group) -> list[int]:
        return encoded_sizes(self.encoding, group)

    def _make_fields(self) -> None:
        given, degree = self.definition, self.family.degree
        fp = PrimeField(self.name, "fp", self.family.p)
        self.fr = PrimeField(
            self.name, "fr", self.family.r, same_as=(given.inner, "fp") if given.inner else None, has_fft=True
        )
        require(fp.shape.spare > 0, "the towers need a spare bit in the top word of p")

        u2 = search.u2(fp.element) if given.u2 is None and degree > 1 else given.u2
        self.tower = Tower(fp.element, degree, u2, given.xi or search.xi(fp.element, u2))
        self.fp = replace(fp, u2=u2, eta_real=self.tower.xi_real if degree == 4 else None)
        self.fields = [self.fp, self.fr]

        spare = 64 * fp.limbs - fp.bits
        self.encoding = given.encoding or ("flags3" if spare >= 3 else "flags2")
        self.flag_bytes = int(spare < FLAG_BITS[self.encoding])
        require(not self.flag_bytes or self.encoding == "flags2", "p leaves no room for three flags")

    def _twist(self) -> tuple[Element, int]:
        """The b and the order of the sextic twist that holds G2."""
        q, trace = self.family.p, self.trace
        for _ in range(self.tower.degree // 2):
            q, trace = q * q, trace * trace - 2 * q
        y = isqrt((4 * q - trace * trace) // 3)
        orders = (q + 1 - (trace + sign * 3 * y) // 2 for sign in (1, -1))
        order = next(n for n in orders if n % self.family.r == 0)
        for b in (self.b / self.tower.xi, self.b * self.tower.xi):
            if search.has_order(self.tower.element, b, order):
                return b, order
        raise CurveError("neither twist by xi holds G2")

    def _group(self, name: str, field: Any, b: Element, order: int) -> PairingGroup:
        given, family = self.definition.generators[name], self.family
        generator = (
            (field(given[0]), field(given[1])) if given else search.generator(field, b, order // family.r)
        )
        endomorphism = (
            phi_of(name.upper(), generator, family.glv_lambda % family.r)
            if field.degree() == 1
            else self._psi(b)
        )
        test, clearing = (
            (family.g1_test, family.g1_clearing) if name == "g1" else (family.g2_test, family.g2_clearing)
        )
        return PairingGroup(
            name, self.fp, self.fr, field, field(0), b, order, generator, endomorphism, test, clearing
        )

    def _psi(self, twist_b: Element) -> Endomorphism:
        """Untwist, Frobenius, twist. Twisting scales x and y by powers of the sixth root of xi."""
        sign, parts = -1 if twist_b == self.b * self.tower.xi else 1, PARTS[self.tower.degree]
        roots = [self.tower.root_factor(power) ** sign for power in range(1, parts)]
        p, r = self.family.p, self.family.r
        return Endomorphism([(g**2, g**3) for g in roots], parts, p % r, self.trace, degree=p)

    def _make_pairing(self) -> None:
        p, r, e = self.family.p, self.family.r, self.g2.endomorphism
        self.gt_image_power = next(k for k in range(1, 6) if pow(p, k, r) == e.eigenvalue)
        prove_gt_test(at_seed(self.g2.test, self.seed), p**self.gt_image_power, p**self.tower.degree, r)
        self.chains = {
            name: chains.chain_of(n, self.tower.degree) for name, n in self.family.multipliers.items()
        }

        steps = [*chains.miller_steps(self.family.miller), *self.family.miller_ending]
        chains.check_miller_steps(steps, p, r)
        powers = reversed(range(len(e.factors) + 1))
        codes = {sign * pow(e.eigenvalue, i, r) % r: sign * (i + 1) for i in powers for sign in (1, -1)}
        self.miller_start, *self.miller_steps = (
            codes[step[0] * p ** step[1] % r] if step else 0 for step in steps
        )
