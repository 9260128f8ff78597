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


@lazy
def complex_mul(m: Machine, r: Ref, a: Ref, b: Ref) -> None:
    """(a0 b0 - a1 b1) + (a0 b1 + a1 b0) u, as two sums of products, each below 2p^2."""
    a1, b1, real = a + m.n, b + m.n, m.scratch(m.n)
    m.sub_loose(real, None, a1)
    m.mul(real, [(a, b), (real, b1)])
    m.mul(r + m.n, [(a, b1), (a1, b)])
    m.copy(r, real)


@lazy
def complex_mul_wide(m: Machine, w: Ref, a: Ref, b: Ref) -> None:
    """Karatsuba. The sums are not reduced, so that the cross term comes out as exactly a0 b1 + a1 b0."""
    a1, b1, w1 = a + m.n, b + m.n, w + 2 * m.n
    t = m.scratch(2 * m.n)
    m.add_loose(t, a, a1)
    m.add_loose(t + m.n, b, b1)
    m.mul_wide(w1, [(t, t + m.n)])
    m.mul_wide(w, [(a, b)])
    m.mul_wide(t, [(a1, b1)])
    m.wide_sub_exact(w1, w1, w)
    m.wide_sub_exact(w1, w1, t)
    m.wide_sub(w, w, t)


def _square_factors(m: Machine, a: Ref) -> tuple[Ref, Ref, Ref]:
    """a0 + a1, a0 - a1 and 2 a0, each in [0, 2p): a^2 = (a0 + a1)(a0 - a1) + 2 a0 a1 u."""
    total, difference, twice = (m.scratch(m.n) for _ in range(3))
    m.add_loose(twice, a, a)
    m.add_loose(total, a, a + m.n)
    m.sub_loose(difference, a, a + m.n)
    return total, difference, twice


@lazy
def complex_sqr(m: Machine, r: Ref, a: Ref) -> None:
    total, difference, twice = _square_factors(m, a)
    m.mul(r + m.n, [(twice, a + m.n)])
    m.mul(r, [(total, difference)])


@lazy
def complex_sqr_wide(m: Machine, w: Ref, a: Ref) -> None:
    total, difference, twice = _square_factors(m, a)
    m.mul_wide(w + 2 * m.n, [(twice, a + m.n)])
    m.mul_wide(w, [(total, difference)])
