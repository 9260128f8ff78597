"""Setups from snarkjs's ceremonies. Their own Lagrange bases, which snarkjs computed, check the library's."""

import ctypes
import struct
from collections.abc import Iterator
from pathlib import Path

from binding import ERR_VERIFY, Curve, RefusedError, chunks
from runner import Case, run

ERR_ARGUMENT, ERR_LENGTH = 1, 2
TAU_G1, LAGRANGE_G1 = 2, 12
FR_GENERATOR = 5  # snarkjs's, on both curves
LOG_N = 4

# Each file's curve, and how many powers it has in G1.
FILES = {"powersOfTau28_hez_final_08.ptau": ("bn254", 511), "pot11_bls12381_final.ptau": ("bls12_381", 4095)}


def start_of(data: bytes, wanted: int) -> int:
    start = 12
    while True:
        kind, size = struct.unpack_from("<IQ", data, start)
        if kind == wanted:
            return start + 12
        start += 12 + size


def new(curve: Curve, verb: str, *arguments: bytes | int | ctypes.c_void_p) -> ctypes.c_void_p:
    return ctypes.c_void_p.from_buffer_copy(
        curve.attempt(ctypes.sizeof(ctypes.c_void_p), verb, *arguments, None)
    )


def load(curve: Curve, data: bytes, n: int) -> tuple[int, int]:
    """The status, and the capacity."""
    try:
        setup = new(curve, "kzg_load_ptau", data, len(data), n)
    except RefusedError as error:
        return error.status, 0
    capacity = curve.call("kzg_capacity", setup)
    curve.call("kzg_free", setup)
    return 0, capacity


def lagrange_points(curve: Curve, data: bytes) -> list[bytes]:
    """The commitments to the polynomials that are 1 at one root, and 0 at the others."""
    n = 1 << LOG_N
    root = curve.element("fr", pow(FR_GENERATOR, (curve.r - 1) // n, curve.r))
    setup = new(curve, "kzg_load_ptau", data, len(data), n)
    basis = new(curve, "kzg_lagrange_new", setup, LOG_N, root, 0)
    units = (b"".join(curve.element("fr", int(i == k)) for k in range(n)) for i in range(n))
    points = [curve.attempt(curve.g1.size, "kzg_lagrange_commit_vartime", basis, f, n, None) for f in units]
    curve.call("kzg_lagrange_free", basis)
    curve.call("kzg_free", setup)
    return points


def cases(curve: Curve, folder: Path) -> Iterator[Case]:
    size = curve.g1.size
    for name, (owner, count) in FILES.items():
        data = (folder / name).read_bytes()
        if owner != curve.name:
            yield f"{name} on another curve", load(curve, data, 0), (ERR_ARGUMENT, 0)
            continue
        yield name, load(curve, data, 0), (0, count)
        yield f"{name}, too many powers", load(curve, data, count + 1), (ERR_LENGTH, 0)
        yield f"{name}, truncated", load(curve, data[:-1], 1), (ERR_LENGTH, 0)

        at = start_of(data, TAU_G1) + 99 * size
        repeated = data[:at] + data[at - size : at] + data[at + size :]
        yield f"{name}, up to a repeated power", load(curve, repeated, 99), (0, 99)
        yield f"{name}, with a repeated power", load(curve, repeated, 100), (ERR_VERIFY, 0)

        # The bases of 1, 2, 4, ... points follow each other.
        at = start_of(data, LAGRANGE_G1) + ((1 << LOG_N) - 1) * size
        yield (
            f"{name}, Lagrange basis",
            lagrange_points(curve, data),
            chunks(data[at : at + (size << LOG_N)], size),
        )


if __name__ == "__main__":
    run(cases)
