"""The families of pairing curves: all that follows from a seed x.

A `Polynomial` is one in x and an endomorphism, as src/ec/seed.inc evaluates it: a row for each power of x
from the highest, and in each row a coefficient for each power of the endomorphism from the lowest.
"""

from collections.abc import Callable
from dataclasses import dataclass

Polynomial = tuple[tuple[int, ...], ...]


@dataclass(frozen=True)
class Map:
    text: str
    rows: Polynomial


@dataclass(frozen=True)
class Family:
    name: str
    p: Callable[[int], int]
    r: Callable[[int], int]
    trace: Callable[[int], int]
    glv_lambda: Callable[[int], int]
    miller_length: Callable[[int], int]
    miller_ending: tuple[int, ...]  # steps after the loop, as src/pairing/lines.inc reads them
    g1_test: Polynomial
    g1_clearing: Map
    g2_test: Polynomial  # with Frobenius for psi, also the test of GT
    g2_clearing: Map


BLS12 = Family(
    name="bls12",
    p=lambda x: (x - 1) ** 2 * (x**4 - x**2 + 1) // 3 + x,
    r=lambda x: x**4 - x**2 + 1,
    trace=lambda x: x + 1,
    glv_lambda=lambda x: x**2 - 1,
    miller_length=lambda x: x,
    miller_ending=(),
    g1_test=((0, 1), (0, 0), (1, 0)),  # x^2 phi + 1
    g1_clearing=Map("1 - x", ((-1, 0), (1, 0))),
    g2_test=((1, 0, 0, 0), (0, -1, 0, 0)),  # x - psi
    g2_clearing=Map("(x^2 - x - 1) + (x - 1) psi + 2 psi^2", ((1, 0, 0, 0), (-1, 1, 0, 0), (-1, -1, 2, 0))),
)

BN = Family(
    name="bn",
    p=lambda x: 36 * x**4 + 36 * x**3 + 24 * x**2 + 6 * x + 1,
    r=lambda x: 36 * x**4 + 36 * x**3 + 18 * x**2 + 6 * x + 1,
    trace=lambda x: 6 * x**2 + 1,
    glv_lambda=lambda x: 36 * x**3 + 18 * x**2 + 6 * x + 1,
    miller_length=lambda x: 6 * x + 2,
    miller_ending=(2, -3),  # + psi(Q), - psi^2(Q)
    g1_test=((0, 0),),  # the whole curve
    g1_clearing=Map("1", ((1, 0),)),
    g2_test=((1, 1, 1, -2), (1, 0, 0, 0)),  # (x + 1) + x psi + x psi^2 - 2x psi^3
    g2_clearing=Map("x + 3x psi + x psi^2 + psi^3", ((1, 3, 1, 0), (0, 0, 0, 1))),
)

FAMILIES = {family.name: family for family in (BLS12, BN)}


def at_seed(polynomial: Polynomial, x: int) -> list[int]:
    """The coefficient of each power of the endomorphism."""
    return [sum(c * x**i for i, c in enumerate(reversed(column))) for column in zip(*polynomial, strict=True)]
