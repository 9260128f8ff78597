"""The bounds behind the congruences of the Edwards gadgets, on numbers small enough to try them all."""

from itertools import product

import pytest

from thimble_gen.edwards_gadgets import SplitSizes, split_sizes


def low_product(x: int, m: int, sizes: SplitSizes) -> int:
    n, width = sizes.bits, sizes.limb_bits
    return sum((x % (1 << n) >> i) % (1 << width) * (m % (1 << n - i)) << i for i in range(0, n, width))


def accepts(p: int, r: int, sizes: SplitSizes, operands: tuple[int, ...]) -> bool:
    """As thimble_edwards_assert_congruent does."""
    (x, m, y, z), size = operands, 1 << sizes.bits
    k = ((x * m + y - z) * pow(r, -1, p) + size) % p - size
    low = low_product(x, m, sizes) + y % size - low_product(k, r, sizes) - z % size
    carry = (low * pow(size, -1, p) + (1 << sizes.carry_bits)) % p
    return k < size and carry < 2 << sizes.carry_bits


@pytest.mark.parametrize(("p", "r", "n"), [(37, 13, 2), (37, 7, 2), (67, 23, 3), (131, 17, 3)])
def test_exactly_the_true_congruences_pass(p: int, r: int, n: int) -> None:
    sizes = split_sizes(p, r, n)
    assert sizes.bits == n
    halves = range(-(1 << n), 1 << n)
    for x, m, y, z in product(halves, range(r), halves, range(r)):
        is_true = (x * m + y - z) % r == 0
        if not is_true or halves.start not in (x, y):  # an honest half is never the least
            assert accepts(p, r, sizes, (x, m, y, z)) == is_true


@pytest.mark.parametrize(
    ("p", "r", "n"),
    [
        pytest.param(31, 7, 2, id="the carry would wrap around"),
        pytest.param(1009, 503, 4, id="r is too near p"),
        pytest.param(1009, 13, 4, id="a half could be r"),
        pytest.param(1009, 13, 1, id="one digit"),
    ],
)
def test_a_curve_without_room_has_no_gadget(p: int, r: int, n: int) -> None:
    assert split_sizes(p, r, n) == SplitSizes()
