"""Proofs that the fast membership tests accept the subgroup of order r and nothing else."""

from math import gcd

from thimble_gen.errors import require


def evaluate(coefficients: list[int], value: int) -> int:
    return sum(c * value**i for i, c in enumerate(coefficients))


def prove_point_test(
    test: list[int], trace: int, degree: int, eigenvalue: int, r: int, cofactor: int
) -> None:
    """The test is a polynomial in an endomorphism e with e^2 = trace e - degree, and so equals some a + b e.

    Its dual times it is multiplication by its norm, so the order of a point that it kills divides the norm.
    If that shares no factor with the cofactor, the order is r.
    """
    a = b = 0
    for c in reversed(test):
        a, b = c - b * degree, a + b * trace
    require(evaluate(test, eigenvalue) % r == 0, "the membership test would refuse the subgroup")
    require(cofactor % r != 0, "r divides the cofactor")
    common = gcd(a * a + a * b * trace + b * b * degree, cofactor)
    require(common == 1, f"the membership test could accept a point whose order divides {common} r")


def prove_gt_test(test: list[int], frobenius: int, q: int, r: int) -> None:
    """The test, a polynomial in a power of p, is an exponent in a cyclic group of order q^2 - q + 1."""
    accepted = gcd(evaluate(test, frobenius), q * q - q + 1)
    require(accepted == r, f"the membership test of GT would accept the group of order {accepted}")
