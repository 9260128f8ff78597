"""EIP-4844's commitments and proofs on the mainnet setup.

A blob lists a polynomial's values, so it is interpolated here.
"""

import ctypes
import json
import tarfile
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from binding import Curve, RefusedError, chunks
from runner import Case, run, unless_refused

BLOB_ELEMENTS = 4096
FR_GENERATOR = 7


def read_cases(folder: Path, function: str) -> Iterator[tuple[str, dict[str, bytes], Any]]:
    with tarfile.open(folder / f"{function}.tar.xz") as archive:
        for member in archive:
            if file := archive.extractfile(member):
                case = json.load(file)
                yield (
                    member.name,
                    {key: bytes.fromhex(x[2:]) for key, x in case["input"].items()},
                    case["output"],
                )


def transform(values: list[int], root: int, r: int) -> list[int]:
    """The Fourier transform of values that are given in bit-reversed order."""
    if len(values) == 1:
        return values
    half = len(values) // 2
    even, odd = (transform(part, root * root % r, r) for part in (values[:half], values[half:]))
    twiddle = 1
    for i in range(half):
        term = twiddle * odd[i]
        even[i], odd[i] = (even[i] + term) % r, (even[i] - term) % r
        twiddle = twiddle * root % r
    return even + odd


@cache
def interpolate(blob: bytes, r: int) -> list[int]:
    values = [int.from_bytes(word, "big") for word in chunks(blob, 32)]
    if len(values) != BLOB_ELEMENTS or max(values) >= r:
        raise RefusedError
    scale = pow(BLOB_ELEMENTS, -1, r)
    return [c * scale % r for c in transform(values, pow(FR_GENERATOR, -(r - 1) // BLOB_ELEMENTS, r), r)]


class Blobs:
    def __init__(self, curve: Curve, setup: ctypes.c_void_p) -> None:
        self.curve = curve
        self.setup = setup

    def scalar(self, data: bytes) -> bytes:
        return self.curve.attempt(32, "fr_from_bytes", data, len(data))

    def polynomial(self, blob: bytes) -> bytes:
        data = b"".join(c.to_bytes(32, "big") for c in interpolate(blob, self.curve.r))
        return self.curve.attempt(len(data), "fr_from_bytes_array", BLOB_ELEMENTS, data, len(data))

    def commit(self, blob: bytes) -> str:
        g1 = self.curve.g1
        point = self.curve.attempt(
            g1.size, "kzg_commit_vartime", self.setup, self.polynomial(blob), BLOB_ELEMENTS, None
        )
        return "0x" + g1.encode(point).hex()

    def open(self, blob: bytes, z: bytes) -> list[str]:
        g1, value = self.curve.g1, ctypes.create_string_buffer(32)
        arguments = (self.setup, self.polynomial(blob), BLOB_ELEMENTS, self.scalar(z), None)
        proof = self.curve.attempt(g1.size, "kzg_open_vartime", value, *arguments)
        return ["0x" + g1.encode(proof).hex(), f"0x{self.curve.integer('fr', value.raw):064x}"]

    def claim(self, commitment: bytes, z: bytes, y: bytes, proof: bytes) -> list[bytes]:
        return [self.curve.g1.decode(commitment), self.scalar(z), self.scalar(y), self.curve.g1.decode(proof)]

    def verify_many(self, claims: list[list[bytes]]) -> bool:
        arrays = (b"".join(column) for column in zip(*claims, strict=True))
        return self.curve.holds("kzg_verify_many", self.setup, *arrays, len(claims), bytes(32), None)


def verifications(blobs: Blobs, folder: Path) -> Iterator[Case]:
    true_claims: list[list[bytes]] = []
    for name, inputs, expected in read_cases(folder, "verify_kzg_proof"):
        claim = unless_refused(blobs.claim, **inputs)
        yield name, claim and blobs.curve.holds("kzg_verify", blobs.setup, *claim), expected
        if claim and expected:
            true_claims.append(claim)
        elif claim:
            yield f"{name} among true claims", blobs.verify_many([*true_claims[-3:], claim]), False
    yield "every true claim at once", blobs.verify_many(true_claims), True


def cases(curve: Curve, folder: Path) -> Iterator[Case]:
    points = [bytes.fromhex(line) for line in (folder / "trusted_setup.txt").read_text().split()[2:]]
    g2_powers = [curve.g2.decode(point) for point in points[BLOB_ELEMENTS : BLOB_ELEMENTS + 2]]
    with curve.kzg([curve.g1.decode(point) for point in points[-BLOB_ELEMENTS:]], g2_powers) as setup:
        blobs = Blobs(curve, setup)
        for name, inputs, expected in read_cases(folder, "blob_to_kzg_commitment"):
            yield name, unless_refused(blobs.commit, **inputs), expected
        for name, inputs, expected in read_cases(folder, "compute_kzg_proof"):
            yield name, unless_refused(blobs.open, **inputs), expected
        yield from verifications(blobs, folder)


if __name__ == "__main__":
    run(cases)
