"""Zcash's generators and group hashes, and what Sapling and Orchard build from them."""

import ctypes
import json
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from binding import Curve, Group, RefusedError
from runner import Case, run

ORCHARD_GENERATORS = {
    "skb": (b"z.cash:Orchard", b"G"),
    "nkb": (b"z.cash:Orchard", b"K"),
    "vcvb": (b"z.cash:Orchard-cv", b"v"),
    "vcrb": (b"z.cash:Orchard-cv", b"r"),
    "cmb": (b"z.cash:Orchard-NoteCommit-r", b""),
    "cmq": (b"z.cash:SinsemillaQ", b"z.cash:Orchard-NoteCommit-M"),
    "ivkb": (b"z.cash:Orchard-CommitIvk-r", b""),
    "ivkq": (b"z.cash:SinsemillaQ", b"z.cash:Orchard-CommitIvk-M"),
    "mcq": (b"z.cash:SinsemillaQ", b"z.cash:Orchard-MerkleCRH"),
}
SAPLING_GENERATORS = {
    "skb": (b"Zcash_G_", b""),
    "pkb": (b"Zcash_H_", b""),
    "npb": (b"Zcash_J_", b""),
    "wprb": (b"Zcash_PH", b"r"),
    "vcvb": (b"Zcash_cv", b"v"),
    "vcrb": (b"Zcash_cv", b"r"),
    **{f"pb{i}": (b"Zcash_PH", i.to_bytes(4, "little")) for i in range(4)},
}


def rows(folder: Path, name: str) -> Iterator[dict[str, Any]]:
    _, (columns,), *table = json.loads((folder / f"{name}.json").read_text())
    for row in table:
        values = (bytes.fromhex(value) if isinstance(value, str) else value for value in row)
        yield dict(zip(columns.split(", "), values, strict=True))


def hashed(group: Group, verb: str, domain: bytes, message: bytes) -> bytes:
    """The functions on Jubjub give affine points."""
    out = ctypes.create_string_buffer(group.curve.size("point"))
    function = group.curve.library[f"thimble_zcash_{group.curve.name}_{verb}"]
    if status := function(out, domain, ctypes.c_size_t(len(domain)), message, ctypes.c_size_t(len(message))):
        raise RefusedError(status)
    return out.raw[: group.size] if group.curve.name == "jubjub" else group.affine(out.raw)


def integer(data: bytes) -> int:
    return int.from_bytes(data, "little")


def times(group: Group, point: bytes, k: bytes) -> bytes:
    return group.encode(group.apply("mul", point, group.curve.element("fr", integer(k))))


def from_iso_pallas(p: int, encoded: bytes) -> list[int]:
    """Decode a point of the isogenous curve, and apply Vélu's formulas for a kernel of order 3."""
    suite = tomllib.loads((Path(__file__).parents[2] / "curves/pallas.toml").read_text())["point"]["hash"]
    a, b, scale, constant = (
        int(str(v), 0) for v in (suite["A"], suite["B"], suite["scale"], suite["kernel"][0])
    )
    sign, x = divmod(integer(encoded), 1 << 255)
    y = square_root(x**3 + a * x + b, p)
    y = y if y % 2 == sign else p - y

    x0 = -constant
    v, u, t = 2 * (3 * x0**2 + a), 4 * (x0**3 + a * x0 + b), pow(x - x0, -1, p)
    return [scale**2 * (x + v * t + u * t**2) % p, scale**3 * y * (1 - v * t**2 - 2 * u * t**3) % p]


def square_root(square: int, p: int) -> int:
    """By Cipolla's method: (c + w)^((p + 1)/2), where w^2 = c^2 - square is not a square."""
    c = next(c for c in range(p) if pow(c * c - square, p // 2, p) == p - 1)
    x, y, ww = 1, 0, c * c - square
    for bit in f"{(p + 1) // 2:b}":
        x, y = (x * x + y * y * ww) % p, 2 * x * y % p
        if bit == "1":
            x, y = x * c + y * ww, x + y * c
    return x % p


def sinsemilla(group: Group, domain: bytes, bits: bytes) -> bytes:
    total = hashed(group, "group_hash", b"z.cash:SinsemillaQ", domain)
    for first in range(0, len(bits), 10):
        piece = sum(bit << i for i, bit in enumerate(bits[first : first + 10]))
        term = hashed(group, "group_hash", b"z.cash:SinsemillaS", piece.to_bytes(4, "little"))
        total = group.apply("add_affine", group.apply("double", total), term)
    return total


def orchard_cases(group: Group, folder: Path) -> Iterator[Case]:
    curve = group.curve
    generators = {name: hashed(group, "group_hash", *pair) for name, pair in ORCHARD_GENERATORS.items()}
    for name, expected in next(rows(folder, "orchard_generators")).items():
        yield f"generator {name}", group.encode(generators[name]), expected
    for i, row in enumerate(rows(folder, "orchard_group_hash")):
        yield f"hash {i}", group.encode(hashed(group, "group_hash", row["domain"], row["msg"])), row["point"]
    for i, row in enumerate(rows(folder, "orchard_map_to_curve")):
        mapped = curve.compute(
            curve.size("point"), "point_map_to_curve", curve.element("fp", integer(row["u"]))
        )
        yield f"map {i}", group.integers(group.affine(mapped)), from_iso_pallas(curve.p, row["point"])
    for i, row in enumerate(rows(folder, "orchard_sinsemilla")):
        yield (
            f"Sinsemilla {i}",
            group.encode(sinsemilla(group, row["domain"], bytes(row["msg"]))),
            row["point"],
        )
    for i, row in enumerate(rows(folder, "orchard_key_components")):
        diversified = hashed(group, "group_hash", b"z.cash:Orchard-gd", row["default_d"])
        yield f"ak {i}", times(group, generators["skb"], row["ask"]), row["ak"]
        yield f"pk_d {i}", times(group, diversified, row["ivk"]), row["default_pk_d"]


def sapling_cases(group: Group, folder: Path) -> Iterator[Case]:
    generators = {
        name: hashed(group, "find_group_hash_vartime", *pair) for name, pair in SAPLING_GENERATORS.items()
    }
    for name, expected in next(rows(folder, "sapling_generators")).items():
        yield f"generator {name}", group.encode(generators[name]), expected
    for i, row in enumerate(rows(folder, "sapling_key_components")):
        diversified = hashed(group, "group_hash_vartime", b"Zcash_gd", row["default_d"])
        yield f"ak {i}", times(group, generators["skb"], row["ask"]), row["ak"]
        yield f"nk {i}", times(group, generators["pkb"], row["nsk"]), row["nk"]
        yield f"pk_d {i}", times(group, diversified, row["ivk"]), row["default_pk_d"]


def cases(curve: Curve, folder: Path) -> Iterator[Case]:
    return (sapling_cases if curve.name == "jubjub" else orchard_cases)(Group(curve, "point"), folder)


if __name__ == "__main__":
    run(cases)
