"""Every kernel, for any architecture. src/fp/mont.h has their contracts, and mont.inc their C twins."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from thimble_gen.asm.machine import Machine, Ref
from thimble_gen.asm.shape import Shape

Body = Callable[..., None]


@dataclass(frozen=True)
class Kernel:
    name: str
    body: Body
    exists_for: Callable[[Shape], bool]

    @property
    def arguments(self) -> list[str]:
        parameters = inspect.signature(self.body).parameters.values()
        return [p.name for p in parameters if p.kind is not p.KEYWORD_ONLY][1:]


_KERNELS: list[Kernel] = []


def kernels_of(shape: Shape) -> list[Kernel]:
    return [kernel for kernel in _KERNELS if kernel.exists_for(shape)]


def always(body: Body) -> Body:
    _KERNELS.append(Kernel(body.__name__, body, lambda _: True))
    return body


def lazy(body: Body) -> Body:
    _KERNELS.append(Kernel(body.__name__, body, lambda shape: shape.lazy))
    return body


def on_pairs(body: Body) -> Body:
    _KERNELS.append(Kernel(body.__name__, body, lambda shape: shape.has_pairs))
    return body


@always
def add(m: Machine, r: Ref, a: Ref, b: Ref) -> None:
    m.add(r, a, b)


@always
def sub(m: Machine, r: Ref, a: Ref, b: Ref) -> None:
    m.sub(r, a, b)


@always
def butterfly(m: Machine, total: Ref, difference: Ref, a: Ref, b: Ref) -> None:
    t = m.scratch(m.n)
    m.add(t, a, b)
    m.sub(difference, a, b)
    m.copy(total, t)


@always
def mul(m: Machine, r: Ref, a: Ref, b: Ref) -> None:
    m.mul(r, [(a, b)])


@always
def sqr(m: Machine, r: Ref, a: Ref) -> None:
    m.sqr(r, a)


@lazy
def mul_sum(m: Machine, r: Ref, a: Ref, b: Ref, c: Ref, d: Ref) -> None:
    m.mul(r, [(a, b), (c, d)])


@lazy
def mul_wide(m: Machine, w: Ref, a: Ref, b: Ref) -> None:
    m.mul_wide(w, [(a, b)])


@lazy
def mul_sum_wide(m: Machine, w: Ref, a: Ref, b: Ref, c: Ref, d: Ref) -> None:
    m.mul_wide(w, [(a, b), (c, d)])


@lazy
def reduce(m: Machine, r: Ref, w: Ref) -> None:
    m.reduce(r, w)


@lazy
def wide_add(m: Machine, w: Ref, a: Ref, b: Ref) -> None:
    m.wide_add(w, a, b)


@lazy
def wide_sub(m: Machine, w: Ref, a: Ref, b: Ref) -> None:
    m.wide_sub(w, a, b)


@on_pairs
def pair_add(m: Machine, r: Ref, a: Ref, b: Ref) -> None:
    for i in (0, m.n):
        m.add(r + i, a + i, b + i)


@on_pairs
def pair_sub(m: Machine, r: Ref, a: Ref, b: Ref) -> None:
    for i in (0, m.n):
        m.sub(r + i, a + i, b + i)


@on_pairs
def pair_wide_add(m: Machine, w: Ref, a: Ref, b: Ref) -> None:
    for i in (0, 2 * m.n):
        m.wide_add(w + i, a + i, b + i)


@on_pairs
def pair_wide_sub(m: Machine, w: Ref, a: Ref, b: Ref) -> None:
    for i in (0, 2 * m.n):
        m.wide_sub(w + i, a + i, b + i)


# The products of a0 + a1 u come in three kinds, for u^2 = -1, -c and c. After its usual words, `m` holds c,
# (c - 1)/2 and (c + 1)/2.
COMPLEX, NEGATIVE, POSITIVE = "complex", "negative", "positive"


def of_each_kind(body: Body) -> Body:
    for kind in (COMPLEX, NEGATIVE, POSITIVE):
        name = body.__name__.replace("kind", kind)
        _KERNELS.append(Kernel(name, partial(body, kind=kind), lambda shape: shape.has_pairs))
    return body


def _c(m: Machine) -> Ref:
    return Ref("m", m.n + 1)


@of_each_kind
def kind_mul(m: Machine, r: Ref, a: Ref, b: Ref, *, kind: str) -> None:
    """(a0 b0 + u^2 a1 b1) + (a0 b1 + a1 b0) u, as two sums of products."""
    a1, b1, real = a + m.n, b + m.n, m.scratch(m.n)
    if kind != POSITIVE:
        m.sub_loose(real, None, a1)
    if kind != COMPLEX:
        m.scale(real, _c(m), a1 if kind == POSITIVE else real, None, m.n)
    m.mul(real, [(a, b), (real, b1)])
    m.mul(r + m.n, [(a, b1), (a1, b)])
    m.copy(r, real)


@of_each_kind
def kind_mul_wide(m: Machine, w: Ref, a: Ref, b: Ref, *, kind: str) -> None:
    """Karatsuba. The sums are not reduced, so that the cross term comes out as exactly a0 b1 + a1 b0."""
    a1, b1, w1 = a + m.n, b + m.n, w + 2 * m.n
    t = m.scratch(2 * m.n)
    m.add_loose(t, a, a1)
    m.add_loose(t + m.n, b, b1)
    m.mul_wide(w1, [(t, t + m.n)])
    m.mul_wide(w, [(a, b)])
    m.wide_sub_exact(w1, w1, w)
    m.mul_wide(t, [(a1, b1)])
    m.wide_sub_exact(w1, w1, t)
    if kind == POSITIVE:
        m.scale(w, _c(m), t, w, 2 * m.n)
        return
    if kind == NEGATIVE:
        m.scale(t, _c(m), t, None, 2 * m.n)
    m.wide_sub(w, w, t)


def _square_factors(m: Machine, a: Ref, kind: str) -> tuple[Ref, Ref, Ref]:
    """x, a0 - c a1 and 2 a0, below 2p, (c + 1)p and 2p.

    With t = 2 a0 a1, the square is x (a0 - c a1) + k t + t u. For u^2 = -c, x = a0 + a1 and k = (c - 1)/2;
    for u^2 = c, x = a0 - a1 and k = (c + 1)/2.
    """
    x, difference, twice = (m.scratch(m.n) for _ in range(3))
    m.add_loose(twice, a, a)
    (m.sub_loose if kind == POSITIVE else m.add_loose)(x, a, a + m.n)
    m.sub_loose(difference, a if kind == COMPLEX else None, a + m.n)
    if kind != COMPLEX:
        m.scale(difference, _c(m), difference, a, m.n)
    return x, difference, twice


@of_each_kind
def kind_sqr_wide(m: Machine, w: Ref, a: Ref, *, kind: str) -> None:
    x, difference, twice = _square_factors(m, a, kind)
    m.mul_wide(w + 2 * m.n, [(twice, a + m.n)])
    m.mul_wide(w, [(x, difference)])
    if kind != COMPLEX:
        m.scale(w, _c(m) + (2 if kind == POSITIVE else 1), w + 2 * m.n, w, 2 * m.n)


@of_each_kind
def kind_sqr(m: Machine, r: Ref, a: Ref, *, kind: str) -> None:
    if kind == COMPLEX:
        x, difference, twice = _square_factors(m, a, kind)
        m.mul(r + m.n, [(twice, a + m.n)])
        m.mul(r, [(x, difference)])
        return
    w = m.scratch(4 * m.n)
    kind_sqr_wide(m, w, a, kind=kind)
    m.reduce(r + m.n, w + 2 * m.n)
    m.reduce(r, w)


@on_pairs
def negative_add_turned(m: Machine, w: Ref, a: Ref, b: Ref) -> None:
    _add_turned(m, w, a, b, m.wide_sub)


@on_pairs
def positive_add_turned(m: Machine, w: Ref, a: Ref, b: Ref) -> None:
    _add_turned(m, w, a, b, m.wide_add)


def _add_turned(m: Machine, w: Ref, a: Ref, b: Ref, step: Callable[[Ref, Ref, Ref], None]) -> None:
    """a + u b. As b1 is below 2p^2, c b1 needs no reduction."""
    wide = 2 * m.n
    scaled = m.scratch(wide)
    m.scale(scaled, _c(m), b + wide, None, wide)
    m.wide_add(w + wide, a + wide, b)
    step(w, a, scaled)
