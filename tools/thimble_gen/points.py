"""The textbook group law on y^2 = x^3 + a x + b. None is the identity."""

from collections.abc import Iterator
from itertools import count
from typing import Any

from thimble_gen.fields import Element

Point = tuple[Element, Element] | None


def add(p: Point, q: Point, a: Element = 0) -> Point:
    if p is None or q is None:
        return p or q
    (x1, y1), (x2, y2) = p, q
    if x1 == x2 and y1 == -y2:
        return None
    slope = (3 * x1 * x1 + a) / (2 * y1) if x1 == x2 else (y2 - y1) / (x2 - x1)
    x3 = slope * slope - x1 - x2
    return x3, slope * (x1 - x3) - y1


def multiply(p: Point, k: int, a: Element = 0) -> Point:
    if p is not None and k < 0:
        p = p[0], -p[1]
    total: Point = None
    for bit in bin(abs(k))[2:]:
        total = add(total, total, a)
        if bit == "1":
            total = add(total, p, a)
    return total


def lies_on(p: Point, b: Element, a: Element = 0) -> bool:
    return p is None or bool(p[1] ** 2 == p[0] ** 3 + a * p[0] + b)


def some_points(field: Any, b: Element, a: Element = 0) -> Iterator[Point]:
    """Points of the whole curve, always the same ones."""
    for i in count(1):
        x = field([i] + [1] * (field.degree() - 1))
        if (x**3 + a * x + b).is_square():
            yield x, (x**3 + a * x + b).sqrt()
