"""circom's files. A curve's R1cs reads and writes .r1cs, and its Groth16Key reads .zkey."""

import sys
from typing import Any, TypeVar

from thimble._common import Buffer
from thimble._library import library
from thimble._memory import name_of, packed
from thimble.generic import FieldArray, Scalar

__all__ = ["curve_of", "decode_witness", "encode_witness"]

_A = TypeVar("_A", bound=FieldArray[Any])


def curve_of(data: Buffer) -> str:
    """The curve that a .r1cs, .wtns or .zkey file is for.

    Raises UnsupportedError if this build has none, or for a .zkey that is not Groth16's.
    """
    names: list[str] = []
    library.circom_curve(names, data)
    return names[0]


def _curve(kind: type) -> bytes:
    if not (issubclass(kind, FieldArray) and issubclass(kind._element, Scalar)):
        raise TypeError(f"a witness is a curve's FrArray, not {name_of(kind)}")
    return kind._c.curve.encode()


def decode_witness(kind: type[_A], data: Buffer) -> _A:
    """Read a .wtns file as this FrArray."""
    curve, count = _curve(kind), packed("N", [0])
    library.wtns_count(count, curve, data)
    return kind._made(int.from_bytes(count, sys.byteorder), library.wtns_decode, curve, data)


def encode_witness(witness: FieldArray[Any]) -> bytearray:
    """The .wtns file of an FrArray, which is yours to wipe."""
    curve = _curve(type(witness))
    out = bytearray(library.wtns_encoded_size(curve, len(witness)))
    library.wtns_encode(out, curve, witness)
    return out
