"""What src/circuit/edwards needs of a curve, and the bounds on which docs/circuits-edwards.md rests."""

from dataclasses import dataclass
from math import isqrt

from thimble_gen.edwards import EdwardsGroup
from thimble_gen.errors import require
from thimble_gen.fields import Element


@dataclass(frozen=True)
class SplitSizes:
    """As split_sizes in src/circuit/edwards/curve.h."""

    bits: int = 0
    limb_bits: int = 0
    carry_bits: int = 0


def split_sizes(p: int, r: int, n: int) -> SplitSizes:
    """The cheapest sound way to prove x m + y - z = k r modulo p and 2^n, or zeros if there is none.

    x, y and k are in [-2^n, 2^n), and m and z in [0, r).
    """
    largest = 2**n * (r - 1) + 2**n + (r - 1) + 2**n * r
    # The ladder takes two digits or more, and a half that is not zero must be invertible modulo r.
    if n < 2 or 2**n >= r or largest >= 2**n * p:
        return SplitSizes()
    costs = {}
    for limb_bits in range(1, n + 1):
        limbs = -(-n // limb_bits)
        # Each side of the congruence modulo 2^n is below this times 2^n.
        carry_bits = (limbs * (2**limb_bits - 1)).bit_length()
        if 2 ** (n + carry_bits + 1) < p:
            costs[SplitSizes(n, limb_bits, carry_bits)] = limbs + carry_bits
    return min(costs, key=costs.__getitem__, default=SplitSizes())


@dataclass(frozen=True)
class EdwardsGadgets:
    group: EdwardsGroup

    @property
    def torsion_is_cyclic(self) -> bool:
        """Otherwise it is Z2 x Z2, as check_cofactor has seen to."""
        return self.group.forms.is_complete

    @property
    def doublings(self) -> int:
        return self.group.cofactor.bit_length() - 1 if self.torsion_is_cyclic else 1

    @property
    def root(self) -> Element:
        forms = self.group.forms
        square = forms.a if self.torsion_is_cyclic else forms.a / forms.d
        require(
            bool(square.is_square()), "the points of small order that the gadgets shift by are not over Fp"
        )
        return min(square.sqrt(), -square.sqrt(), key=int)

    @property
    def fake_glv(self) -> SplitSizes:
        r = self.group.fr.modulus
        return split_sizes(self.group.fp.modulus, r, isqrt(r).bit_length())

    @property
    def glv(self) -> SplitSizes:
        return split_sizes(self.group.fp.modulus, self.group.fr.modulus, self.group.lattice.part_bits - 1)
