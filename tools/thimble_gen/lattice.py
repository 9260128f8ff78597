"""Splitting scalars along an endomorphism by Babai's rounding, as src/ec/endomorphism.h does it."""

from dataclasses import dataclass
from fractions import Fraction
from math import floor

import flint


@dataclass(frozen=True)
class Lattice:
    """A short basis of the vectors v with sum(v[i] lambda^i) = 0 mod r.

    (k, 0, ...) has the coordinate k rounding[j] / 2^shift along basis[j], to within k / 2^(shift + 1).
    """

    basis: list[list[int]]
    rounding: list[int]
    shift: int
    part_bits: int  # with its sign: every part of every k in [0, r) is below 2^(part_bits - 1) in magnitude

    @property
    def part_words(self) -> int:
        return -(-self.part_bits // 64)

    @property
    def rounding_words(self) -> int:
        return -(-max(self.rounding).bit_length() // 64)

    @property
    def negated_basis(self) -> list[list[int]]:
        return [[-v for v in row] for row in self.basis]

    def split(self, k: int) -> list[int]:
        nearest = [(k * g + (1 << self.shift - 1)) >> self.shift for g in self.rounding]
        near = [
            sum(c * v for c, v in zip(nearest, column, strict=True))
            for column in zip(*self.basis, strict=True)
        ]
        return [(k if i == 0 else 0) - v for i, v in enumerate(near)]


def reduce(r: int, eigenvalue: int, parts: int, shift: int) -> Lattice:
    if parts == 1:  # the C code then centres exactly
        return Lattice([[r]], [round(Fraction(1 << shift, r))], shift, r.bit_length())
    rows = [[r] + [0] * (parts - 1)]
    rows += [[-pow(eigenvalue, i, r)] + [int(i == j) for j in range(1, parts)] for i in range(1, parts)]
    reduced = flint.fmpz_mat(rows).lll(False, 0.99, 0.51, "zbasis", "exact")
    inverse = reduced.inv()

    basis, rounding = [], []
    for j in range(parts):
        coordinate = Fraction(int(inverse[0, j].p), int(inverse[0, j].q))
        sign = -1 if coordinate < 0 else 1
        basis.append([sign * int(reduced[j, i]) for i in range(parts)])
        rounding.append(round(abs(coordinate) * (1 << shift)))

    # What is left of (k, 0, ...) is the basis, weighted by the errors of rounding.
    error = Fraction(1, 2) + Fraction(r, 2 << shift)
    largest = max(floor(error * sum(map(abs, column))) for column in zip(*basis, strict=True))
    return Lattice(basis, rounding, shift, largest.bit_length() + 1)
