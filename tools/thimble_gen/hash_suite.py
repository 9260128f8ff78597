"""A group's suite of RFC 9380: read from its `hash` table and verified, or found if it has none."""

import re
from dataclasses import dataclass, replace
from functools import reduce
from operator import mul
from typing import Any

from thimble_gen.edwards import EdwardsGroup, Forms
from thimble_gen.errors import CurveError, require
from thimble_gen.fields import Element, PrimeField, coefficients
from thimble_gen.groups import Group
from thimble_gen.isogeny import Isogeny, from_kernel
from thimble_gen.polynomials import Poly

KEYS = {"svdw": set(), "elligator2": set(), "sswu": {"A", "B", "kernel", "scale", "waived"}}
HASHES = {"sha256": "SHA-256", "sha384": "SHA-384", "sha512": "SHA-512", "blake2b": "BLAKE2b"}
SEARCH_LIMIT = 1000


@dataclass(frozen=True)
class Suite:
    """The constants have the names that src/ec/hash/ gives them."""

    method: str
    fe_constants: dict[str, Element]
    fp_constants: dict[str, int]
    isogeny: Isogeny | None = None
    hash: str = "sha256"

    @property
    def name(self) -> str:
        return f"XMD:{HASHES[self.hash]}_{'ELL2' if self.method == 'elligator2' else self.method.upper()}_RO_"


class Coordinates:
    """The field of a group's coordinates."""

    def __init__(self, group: Group) -> None:
        self.group = group
        self.p = group.fp.modulus

    def of(self, *lowest_first: int) -> Element:
        padding = [0] * (self.group.degree - len(lowest_first))
        return self.group.field([c % self.p for c in lowest_first] + padding)

    def read(self, value: object) -> Element:
        """An integer, or a list of all the coefficients."""
        if not isinstance(value, list):
            return self.of(_integer(value))
        require(len(value) == self.group.degree, f"{value!r} should have {self.group.degree} coefficient(s)")
        return self.of(*map(_integer, value))

    def is_square(self, a: Element) -> bool:
        return bool(a == self.of(0) or a.is_square())

    def even_root(self, a: Element) -> Element:
        """The one whose sgn0 is 0."""
        root = a.sqrt()
        return self.of(-1) * root if next(c for c in coefficients(root) if c) % 2 else root

    def right_side(self, x: Element) -> Element:
        return x**3 + self.group.a * x + self.group.b

    def norm(self, a: Element) -> Element:
        return reduce(mul, (a ** (self.p**i) for i in range(self.group.degree)))


def _integer(value: object) -> int:
    if isinstance(value, str) and re.fullmatch(r"-?0x[0-9a-fA-F]+", value):
        return int(value, 16)
    if isinstance(value, int) and not isinstance(value, bool):
        return value
    raise CurveError(f"{value!r} is neither an integer nor a hexadecimal string")


def _suits_svdw(f: Coordinates, z: Element) -> bool:
    """The criteria of section 6.6.1."""
    g, h = f.right_side(z), f.of(-3) * z * z - f.of(4) * f.group.a
    return (
        g * h != f.of(0)
        and f.is_square(g * h)
        and (f.is_square(g) or f.is_square(f.right_side(z / f.of(-2))))
    )


def _find_z_svdw(f: Coordinates) -> Element:
    """Appendix H.1."""
    for counter in range(1, SEARCH_LIMIT):
        for z in (f.of(counter), f.of(-counter)):
            if _suits_svdw(f, z):
                return z
    raise CurveError("no small Z suits SvdW")


def _svdw(f: Coordinates, z: Element) -> Suite:
    require(_suits_svdw(f, z), "Z breaks the criteria of RFC 9380, section 6.6.1")
    g, h = f.right_side(z), f.of(-3) * z * z - f.of(4) * f.group.a
    constants = {"B": f.group.b, "Z": z, "G_OF_Z": g, "MIDDLE": z / f.of(-2)}
    return Suite("svdw", constants | {"C3": f.even_root(g * h), "C4": f.of(4) * g / h}, {})


def _is_irreducible(f: Coordinates, a: Element, b: Element) -> bool:
    """Of x^3 + a x + b. With a square discriminant it has no root or three, and three make x^q = x."""
    discriminant = f.of(-4) * a**3 - f.of(27) * b**2
    if discriminant == f.of(0) or not f.is_square(discriminant):
        return False
    x = Poly.of(f.of(0), f.of(1))
    return x.power_modulo(f.p**f.group.degree, Poly.of(b, a, f.of(0), f.of(1))) != x


