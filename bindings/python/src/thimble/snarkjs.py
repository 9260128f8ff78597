"""Groth16 proofs, verifying keys and public values in the JSON of snarkjs, on bn254 and bls12_381.

A reader takes untrusted text, or bytes in UTF-8 or UTF-16, of at most MOST_BYTES. A number is a string of
decimal digits with no leading zero, below its modulus. A point has z = 1 or is the identity (0, 1, 0), and
must lie in its group. Unknown members are ignored. An exception names the place and the cause.
"""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar, Unpack

from thimble import _json
from thimble._common import Options
from thimble._errors import (
    ArgumentError,
    EncodingError,
    Error,
    LengthError,
    NotOnCurveError,
    UnsupportedError,
)
from thimble._json import MOST_BYTES, Document
from thimble._memory import expect
from thimble.generic import Field, FieldArray, Groth16Proof, Groth16Verifier, Point

__all__ = [
    "MOST_BYTES",
    "curve_of",
    "decode_proof",
    "decode_public",
    "decode_verifier",
    "encode_proof",
    "encode_public",
    "encode_verifier",
]

_A = TypeVar("_A", bound=FieldArray[Any])
_R = TypeVar("_R", bound=Groth16Proof[Any, Any])
_V = TypeVar("_V", bound=Groth16Verifier[Any, Any, Any, Any])

_THEIR_NAMES = {"bn254": "bn128", "bls12_381": "bls12381"}
_OUR_NAMES = {"bn128": "bn254", "altbn128": "bn254", "bn254": "bn254", "bls12381": "bls12_381"}
_PROOF = ("pi_a", "pi_b", "pi_c")
_IN_G2 = ("vk_beta_2", "vk_gamma_2", "vk_delta_2")
_DECIMAL = re.compile("0|[1-9][0-9]*")


def _their_name(curve: str) -> str:
    if curve not in _THEIR_NAMES:
        raise UnsupportedError(f"snarkjs has only bn254 and bls12_381, not {curve}")
    return _THEIR_NAMES[curve]


# ---- Reading ----


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except Error as error:
        raise type(error)(f"{place}: {error}") from None


def _member(members: dict[str, object], name: str) -> object:
    if name not in members:
        raise EncodingError(f'"{name}" is missing')
    return members[name]


def _list(value: object, length: int | None = None) -> list[object]:
    if not isinstance(value, list):
        raise EncodingError(f"expected a list, not {_json.describe(value)}")
    if length is not None and len(value) != length:
        raise LengthError(f"expected {length} items, not {len(value)}")
    return value


def _integer(field: type[Field], value: object) -> int:
    if not isinstance(value, str) or not _DECIMAL.fullmatch(value):
        raise EncodingError(
            f"expected decimal digits in quotes, with no leading 0, not {_json.describe(value)}"
        )
    if len(value) > field.modulus.bit_length() or int(value) >= field.modulus:
        raise EncodingError(
            f"{_json.describe(value)} is not below the modulus of {field._c.curve}'s {field.__name__}"
        )
    return int(value)


def _point(group: type[Point[Any, Any]], value: object, place: str) -> Any:
    degree = group._degree
    with _at(place):
        x, y, z = (
            tuple(
                _integer(group._base_field, n)
                for n in (_list(coordinate, degree) if degree > 1 else [coordinate])
            )
            for coordinate in _list(value, 3)
        )
        zero, one = (0,) * degree, (1,) + (0,) * (degree - 1)
        if (x, y, z) == (zero, one, zero):
            return group.identity()
        if z != one:
            raise EncodingError("the third coordinate must be 1, unless the point is the identity (0, 1, 0)")
        if x == y == zero:  # which from_coordinates takes for the identity
            raise NotOnCurveError("the point (0, 0) is not on the curve")
        return group.from_coordinates(x, y) if degree > 1 else group.from_coordinates(*x, *y)


def _curve(members: dict[str, object]) -> str:
    name = _member(members, "curve")
    plain = re.sub("[-_ ]", "", name).lower() if isinstance(name, str) else ""
    if plain not in _OUR_NAMES:
        raise UnsupportedError(f'"curve" is {_json.describe(name)}, and must be "bn128" or "bls12381"')
    return _OUR_NAMES[plain]


