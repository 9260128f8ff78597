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
# Headers that are not a curve's.
RESERVED_NAMES = {"thimble", "hash", "kzg", "zcash", "banderwagon", "bls", "eth_kzg", "evm", "mpi"}
RESERVED_NAMES |= {"r1cs", "wtns", "circom", "groth16", "circuit", "circuit_edwards", "circuit_pairing"}
OUTER_KEYS = {"inner", "trace_case", "h_t", "h_y"}

# For each kind of curve with one group: the keys that it needs, those that it may have, and its encodings.
PLAIN_KEYS: dict[str, tuple[set[str], set[str], tuple[str, ...]]] = {
    "weierstrass": ({"b"}, set(), ("sec1", "flags2", "pasta")),
    "edwards": ({"d", "cofactor"}, {"lambda", "weierstrass_scale"}, ("edwards", "jubjub")),
}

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


@dataclass(frozen=True)
class PlainDefinition:
    name: str
    kind: str
    fields: dict[str, tuple[int, tuple[str, str] | None]]  # each modulus, and the field whose type it shares
    coefficients: tuple[int, int]  # a, and b or d
    cofactor: int
    generator: tuple[int, int]
    encoding: str
    hash: Any
    fft: bool
    eigenvalue: int | None
    weierstrass_scale: int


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

    names = [*families.FROM_SEED, "bw6", *PLAIN_KEYS]
    require(data.get("family") in names, f"the family must be one of {', '.join(names)}")
    if data["family"] in PLAIN_KEYS:
        own, optional, encodings = PLAIN_KEYS[data["family"]]
        needed, optional = {"family", "p", "r", "a", "point", *own}, {"encoding", "fft", *optional}
    else:
        needed = {"family", *(OUTER_KEYS if data["family"] == "bw6" else {"seed"})}
        optional, encodings = OPTIONAL_KEYS | (set() if data["family"] == "bw6" else {"u2"}), tuple(FLAG_BITS)
    require(needed <= set(data), f"missing keys: {', '.join(sorted(needed - set(data)))}")
    require(
        set(data) <= needed | optional, f"unknown keys: {', '.join(sorted(set(data) - needed - optional))}"
    )
    require(data.get("encoding") in [None, *encodings], f"the encoding must be one of {', '.join(encodings)}")
    return data


def _family(data: dict[str, Any], folder: Path) -> tuple[families.Family, int]:
    if data["family"] != "bw6":
        seed = _integer(data["seed"])
        return families.FROM_SEED[data["family"]](seed), seed
    _check_name(data["inner"])
    inner_data = _load(folder / f"{data['inner']}.toml")
    require(inner_data["family"] in families.FROM_SEED, "the inner curve must be a BLS12 or a BLS24")
    inner, seed = _family(inner_data, folder)
    return families.bw6(inner, seed, *(_integer(data[key]) for key in ("trace_case", "h_t", "h_y"))), seed


def _modulus(value: object, folder: Path) -> tuple[int, tuple[str, str] | None]:
    """An integer, or another curve's field as "curve.fp" or "curve.fr"."""
    shared = re.fullmatch(r"(\w+)\.f([pr])", str(value))
    if not shared:
        return _integer(value), None
    _check_name(shared[1])
    data = _load(folder / f"{shared[1]}.toml")
    if data["family"] in PLAIN_KEYS:  # it must give an integer itself
        return _integer(data[shared[2]]), (shared[1], f"f{shared[2]}")
    return getattr(_family(data, folder)[0], shared[2]), (shared[1], f"f{shared[2]}")


def _read_plain(path: Path, data: dict[str, Any]) -> PlainDefinition:
    generator = _generator(data["point"], 1)
    if generator is None or not isinstance(data.get("fft", False), bool):
        raise CurveError("[point] needs x and y" if generator is None else "fft is true or false")
    return PlainDefinition(
        name=path.stem,
        kind=data["family"],
        fields={f"f{key}": _modulus(data[key], path.parent) for key in "pr"},
        coefficients=(_integer(data["a"]), _integer(data.get("b", data.get("d")))),
        cofactor=_integer(data.get("cofactor", 1)),
        generator=(generator[0][0], generator[1][0]),
        encoding=data.get("encoding", PLAIN_KEYS[data["family"]][2][0]),
        hash=data["point"].get("hash"),
        fft=data.get("fft", False),
        eigenvalue=_integer(data["lambda"]) if "lambda" in data else None,
        weierstrass_scale=_integer(data.get("weierstrass_scale", 1)),
    )


def read(path: Path) -> Definition | PlainDefinition:
    data = _load(path)
    if data["family"] in PLAIN_KEYS:
        return _read_plain(path, data)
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
