"""The GLV and fake GLV splits against plain integers. FOLDER holds the headers, which give the bounds."""

import ctypes
import random
import re
import sys
from collections.abc import Iterator
from itertools import pairwise
from math import isqrt
from pathlib import Path

from binding import Curve, chunks
from runner import Case, run

EXHAUSTIVE_BELOW = 1 << 16
RANDOM_SCALARS = 200
PLACES = (0, 1, 2)  # Where the scalar lies: in the first output, in the second, or apart.


def euclid(r: int, s: int) -> list[tuple[int, int]]:
    """Every row (u, v) with u = v s, after (r, 0)."""
    rows = [(r, 0), (s, 1)]
    while rows[-1][0]:
        (a, x), (b, y) = rows[-2:]
        rows.append((a % b, x - a // b * y))
    return rows[1:]


def with_quotients(r: int, quotients: list[int]) -> int:
    """A scalar on which Euclid's algorithm starts with these quotients."""
    numerator, denominator = 1, 2
    for quotient in reversed(quotients):
        numerator, denominator = denominator, quotient * denominator + numerator
    return r * numerator // denominator


def usual_edges(r: int) -> Iterator[int]:
    yield from (0, 2, r // 2, r // 3, isqrt(r), r - isqrt(r), r // isqrt(r))
    for bits in range(64, r.bit_length(), 64):
        yield from (1 << bits - 1, 1 << bits, r >> bits, r - (1 << bits))


def euclid_edges(r: int) -> Iterator[int]:
    root = isqrt(r)
    yield with_quotients(r, [1] * r.bit_length())  # r over the golden ratio takes the most steps.
    for bits in (31, 32, 63, 64, 65, root.bit_length() - 10):
        for quotient in ((1 << bits) - 1, 1 << bits):
            yield from (with_quotients(r, [*before, quotient]) for before in ([], [1], [1, 2, 3]))
    for u in (1, 2, root - 1, root, root + 1):  # A remainder or a factor lands on the threshold.
        yield from (u * pow(v, -1, r) for v in (2, -3, root // 2, root - 1, root, -root, root + 1))


def rounding_edges(r: int, eigenvalue: int) -> Iterator[int]:
    """Where a coordinate is nearest to a half, and near the corners of the cell, where parts are largest."""
    short = sorted(euclid(r, eigenvalue)[:-1], key=lambda row: row[0] ** 2 + row[1] ** 2)[:4]
    for _, v in short:
        yield from (r * (2 * whole + 1) // (2 * abs(v)) for whole in (0, 1, abs(v) // 2, abs(v) - 1))
        yield from (half * pow(v, -1, r) for half in (r // 2, r // 2 + 1))
    for (a, x), (b, y) in pairwise(short):
        for sign in (1, -1):
            corner = (a + sign * b) // 2 - eigenvalue * ((x + sign * y) // 2)
            yield from (side * (corner + step * eigenvalue) for side in (1, -1) for step in (-1, 0, 1))


def scalars(r: int, edges: list[int]) -> list[int]:
    if r < EXHAUSTIVE_BELOW:
        return list(range(r))
    draw = random.Random(r)
    near = {(edge + step) % r for edge in (*usual_edges(r), *edges) for step in (-1, 0, 1)}
    return sorted(near) + [draw.randrange(r) for _ in range(RANDOM_SCALARS)]


def split(curve: Curve, verb: str, s: bytes, place: int = 2) -> tuple[int, int]:
    """Both integers, with their signs."""
    size = len(s)
    memory = ctypes.create_string_buffer(b"\xa5" * 3 * size, 3 * size)
    signs = ctypes.create_string_buffer(b"\xa5" * 2, 2)
    slots = [(ctypes.c_char * size).from_buffer(memory, i * size) for i in PLACES]
    slots[place].raw = s
    if verb == "fr_glv_split":
        curve.call(verb, memory, signs, slots[place])
        flags = signs.raw
    else:
        curve.call(verb, slots[0], slots[1], signs, slots[place])
        flags = b"\0" + signs.raw[:1]

    def signed(element: bytes, flag: int) -> int:
        magnitude = curve.integer("fr", element)
        if curve.element("fr", magnitude) != element or flag > min(magnitude, 1):
            raise ValueError(f"{verb} of {s.hex()} gave the limbs {element.hex()} and the sign {flag}")
        return -magnitude if flag else magnitude

    first, second = map(signed, chunks(memory.raw, size), flags)
    return first, second


def odd_calls(curve: Curve, verb: str) -> Iterator[Case]:
    """In place; and on unreduced limbs, which count as their residue."""
    size = curve.size("fr")
    for place in PLACES[:2]:
        s = curve.element("fr", pow(3, 1000 + place, curve.r))
        yield f"{verb} into output {place}", split(curve, verb, s, place), split(curve, verb, s)
    for limbs in (curve.r, curve.r + 1, (1 << 8 * size) - 1):
        given, reduced = (value.to_bytes(size, sys.byteorder) for value in (limbs, limbs % curve.r))
        yield f"{verb} of the limbs {limbs:#x}", split(curve, verb, given), split(curve, verb, reduced)


def fake_glv_cases(curve: Curve, bits: int) -> Iterator[Case]:
    r, verb = curve.r, "fr_fake_glv_split_vartime"
    yield "the bound of fake GLV", bits, (r.bit_length() + 1) // 2
    for s in scalars(r, [*euclid_edges(r)] if r >= EXHAUSTIVE_BELOW else []):
        u, v = got = split(curve, verb, curve.element("fr", s))
        yield f"fake GLV of {s:#x}", got, next(row for row in euclid(r, s) if row[0] ** 2 < r)
        yield f"u and v of {s:#x}", (v * s % r, 0 < v * v < r, max(u, abs(v)) >> bits), (u, True, 0)
    yield from odd_calls(curve, verb)


def glv_cases(curve: Curve, bits: int) -> Iterator[Case]:
    r, verb = curve.r, "fr_glv_split"
    eigenvalue = curve.integer("fr", curve.compute(curve.size("fr"), "fr_glv_lambda"))
    yield "lambda is a root", (eigenvalue**2 + eigenvalue + 1) * (eigenvalue**2 + 2) % r, 0
    yield "the bound of GLV is about half", bits <= r.bit_length() // 2 + 1, True
    edges = [eigenvalue, -eigenvalue, eigenvalue**2, *rounding_edges(r, eigenvalue)]
    for s in scalars(r, edges):
        s0, s1 = split(curve, verb, curve.element("fr", s))
        yield f"GLV of {s:#x}", ((s0 + eigenvalue * s1) % r, max(abs(s0), abs(s1)) >> bits), (s, 0)
    for s, parts in ((0, (0, 0)), (1, (1, 0)), (r - 1, (-1, 0)), (eigenvalue, (0, 1))):
        yield f"the parts of {s:#x}", split(curve, verb, curve.element("fr", s)), parts
    yield from odd_calls(curve, verb)


def cases(curve: Curve, folder: Path) -> Iterator[Case]:
    bounds = dict(re.findall(r"_FR_(\w*GLV)_BITS = (\d+)", (folder / f"{curve.name}.h").read_text()))
    yield from fake_glv_cases(curve, int(bounds["FAKE_GLV"]))
    yield "GLV has a bound if it exists", "GLV" in bounds, curve.has("fr_glv_split")
    if "GLV" in bounds:
        yield from glv_cases(curve, int(bounds["GLV"]))


if __name__ == "__main__":
    run(cases)