def _members(data: Document, what: str, telltale: str, curve: str | None) -> dict[str, object]:
    members = _json.parse(data)
    if not isinstance(members, dict):
        raise EncodingError(f"expected a {what}, which is an object, not {_json.describe(members)}")
    if (protocol := members.get("protocol", "groth16")) != "groth16":
        raise UnsupportedError(f'"protocol" is {_json.describe(protocol)}, and must be "groth16"')
    if telltale not in members:
        raise EncodingError(f'it is not a {what}: "{telltale}" is missing')
    if curve and _their_name(curve) and "curve" in members and _curve(members) != curve:
        raise ArgumentError(f"the {what} is for {_curve(members)}, not {curve}")
    return members


def curve_of(verification_key: Document) -> str:
    """The curve that a verification_key.json names, as this package calls it."""
    return _curve(_members(verification_key, "verification key", "vk_alpha_1", None))


def decode_verifier(kind: type[_V], data: Document, **options: Unpack[Options]) -> _V:
    """Read a verification_key.json as this Groth16Verifier."""
    g1, g2 = kind._proof._g1, kind._proof._g2
    members = _members(data, "verification key", "vk_alpha_1", g1._c.curve)
    count, listed = _member(members, "nPublic"), _member(members, "IC")
    with _at("IC"):
        weights = _list(listed)
    if type(count) is not int or count < 0:
        raise EncodingError(f'"nPublic" is {_json.describe(count)}, and must be a count')
    if len(weights) != count + 1:
        raise LengthError(
            f'"nPublic" is {count}, so "IC" needs {count + 1} points, and it has {len(weights)}'
        )
    singles = {
        name: _point(g2 if name in _IN_G2 else g1, _member(members, name), name)
        for name in ("vk_alpha_1", *_IN_G2)
    }
    for name, point in singles.items():
        if point.is_identity():
            raise ArgumentError(f"{name}: it must not be the identity")
    alpha, beta, gamma, delta = singles.values()
    return kind(
        alpha, beta, gamma, delta, [_point(g1, p, f"IC[{i}]") for i, p in enumerate(weights)], **options
    )


def decode_proof(kind: type[_R], data: Document) -> _R:
    """Read a proof.json as this Groth16Proof. Like rapidsnark's, it need not name its curve."""
    members, groups = _members(data, "proof", "pi_a", kind._g1._c.curve), (kind._g1, kind._g2, kind._g1)
    return kind(
        *(_point(group, _member(members, name), name) for group, name in zip(groups, _PROOF, strict=True))
    )


def decode_public(kind: type[_A], data: Document) -> _A:
    """Read a public.json as this FrArray. For no values, rapidsnark writes null."""
    values, parsed = [], _json.parse(data)
    for index, value in enumerate([] if parsed is None else _list(parsed)):
        with _at(f"value {index}"):
            values.append(_integer(kind._element, value))
    return kind(values)


# ---- Writing ----


def _text(value: object) -> str:
    return json.dumps(value, indent=1) + "\n"


def _listed(point: Point[Any, Any]) -> list[object]:
    degree = point._degree
    zero, one = (0,) * degree, (1,) + (0,) * (degree - 1)
    x, y = (coordinate if degree > 1 else (coordinate,) for coordinate in point.coordinates())
    rows = [[str(int(n)) for n in row] for row in ((zero, one, zero) if point.is_identity() else (x, y, one))]
    return [row if degree > 1 else row[0] for row in rows]


def encode_verifier(verifier: Groth16Verifier[Any, Any, Any, Any]) -> str:
    """A verification_key.json. It leaves out vk_alphabeta_12, which snarkjs writes and does not read."""
    alpha, *in_g2, weights = verifier.points()
    return _text(
        {
            "protocol": "groth16",
            "curve": _their_name(alpha._c.curve),
            "nPublic": verifier.public_count,
            "vk_alpha_1": _listed(alpha),
            **dict(zip(_IN_G2, map(_listed, in_g2), strict=True)),
            "IC": list(map(_listed, weights)),
        }
    )


def encode_proof(proof: Groth16Proof[Any, Any]) -> str:
    """A proof.json."""
    points = dict(zip(_PROOF, map(_listed, proof.points()), strict=True))
    return _text({**points, "protocol": "groth16", "curve": _their_name(proof._g1._c.curve)})


def encode_public(values: FieldArray[Any]) -> str:
    """A public.json."""
    return _text([str(int(value)) for value in expect(FieldArray, values)])
