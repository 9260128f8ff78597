"""A curve's entry in curves.json: its moduli, generators and lambda, and its known answers."""

import ctypes
import hashlib
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from binding import UNCOMPRESSED, Curve, Group, RefusedError
from runner import Case, run

Entry = dict[str, Any]


def entry_of(name: str, folder: Path) -> Entry:
    file = json.loads((folder / "curves.json").read_text())
    entry: Entry = (file["pairing"] | file["twisted_edwards"] | file["weierstrass"])[name]
    return entry


def integer(number: int | str) -> int:
    return number if isinstance(number, int) else int(number, 16)


def coordinates(point: Entry) -> list[int]:
    elements = ([point[c]] if isinstance(point[c], str) else point[c] for c in "xy")
    return [integer(text) for element in elements for text in element]


def group_cases(group: Group, entry: Entry) -> Iterator[Case]:
    yield f"{group.name} generator", group.integers(group.generator()), coordinates(entry)
    size = group.curve.size(group.name)
    hashed = group.affine(group.curve.attempt(size, f"{group.name}_hash", b"abc", 3, b"TEST-DST", 8))
    yield f"{group.name} hash", group.integers(hashed), coordinates(entry["hash_to_curve"][0]["kat"])


def pairing_cases(curve: Curve, entry: Entry) -> Iterator[Case]:
    value = curve.compute(curve.size("gt"), "pairing", curve.g1.generator(), curve.g2.generator())
    size = entry["embedding_degree"] * entry["encoding"]["fp_bytes"]
    encoded = curve.attempt(size, "gt_encode", size, value, UNCOMPRESSED)
    yield "pairing", hashlib.sha256(encoded).hexdigest(), entry["pairing"]["e_g1_g2_sha256"]


def converted(curve: Curve, form: str, point: bytes) -> list[int]:
    first, second = (ctypes.create_string_buffer(curve.size("fp")) for _ in range(2))
    if status := curve.call(f"point_to_{form}", first, second, point):
        raise RefusedError(status)
    return [curve.integer("fp", first.raw), curve.integer("fp", second.raw)]


def plain_cases(curve: Curve, entry: Entry) -> Iterator[Case]:
    """Two points that satisfy the entry's equation pin both of its coefficients."""
    (group,), p, a = curve.groups, curve.p, integer(entry["a"])
    generator = group.generator()
    for point in (generator, group.apply("double", generator)):
        x, y = group.integers(point)
        if "d" in entry:
            yield "equation", (a * x * x + y * y) % p, (1 + integer(entry["d"]) * (x * y) ** 2) % p
        else:
            yield "equation", y * y % p, (x**3 + a * x + integer(entry["b"])) % p
    cofactor = curve.element("fr", entry["cofactor"])
    yield "cofactor", group.apply("clear_cofactor", generator), group.apply("mul", generator, cofactor)
    if "weierstrass" in entry:
        u, v = converted(curve, "montgomery", generator)
        big_a, big_b = (integer(entry["montgomery"][key]) for key in "AB")
        yield "Montgomery form", big_b * v * v % p, (u**3 + big_a * u * u + u) % p
        yield (
            "Weierstrass form",
            converted(curve, "weierstrass", generator),
            coordinates(entry["weierstrass"]),
        )


def cases(curve: Curve, folder: Path) -> Iterator[Case]:
    entry, size = entry_of(curve.name, folder), curve.size("fr")
    yield "p", curve.p, integer(entry["p"])
    yield "r", curve.r, integer(entry["r"])
    for group in curve.groups:
        yield from group_cases(group, entry.get(group.name, entry))
    yield from (pairing_cases if "pairing" in entry else plain_cases)(curve, entry)

    yield "has GLV", curve.has("fr_glv_lambda"), "glv" in entry
    if "glv" in entry:
        yield (
            "lambda",
            curve.integer("fr", curve.compute(size, "fr_glv_lambda")),
            integer(entry["glv"]["lambda"]),
        )
    if root := entry["fr"].get("root_of_unity"):
        given = curve.attempt(size, "fr_root_of_unity", entry["fr"]["two_adicity"])
        yield "root of unity", curve.integer("fr", given), integer(root)


if __name__ == "__main__":
    run(cases)
