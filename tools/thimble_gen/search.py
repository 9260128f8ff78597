"""What a curve file may leave out. Each choice is the first that works, so it never changes."""

from collections.abc import Iterable
from itertools import islice
from typing import Any, TypeVar

from thimble_gen import points
from thimble_gen.errors import CurveError
from thimble_gen.fields import Element
from thimble_gen.points import Point
from thimble_gen.towers import SMALL, has_no_root, quadratic_field

T = TypeVar("T")
SAMPLES = 12  # on a tiny curve, one point can have an order that two twists share


def _first(what: str, candidates: Iterable[T]) -> T:
    for candidate in candidates:
        return candidate
    raise CurveError(f"no small {what} suits this seed")


def has_order(field: Any, b: Element, order: int) -> bool:
    samples = islice(points.some_points(field, b), SAMPLES if order < 1 << 64 else 2)
    return all(points.multiply(p, order) is None for p in samples)


def b(field: Any, order: int) -> int:
    return _first("b", (b for b in range(1, SMALL) if has_order(field, field(b), order)))


def u2(field: Any) -> int:
    """-1 if it can be, since that is fastest."""
    odd = (sign * size for size in range(1, SMALL, 2) for sign in (-1, 1))
    return _first("u2", (c for c in odd if not field(c).is_square()))


def xi(field: Any, u2: int | None) -> list[int]:
    p = int(field.characteristic())
    if u2 is None:
        small = (sign * size for size in range(2, SMALL) for sign in (1, -1))
        return _first("xi", ([c] for c in small if has_no_root(field(c), p)))
    return _first("xi", ([c, 1] for c in range(SMALL) if has_no_root(quadratic_field(p, u2)([c, 1]), p * p)))


def generator(field: Any, b: Element, cofactor: int) -> Point:
    multiples = (points.multiply(p, cofactor) for p in points.some_points(field, b))
    return _first("generator", (p for p in multiples if p is not None))
