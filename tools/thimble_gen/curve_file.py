"""Reads curves/<name>.toml, which holds only what defines a curve."""

import re
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from thimble_gen.errors import CurveError, require
from thimble_gen.families import FAMILIES, Family

FLAG_BITS = {"zcash": 3, "flags3": 3, "flags2": 2}
KEYS = {"family", "seed", "b", "encoding", "u2", "xi", "g1", "g2"}

Coordinates = tuple[list[int], list[int]]


@dataclass(frozen=True)
class Definition:
    name: str
    family: Family
    seed: int
    b: int
    encoding: str
    u2: int
    xi: list[int]
    g1: Coordinates
    g2: Coordinates
    hashes: dict[str, Any]  # each group's `hash` table or None, for hash_suite.py


def _integer(value: object) -> int:
    """TOML's integers stop at 64 bits, so longer ones are written as strings."""
    if isinstance(value, str) and re.fullmatch(r"-?0x[0-9a-fA-F]+", value):
        return int(value, 16)
    if isinstance(value, int) and not isinstance(value, bool):
        return value
    raise CurveError(f"{value!r} is neither an integer nor a hexadecimal string")


def _element(value: object, degree: int) -> list[int]:
    coefficients = value if isinstance(value, list) else [value]
    require(len(coefficients) == degree, f"{value!r} should have {degree} coefficient(s)")
    return [_integer(c) for c in coefficients]


def _point(table: Any, degree: int) -> Coordinates:
    require(
        isinstance(table, dict) and set(table) - {"hash"} == {"x", "y"}, "a generator has the keys x and y"
    )
    return _element(table["x"], degree), _element(table["y"], degree)


def read(path: Path) -> Definition:
    try:
        data = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise CurveError(str(error)) from error
    require(
        re.fullmatch(r"[a-z][a-z0-9_]{0,30}", path.stem) is not None, "the name must be a short C identifier"
    )
    require(set(data) == KEYS, f"missing or unknown keys: {', '.join(sorted(KEYS ^ set(data)))}")
    require(str(data["family"]) in FAMILIES, f"the family must be one of {', '.join(FAMILIES)}")
    require(str(data["encoding"]) in FLAG_BITS, f"the encoding must be one of {', '.join(FLAG_BITS)}")
    return Definition(
        name=path.stem,
        family=FAMILIES[data["family"]],
        seed=_integer(data["seed"]),
        b=_integer(data["b"]),
        encoding=data["encoding"],
        u2=_integer(data["u2"]),
        xi=_element(data["xi"], 2),
        g1=_point(data["g1"], 1),
        g2=_point(data["g2"], 2),
        hashes={name: data[name].get("hash") for name in ("g1", "g2")},
    )
