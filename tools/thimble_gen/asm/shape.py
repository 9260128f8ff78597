"""The classes of moduli that share kernels."""

from dataclasses import dataclass

WORD = 1 << 64


@dataclass(frozen=True, order=True)
class Shape:
    """Moduli of `limbs` words whose top word leaves `spare` bits free (2 stands for two or more).

    The conditions are those of "EdMSM: Multi-Scalar-Multiplication for SNARKs and Faster Montgomery
    multiplication": one spare bit allows its no-carry product, and two allow its no-carry squaring.
    """

    limbs: int
    spare: int

    @staticmethod
    def of(modulus: int) -> "Shape":
        limbs = -(-modulus.bit_length() // 64)
        top = modulus >> 64 * (limbs - 1)
        return Shape(limbs, 2 if top <= WORD // 4 - 2 else 1 if top <= WORD // 2 - 2 else 0)

    @property
    def name(self) -> str:
        return f"mont{64 * self.limbs - self.spare}"

    @property
    def lazy(self) -> bool:
        """Whether 4p < R, so that sums of two elements, and of two products, need no reduction."""
        return self.spare == 2

    @property
    def has_pairs(self) -> bool:
        """Whether there is assembly for Fp2. Past 8 limbs it would be huge, and few curves would use it."""
        return self.lazy and self.limbs <= 8
