"""Every kernel, for any architecture. src/fp/mont.h has their contracts, and mont.inc their C twins."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass

from thimble_gen.asm.machine import Machine, Ref
from thimble_gen.asm.shape import Shape

Body = Callable[..., None]


@dataclass(frozen=True)
class Kernel:
    body: Body
    needs_lazy: bool

    @property
    def name(self) -> str:
        return self.body.__name__

    @property
    def arguments(self) -> list[str]:
        return list(inspect.signature(self.body).parameters)[1:]


_KERNELS: list[Kernel] = []


def kernels_of(shape: Shape) -> list[Kernel]:
    return [kernel for kernel in _KERNELS if shape.lazy or not kernel.needs_lazy]


def always(body: Body) -> Body:
    _KERNELS.append(Kernel(body, needs_lazy=False))
    return body


def lazy(body: Body) -> Body:
    _KERNELS.append(Kernel(body, needs_lazy=True))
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


@lazy
def pair_add(m: Machine, r: Ref, a: Ref, b: Ref) -> None:
    for i in (0, m.n):
        m.add(r + i, a + i, b + i)


@lazy
def pair_sub(m: Machine, r: Ref, a: Ref, b: Ref) -> None:
    for i in (0, m.n):
        m.sub(r + i, a + i, b + i)


@lazy
def pair_wide_add(m: Machine, w: Ref, a: Ref, b: Ref) -> None:
    for i in (0, 2 * m.n):
        m.wide_add(w + i, a + i, b + i)


@lazy
def pair_wide_sub(m: Machine, w: Ref, a: Ref, b: Ref) -> None:
    for i in (0, 2 * m.n):
        m.wide_sub(w + i, a + i, b + i)


# The products of a0 + a1 u, for u^2 = -1 (complex) or u^2 = -c (quadratic). The words of `m` after the usual
# ones hold c and (c - 1)/2.


def _times_c(m: Machine, a: Ref, words: int, plus: Ref | None = None) -> None:
    m.scale(a, Ref("m", m.n + 1), a, plus, words)


def _pair_mul(m: Machine, r: Ref, a: Ref, b: Ref, with_c: bool) -> None:
    """(a0 b0 - c a1 b1) + (a0 b1 + a1 b0) u, as two sums of products."""
    a1, b1, real = a + m.n, b + m.n, m.scratch(m.n)
    m.sub_loose(real, None, a1)
    if with_c:
        _times_c(m, real, m.n)
    m.mul(real, [(a, b), (real, b1)])
    m.mul(r + m.n, [(a, b1), (a1, b)])
    m.copy(r, real)


def _pair_mul_wide(m: Machine, w: Ref, a: Ref, b: Ref, with_c: bool) -> None:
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
    if with_c:
        _times_c(m, t, 2 * m.n)
    m.wide_sub(w, w, t)


def _square_factors(m: Machine, a: Ref, with_c: bool) -> tuple[Ref, Ref, Ref]:
    """a0 + a1, a0 - c a1 and 2 a0, below 2p, (c + 1)p and 2p.

    With t = 2 a0 a1, the square is (a0 + a1)(a0 - c a1) + t (c - 1)/2 + t u.
    """
    total, difference, twice = (m.scratch(m.n) for _ in range(3))
    m.add_loose(twice, a, a)
    m.add_loose(total, a, a + m.n)
    m.sub_loose(difference, None if with_c else a, a + m.n)
    if with_c:
        _times_c(m, difference, m.n, plus=a)
    return total, difference, twice


def _pair_sqr_wide(m: Machine, w: Ref, a: Ref, with_c: bool) -> None:
    total, difference, twice = _square_factors(m, a, with_c)
    m.mul_wide(w + 2 * m.n, [(twice, a + m.n)])
    m.mul_wide(w, [(total, difference)])
    if with_c:
        m.scale(w, Ref("m", m.n + 2), w + 2 * m.n, w, 2 * m.n)


@lazy
def complex_mul(m: Machine, r: Ref, a: Ref, b: Ref) -> None:
    _pair_mul(m, r, a, b, with_c=False)


@lazy
def complex_mul_wide(m: Machine, w: Ref, a: Ref, b: Ref) -> None:
    _pair_mul_wide(m, w, a, b, with_c=False)


@lazy
def complex_sqr(m: Machine, r: Ref, a: Ref) -> None:
    total, difference, twice = _square_factors(m, a, with_c=False)
    m.mul(r + m.n, [(twice, a + m.n)])
    m.mul(r, [(total, difference)])


@lazy
def complex_sqr_wide(m: Machine, w: Ref, a: Ref) -> None:
    _pair_sqr_wide(m, w, a, with_c=False)


@lazy
def quadratic_mul(m: Machine, r: Ref, a: Ref, b: Ref) -> None:
    _pair_mul(m, r, a, b, with_c=True)


@lazy
def quadratic_mul_wide(m: Machine, w: Ref, a: Ref, b: Ref) -> None:
    _pair_mul_wide(m, w, a, b, with_c=True)


@lazy
def quadratic_sqr(m: Machine, r: Ref, a: Ref) -> None:
    w = m.scratch(4 * m.n)
    _pair_sqr_wide(m, w, a, with_c=True)
    m.reduce(r + m.n, w + 2 * m.n)
    m.reduce(r, w)


@lazy
def quadratic_sqr_wide(m: Machine, w: Ref, a: Ref) -> None:
    _pair_sqr_wide(m, w, a, with_c=True)
