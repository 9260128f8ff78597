"""Reads curves/<name>.toml, which holds only what defines a curve. docs/adding-a-curve.md has the keys."""

import re
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from thimble_gen import families
from thimble_gen.errors import CurveError, require

FLAG_BITS = {"zcash": 3, "flags3": 3, "flags2": 2}
OPTIONAL_KEYS = {"b", "encoding", "xi", "g1", "g2", "scalar_only"}
RESERVED_NAMES = {"thimble", "hash", "kzg"}  # headers that are not a curve's
OUTER_KEYS = {"inner", "trace_case", "h_t", "h_y"}

# What both engines have.
GROUP_OPERATIONS = ("mul", "mul_vartime", "mul_generator", "mul_bytes", "in_subgroup", "clear_cofactor")
OPERATIONS = {
    "g1": GROUP_OPERATIONS,
    "g2": GROUP_OPERATIONS,
    "pairing": ("miller_loop", "final_exp", "gt_pow", "gt_membership"),
}

Coordinates = tuple[list[int], list[int]]


@dataclass(frozen=True)
class Definition:
    """None is what the file leaves to the generator."""

    name: str
    family: families.Family
    seed: int
    inner: str | None
    b: int | None
    encoding: str | None
    u2: int | None
    xi: list[int] | None
    generators: dict[str, Coordinates | None]
    hashes: dict[str, Any]
    scalar_only: list[str]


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


def _generator(table: Any, degree: int) -> Coordinates | None:
    require(
        isinstance(table, dict) and set(table) - {"hash"} in (set(), {"x", "y"}),
        "a generator has the keys x and y",
    )
    return (_element(table["x"], degree), _element(table["y"], degree)) if "x" in table else None


def _operations(names: object) -> list[str]:
    known = [f"{unit}.{name}" for unit, operations in OPERATIONS.items() for name in operations]
    if not isinstance(names, list) or any(name not in known for name in names):
        raise CurveError(f"scalar_only must be a list from {', '.join(known)}")
    return names


def _check_name(name: object) -> None:
    require(
        re.fullmatch(r"[a-z][a-z0-9_]{0,30}", str(name)) is not None, "a name must be a short C identifier"
    )
    require(name not in RESERVED_NAMES, f"the name {name} belongs to the library")


def _load(path: Path) -> dict[str, Any]:
    _check_name(path.stem)
    try:
        data = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except (ValueError, OSError) as error:
        raise CurveError(str(error)) from error

    names = [*families.FROM_SEED, "bw6"]
    require(data.get("family") in names, f"the family must be one of {', '.join(names)}")
    needed = {"family", *(OUTER_KEYS if data["family"] == "bw6" else {"seed"})}
    allowed = needed | OPTIONAL_KEYS | (set() if data["family"] == "bw6" else {"u2"})
    require(needed <= set(data), f"missing keys: {', '.join(sorted(needed - set(data)))}")
    require(set(data) <= allowed, f"unknown keys: {', '.join(sorted(set(data) - allowed))}")
    require(data.get("encoding") in [None, *FLAG_BITS], f"the encoding must be one of {', '.join(FLAG_BITS)}")
    return data


def _family(data: dict[str, Any], folder: Path) -> tuple[families.Family, int]:
    if data["family"] != "bw6":
        seed = _integer(data["seed"])
        return families.FROM_SEED[data["family"]](seed), seed
    _check_name(data["inner"])
    inner_data = _load(folder / f"{data['inner']}.toml")
    require(inner_data["family"] != "bw6", "the inner curve must be a BLS12 or a BLS24")
    inner, seed = _family(inner_data, folder)
    return families.bw6(inner, seed, *(_integer(data[key]) for key in ("trace_case", "h_t", "h_y"))), seed


def read(path: Path) -> Definition:
    data = _load(path)
    family, seed = _family(data, path.parent)
    degrees = {"g1": 1, "g2": family.degree}
    return Definition(
        name=path.stem,
        family=family,
        seed=seed,
        inner=data.get("inner"),
        b=_integer(data["b"]) if "b" in data else None,
        encoding=data.get("encoding"),
        u2=_integer(data["u2"]) if "u2" in data else None,
        xi=_element(data["xi"], min(family.degree, 2)) if "xi" in data else None,
        generators={name: _generator(data.get(name, {}), degree) for name, degree in degrees.items()},
        hashes={name: data.get(name, {}).get("hash") for name in degrees},
        scalar_only=_operations(data.get("scalar_only", [])),
    )
