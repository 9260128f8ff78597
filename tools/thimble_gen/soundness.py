"""Proofs that the fast membership tests accept the subgroup of order r and nothing else.

docs/subgroup-checks.md has the arguments.
"""

from collections.abc import Mapping
from math import gcd

from thimble_gen.chains import Chain
from thimble_gen.errors import require
from thimble_gen.families import Polynomial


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


def clears_despite_exceptions(rows: Polynomial, chains: Mapping[str, Chain], eigenvalue: int, r: int) -> bool:
    """Whether the residue engine clears the cofactor of every point, on a curve of even order.

    It yields the identity once two terms of a sum differ by a point of order two. Each term is a multiple of
    the input's part in the subgroup, plus a point of the cofactor. If the two multiples differ modulo r, that
    part must be zero, and so the identity is right. This follows src/ec/seed.inc, to compare them.
    """
    differences = []

    def add(a: int | None, b: int) -> int:
        differences.extend([] if a is None else [a - b])
        return (a or 0) + b

    def times(a: int, chain: Chain) -> int:
        odd, total = [a], None
        for _ in range(1, chain.table):
            odd.append(add(odd[-1], 2 * a))
        for digit in reversed(chain.digits):
            total = None if total is None else 2 * total
            total = add(total, digit * a) if digit else total
        return total or 0

    def add_images(total: int | None, row: tuple[int, ...], bit: int) -> int | None:
        for power, c in enumerate(row):
            total = add(total, (1 if c > 0 else -1) * eigenvalue**power) if abs(c) >> bit & 1 else total
        return total

    total = None
    for name, row in rows:
        total, upper = add_images(None if total is None else times(total, chains[name]), row, 0), None
        for bit in range(62, 0, -1):
            upper = add_images(upper, row, bit)
            upper = None if upper is None else 2 * upper
        total = total if upper is None else add(total, upper)
    return all(difference % r for difference in differences)
