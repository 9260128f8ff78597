"""The two bases of moduli that hold an element, and the constants of a reduction in them.

docs/residues.md derives each constant, under the names that it has here.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import combinations, count, islice
from math import prod

import flint

DIGIT_BITS, MODULUS_BITS, VECTOR_LANES = 52, 50, 8
W = 1 << DIGIT_BITS
TRIALS = 50_000  # second bases to try for one whose correction fits a digit

Lanes = tuple[int, ...]  # of an element: those of the first base, then those of the second


@cache
def _primes(how_many: int) -> list[int]:
    """The largest below 2^50."""
    return list(islice((n for n in count((1 << MODULUS_BITS) - 1, -2) if flint.fmpz(n).is_prime()), how_many))


def _subsets(size: int) -> Iterator[tuple[int, ...]]:
    """Every set of this many natural numbers, by its largest member."""
    for largest in count(size - 1):
        yield from ((*others, largest) for others in combinations(range(largest), size - 1))


def _first_base(p: int, size: int) -> tuple[int, ...]:
    """Primes for which each -p M/m is a square modulo m, so that every alpha exists."""
    primes = [m for m in _primes(2 * size + 24) if m != p]
    # Bit j of a column says that its prime is no square modulo prime j; the column's own bit says it of -p.
    columns = [
        sum((flint.fmpz(-p if n == m else n).jacobi(m) < 0) << j for j, m in enumerate(primes))
        for n in primes
    ]

    def complete(members: int, non_squares: int, start: int, stop: int, missing: int) -> int:
        """The first good set that has `missing` more members from this range, or else zero."""
        if missing == 0:
            return 0 if members & non_squares else members
        for i in range(start, stop - missing + 1):
            if found := complete(members | 1 << i, non_squares ^ columns[i], i + 1, stop, missing - 1):
                return found
        return 0

    members = next(filter(None, (complete(1 << i, c, 0, i, size - 1) for i, c in enumerate(columns))))
    return tuple(m for i, m in enumerate(primes) if members >> i & 1)


@dataclass(frozen=True)
class Bases:
    p: int
    first: tuple[int, ...]  # whose product is M
    second: tuple[int, ...]  # and N

    @property
    def size(self) -> int:
        return len(self.first)

    @property
    def vectors(self) -> int:
        """That one base takes."""
        return -(-self.size // VECTOR_LANES)

    @property
    def moduli(self) -> Lanes:
        return self.first + self.second

    @cached_property
    def m(self) -> int:
        return prod(self.first)

    @cached_property
    def n(self) -> int:
        return prod(self.second)

    def holds(self, size: int) -> bool:
        """Whether k is exact up to this size. Each f, being rounded down, spends 2^-14 of the margin."""
        return 100 * size < 49 * self.n

    def folded(self, high: int) -> int:
        """The most that a fold leaves of a lane up to `high`."""
        return (1 << MODULUS_BITS) - 1 + (high >> MODULUS_BITS) * ((1 << MODULUS_BITS) - min(self.moduli))

    @property
    def resting_high(self) -> int:
        """No lane of a stored element is above this."""
        return self.folded((1 << 64) - 1)

    @cached_property
    def scales(self) -> Lanes:
        """alpha, then beta."""
        squares = (flint.nmod(-W * pow(self.p * self.m // m, -1, m), m) for m in self.first)
        roots = (min(int(root), int(-root)) for root in (square.sqrt() for square in squares))
        return (*roots, *(W * pow(self.m, -1, n) % n for n in self.second))

    def lanes(self, integer: int, power: int = 1) -> Lanes:
        """A sum of products has the square of an element's scale."""
        return tuple(integer * scale**power % m for scale, m in zip(self.scales, self.moduli, strict=True))

    def representative(self, value: int) -> int:
        """The least integer in size that stands for an element of Fp."""
        return centred(value * self.m, self.p)

    @cached_property
    def weights(self) -> list[int]:
        """E: an integer is the sum of its lanes in the second base times these, less k N."""
        return [self.m * pow(W * self.n // n, -1, n) % n * (self.n // n) for n in self.second]

    @property
    def fractions(self) -> list[int]:
        """f, from which k follows."""
        return [(weight << 64) // self.n for weight in self.weights]

    @cached_property
    def long_correction(self) -> bool:
        """Whether k can be too long for one digit."""
        return self.resting_high * sum(self.weights) // self.n + 1 >= W

    def _for_first(self, integer: int) -> Lanes:
        return self.lanes(integer * W)[: self.size]

    @property
    def table(self) -> list[Lanes]:
        """The rows that src/fp/residues/table.h names."""
        moduli, same = self.moduli, 2 * self.size
        spread = [
            (*self._for_first(weight), *(self.p * W * W * pow(self.m * m, -1, n) % n for n in self.second))
            for weight, m in zip(self.weights, self.first, strict=True)
        ]
        return [
            moduli,
            tuple(-pow(m, -1, W) % W for m in moduli),
            tuple((1 << MODULUS_BITS) - m for m in moduli),
            ((1 << MODULUS_BITS) - 1,) * same,
            (W - 1,) * same,
            (*self._for_first(-self.n), *self.fractions),
            (*self._for_first(-self.n * W), *(0,) * self.size),
            *spread,
        ]

    def split(self, lanes: Lanes) -> tuple[Lanes, Lanes]:
        return lanes[: self.size], lanes[self.size :]

    def exit_weights(self, words: int) -> list[int]:
        """What the second base's lanes and k are multiplied by, ahead of a reduction to the stored form."""
        factor = pow(self.m, -1, self.p) << 128 * words
        return [weight * factor % self.p for weight in (*self.weights, -self.n)]


def centred(value: int, modulus: int) -> int:
    return (value + modulus // 2) % modulus - modulus // 2


@cache
def bases_of(p: int, size: int) -> Bases:
    first = _first_base(p, size)
    others = [n for n in _primes(4 * size + 64) if n not in first]
    trials = (Bases(p, first, tuple(others[i] for i in subset)) for subset in _subsets(size))
    short = (bases for bases in islice(trials, TRIALS) if not bases.long_correction)
    return next(short, Bases(p, first, tuple(others[:size])))