def _check_sswu_z(f: Coordinates, z: Element, a: Element, b: Element, waived: object) -> None:
    """The criteria of section 6.6.2. Some suites in wide use break the last two, which the map survives."""
    require(not f.is_square(z) and z != f.of(-1), "Z must be a non-square other than -1")
    x = b / (z * a)
    holds = {3: _is_irreducible(f, a, b - z), 4: f.is_square(x**3 + a * x + b)}
    broken = [number for number in holds if not holds[number]]
    require(
        waived == broken, f"Z breaks the criteria {broken} of RFC 9380, section 6.6.2, but waives {waived}"
    )


def _root_constants(f: Coordinates, z: Element) -> tuple[dict[str, Element], dict[str, int]]:
    """Those of src/ec/hash/inverse_root.inc."""
    require(f.group.degree <= 2, "SSWU is for coordinates in Fp or Fp2")
    nonsquare = f.group.fp.nonsquare_power(1)
    root = {"ROOT_OF_NORM": coefficients(f.even_root(f.norm(z) / f.of(nonsquare)))[0]}
    if f.group.degree == 1:
        return {}, root
    u2 = coefficients(f.of(0, 1) ** 2)[0]
    require(u2 * nonsquare % f.p == 1, "square roots in Fp must use the non-square 1/u^2")
    return {"INVERSE_Z": f.of(1) / z}, root | {"U2": u2}


def _sswu(f: Coordinates, table: dict[str, Any]) -> Suite:
    """The defaults describe the group's own curve, and the identity map."""
    z, a = f.read(table["Z"]), f.read(table["A"]) if "A" in table else f.group.a
    b = f.read(table["B"]) if "B" in table else f.group.b
    require(a * b != f.of(0), "SSWU needs A B != 0: give an isogenous curve, or use SvdW")
    require(f.of(4) * a**3 != f.of(-27) * b**2, "A and B give a singular curve")
    _check_sswu_z(f, z, a, b, table.get("waived", []))

    kernel = table.get("kernel", [1])
    require(isinstance(kernel, list), "the kernel is a list of coefficients")
    g, d = Poly.of(b, a, f.of(0), f.of(1)), Poly.of(*map(f.read, kernel))
    onto = from_kernel(f.of, g, d, f.read(table.get("scale", 1)), f.group.b, f.group.a)
    in_fe, in_fp = _root_constants(f, z)
    return Suite("sswu", {"A": a, "B": b, "Z": z} | in_fe, in_fp, onto)


def _elligator2(f: Coordinates, forms: Forms, z: Element | None) -> Suite:
    """Without a Z, that of appendix H.3."""
    if z is None:
        z = next(z for n in range(1, SEARCH_LIMIT) for z in (f.of(n), f.of(-n)) if not f.is_square(z))
    require(not f.is_square(z), "Z must be a non-square")
    j, k = forms.montgomery
    root = f.even_root(z / f.of(f.group.fp.nonsquare_power(1)))
    return Suite("elligator2", {"Z": z, "K": k, "A": j / k, "B": 1 / k**2, "ROOT": root}, {})


def _suite(f: Coordinates, table: Any) -> Suite:
    forms = f.group.forms if isinstance(f.group, EdwardsGroup) else None
    if table is None:
        return _elligator2(f, forms, None) if forms else _svdw(f, _find_z_svdw(f))
    methods = ["elligator2"] if forms else ["sswu", "svdw"]
    require(
        isinstance(table, dict) and table.get("method") in methods,
        f"the method must be {' or '.join(methods)}",
    )
    allowed = {"method", "Z", *KEYS[table["method"]], *(("hash", "L") if f.group.name == "point" else ())}
    wrong = (set(table) - allowed) | ({"Z"} - set(table))
    require(not wrong, f"missing or unknown keys: {', '.join(sorted(wrong))}")
    require(table.get("hash", "sha256") in list(HASHES), f"the hash must be one of {', '.join(HASHES)}")
    z = f.read(table["Z"])
    suite = (
        _elligator2(f, forms, z) if forms else _sswu(f, table) if table["method"] == "sswu" else _svdw(f, z)
    )
    return replace(suite, hash=table.get("hash", "sha256"))


def hash_bytes(table: Any, field: PrimeField) -> int | None:
    """The table's L, which may only be above the usual one."""
    if not isinstance(table, dict) or "L" not in table:
        return None
    require(field.hash_bytes <= _integer(table["L"]) <= 255, f"L must be from {field.hash_bytes} to 255")
    return _integer(table["L"])


def suite_of(group: Group, table: Any) -> Suite:
    try:
        return _suite(Coordinates(group), table)
    except CurveError as error:
        raise CurveError(f"[{group.name}.hash]: {error}") from error
