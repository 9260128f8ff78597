"""The families of pairing curves: all that follows from a seed x, and for BW6 from the two cofactors too.

A `Polynomial` is one in x and an endomorphism, as src/ec/seed.inc evaluates it by Horner's rule. Each row
names the multiplier that the sum so far takes, and then adds a multiple of each power of the endomorphism,
from the lowest.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest

import flint

from thimble_gen.errors import require

X = flint.fmpz_poly([0, 1])
ONE = flint.fmpz_poly([1])
ZERO = flint.fmpz_poly([])

Row = tuple[str, tuple[int, ...]]
Polynomial = tuple[Row, ...]


def polynomial(*coefficients: flint.fmpz_poly) -> Polynomial:
    """From the polynomial in x that multiplies each power of the endomorphism."""
    columns = [[int(c) for c in coefficient.coeffs()] or [0] for coefficient in coefficients]
    return tuple(("x", row) for row in reversed(list(zip_longest(*columns, fillvalue=0))))


def at_seed(rows: Polynomial, x: int) -> list[int]:
    """The coefficient of each power of the endomorphism."""
    total: Sequence[int] = []
    for name, row in rows:
        factor = x if name == "x" else (x - 1) // 3
        total = [factor * a + b for a, b in zip_longest(total, row, fillvalue=0)]
    return list(total)


@dataclass(frozen=True)
class Map:
    text: str
    rows: Polynomial


@dataclass(frozen=True)
class Family:
    """One member of a family."""

    name: str
    degree: int  # of the field that G2 lies over
    p: int
    r: int
    trace: int
    glv_lambda: int
    miller: tuple[int, ...]  # the loop is that of f(a0) f(a1)^p ...
    miller_ending: tuple[tuple[int, int], ...]  # and then adds each sign times that power of Frobenius
    g1_test: Polynomial
    g1_clearing: Map
    g2_test: Polynomial  # also the test of GT
    g2_clearing: Map
    hard_part: str  # the file in src/pairing/
    multipliers: dict[str, int]  # that the polynomials and the hard part use
    properties: dict[str, int] = field(default_factory=dict)  # that the hard part asks about


def _bls(x: int, degree: int) -> Family:
    m = X**degree
    r = x ** (2 * degree) - x**degree + 1
    require(x % 3 == 1, "the seed does not give an integer p")
    shifts = [(X - 1) * X ** (degree - 1 - i) for i in range(degree)]
    texts = {
        2: "(x^2 - x - 1) + (x - 1) psi + 2 psi^2",
        4: "(x - 1)(x^3 + x^2 psi + x psi^2 + psi^3) + 2 psi^4 - 1",
    }
    return Family(
        name=f"bls{6 * degree}",
        degree=degree,
        p=(x - 1) ** 2 * r // 3 + x,
        r=r,
        trace=x + 1,
        glv_lambda=x**degree - 1,
        miller=(x,),
        miller_ending=(),
        g1_test=polynomial(ONE, m),
        g1_clearing=Map("1 - x", polynomial(1 - X)),
        g2_test=polynomial(X, -ONE),
        g2_clearing=Map(texts[degree], polynomial(shifts[0] - 1, *shifts[1:], 2 * ONE)),
        hard_part="bls",
        multipliers={"x": x, "x_minus_1": x - 1},
    )


def bls12(x: int) -> Family:
    return _bls(x, 2)


def bls24(x: int) -> Family:
    return _bls(x, 4)


def bn(x: int) -> Family:
    return Family(
        name="bn",
        degree=2,
        p=36 * x**4 + 36 * x**3 + 24 * x**2 + 6 * x + 1,
        r=36 * x**4 + 36 * x**3 + 18 * x**2 + 6 * x + 1,
        trace=6 * x**2 + 1,
        glv_lambda=36 * x**3 + 18 * x**2 + 6 * x + 1,
        miller=(6 * x + 2,),
        miller_ending=((1, 1), (-1, 2)),
        g1_test=polynomial(ZERO),  # the whole curve
        g1_clearing=Map("1", polynomial(ONE)),
        g2_test=polynomial(X + 1, X, X, -2 * X),
        g2_clearing=Map("x + 3x psi + x psi^2 + psi^3", polynomial(X, 3 * X, X, ONE)),
        hard_part="bn",
        multipliers={"x": x},
    )


def _bw6_clearing(degree: int, case: int, h_t: int, h_y: int) -> list[Map]:
    """Table 4.8 of "The Arithmetic of Pairing-Based Proof Systems": the rows that go with our phi."""
    h, plus, minus = (h_t**2 + 3 * h_y**2) // 4, (h_t + 3 * h_y) // 2, (h_t - 3 * h_y) // 2
    top = (X - 1) * X**degree
    q = (top - X + 1) // (X + 1)
    if case == 0:
        g1 = h * (top + 1) - h_t * q - minus, h * (X + 1) - plus * q - h_t
        g2 = -h * (X + 1) - plus * q + minus, h * (top - X) - h_t * q - plus
    else:
        g1 = h * (top + 1) + plus * q + h_t, h * (X + 1) - minus * q + plus
        g2 = h * (top + 1) + h_t * q + plus, h * (X + 1) + minus * q + h_t
    return [Map("l0 + l1 phi (docs/adding-a-curve.md)", polynomial(*pair)) for pair in (g1, g2)]


def bw6(inner: Family, x: int, case: int, h_t: int, h_y: int) -> Family:
    """The outer curve whose trace is t0 or t3 = 3 - t0, lifted by h_t r, and whose y is lifted by h_y r."""
    require(inner.hard_part == "bls", "the inner curve must be a BLS12 or a BLS24")
    require(case in (0, 3), "the trace case must be 0 or 3")
    require((h_t - h_y) % 2 == 0, "h_t and h_y must be both even or both odd")
    r, m = inner.p, X**inner.degree
    long = (x - 1) * x**inner.degree - x
    q = (long + 1) // (x + 1)
    t0 = q - (x + 1) * q * (q + 1) - (x - 1)
    t = t0 if case == 0 else 3 - t0
    trace, y = t + h_t * r, (-t if case == 0 else t) // 3 + h_y * r
    require((trace**2 + 3 * y**2) % 4 == 0, "h_t and h_y do not give an integer p")

    # 1 + (x - 1)/3 ((m + 1) + (2m - 1) phi) has norm r. The shorter tests in the thesis have norm 3r.
    test: Polynomial = (*polynomial(m + 1, 2 * m - 1), ("third", (1, 0)))
    require(max(abs(h_t), abs(h_y)) < 1 << 30, "h_t and h_y must be below 2^30 in size")  # rows are int64_t
    g1_clearing, g2_clearing = _bw6_clearing(inner.degree, case, h_t, h_y)
    h1, h2 = (h_t - h_y if case == 0 else h_t + h_y) // 2, (h_t**2 + 3 * h_y**2) // 4
    return replace(
        inner,
        name="bw6",
        degree=1,
        p=(trace**2 + 3 * y**2) // 4,
        r=r,
        trace=trace,
        glv_lambda=1 - t0,
        miller=(long, x + 1) if case == 0 else (x + 1, long),
        g1_test=test,
        g1_clearing=g1_clearing,
        g2_test=test,
        g2_clearing=g2_clearing,
        hard_part="bw6",
        multipliers={**inner.multipliers, "x_plus_1": x + 1, "third": (x - 1) // 3, "h1": h1, "h2": h2},
        properties={"inner_is_bls24": int(inner.degree == 4), "trace_case": case},
    )


FROM_SEED = {"bls12": bls12, "bls24": bls24, "bn": bn}
