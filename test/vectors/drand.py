"""drand's beacons: through <thimble/bls.h> on bls12_381, and with a hash of the caller's own on bn254."""

import ctypes
import hashlib
import json
from collections.abc import Iterator
from pathlib import Path

from binding import Curve, chunks
from bls import BASIC, Variant
from keccak import RATE, keccak256
from runner import Case, run, unless_refused

EXPANDER_BYTES = 576
Begin = ctypes.CFUNCTYPE(ctypes.c_int32, ctypes.c_void_p)
Transfer = ctypes.CFUNCTYPE(ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t)


class HashFunction(ctypes.Structure):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("digest_bytes", ctypes.c_uint16),
        ("block_bytes", ctypes.c_uint16),
        ("begin", Begin),
        ("feed", Transfer),
        ("read", Transfer),
        ("context", ctypes.c_void_p),
    )


def hash_with_keccak(curve: Curve, message: bytes, dst: bytes) -> bytes:
    fed = bytearray()

    def begin(_: int) -> int:
        fed.clear()
        return 0

    def feed(_: int, address: int, length: int) -> int:
        fed.extend(ctypes.string_at(address, length))
        return 0

    def read(_: int, address: int, length: int) -> int:
        ctypes.memmove(address, keccak256(bytes(fed)), length)
        return 0

    keccak = HashFunction(ctypes.sizeof(HashFunction), 32, RATE, Begin(begin), Transfer(feed), Transfer(read))
    expander = ctypes.create_string_buffer(EXPANDER_BYTES)
    curve.library.thimble_expander_begin_custom(
        expander, ctypes.byref(keccak), dst, ctypes.c_size_t(len(dst))
    )
    curve.library.thimble_expander_feed(expander, message, ctypes.c_size_t(len(message)))
    return curve.g1.affine(curve.attempt(curve.size("g1"), "g1_hash_to_curve", expander))


def verify_on_bn254(curve: Curve, signature: bytes, key: bytes, message: bytes, dst: bytes) -> bool:
    x, y, x1, x0, y1, y0 = (int.from_bytes(word, "big") for word in chunks(signature + key, 32))
    negated = curve.g1.apply("neg", curve.g1.point([x, y]))
    hashed = hash_with_keccak(curve, message, dst)
    return curve.pairing_check([(hashed, curve.g2.point([x0, x1, y0, y1])), (negated, curve.g2.generator())])


def cases(curve: Curve, folder: Path) -> Iterator[Case]:
    file = json.loads((folder / "beacons.json").read_text())
    for index, beacon in enumerate(file["beacons"]):
        scheme = file["schemes"][beacon["scheme"]]
        if scheme["curve"].lower().replace("-", "_") != curve.name:
            continue
        signature, key = bytes.fromhex(beacon["signature"]), bytes.fromhex(beacon["public_key"])
        dst, signed = scheme["dst"].encode(), beacon["round"].to_bytes(8, "big")
        if "previous_signature" in scheme["message"]:
            signed = bytes.fromhex(beacon["previous_signature"]) + signed
        if curve.name == "bn254":
            holds = bool(unless_refused(verify_on_bn254, curve, signature, key, keccak256(signed), dst))
        else:
            variant = Variant(curve, "min_pk" if scheme["signature_group"] == "G2" else "min_sig", BASIC, dst)
            holds = variant.verify(signature, key, hashlib.sha256(signed).digest())
        yield f"beacon {index}, {beacon['scheme']}", holds, beacon["valid"]


if __name__ == "__main__":
    run(cases)
