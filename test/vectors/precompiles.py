"""The vectors of Ethereum's precompiles, and the point evaluations that follow from verify_kzg_proof's."""

import ctypes
import hashlib
import json
import lzma
from collections.abc import Iterator
from pathlib import Path

from binding import Curve
from blobs import BLOB_ELEMENTS, read_cases
from runner import Case, run

# For each precompile: the size of its output, and what the names of its files contain.
PRECOMPILES = {
    "bn254": {
        "bn254_add": (64, ["bn256Add"]),
        "bn254_mul": (64, ["bn256ScalarMul"]),
        "bn254_pairing": (32, ["bn256Pairing"]),
    },
    "bls12_381": {
        "bls12_g1add": (128, ["add_G1", "blsG1Add"]),
        "bls12_g2add": (256, ["add_G2", "blsG2Add"]),
        "bls12_g1msm": (128, ["mul_G1", "msm_G1", "blsG1Mul"]),
        "bls12_g2msm": (256, ["mul_G2", "msm_G2", "blsG2Mul"]),
        "bls12_pairing": (32, ["pairing_check", "blsPairing"]),
        "bls12_map_fp_to_g1": (128, ["map_fp_to_G1", "blsMapG1"]),
        "bls12_map_fp2_to_g2": (256, ["map_fp2_to_G2", "blsMapG2"]),
        "point_evaluation": (64, ["pointEvaluation"]),
    },
}


def call(curve: Curve, name: str, data: bytes) -> tuple[bool, bytes]:
    """Whether the precompile succeeds, and what it leaves in out."""
    size, _ = PRECOMPILES[curve.name][name]
    out = ctypes.create_string_buffer(b"\xa5" * size, size)
    status = curve.library[f"thimble_evm_{name}"](out, data, ctypes.c_size_t(len(data)))
    return status == 0, out.raw


def file_cases(curve: Curve, path: Path) -> Iterator[Case]:
    for name, (size, marks) in PRECOMPILES[curve.name].items():
        if any(mark in path.name for mark in marks):
            text = lzma.decompress(path.read_bytes()) if path.suffix == ".xz" else path.read_bytes()
            succeeds = not path.name.startswith("fail-")
            for case in json.loads(text):
                got = call(curve, name, bytes.fromhex(case["Input"]))
                output = bytes.fromhex(case["Expected"]) if succeeds else bytes(size)
                yield f"{path.name} {case['Name']}", got, (succeeds, output)


def point_evaluations(curve: Curve, folder: Path) -> Iterator[Case]:
    success = BLOB_ELEMENTS.to_bytes(32, "big") + curve.r.to_bytes(32, "big")
    for name, claim, holds in read_cases(folder, "verify_kzg_proof"):
        versioned_hash = b"\1" + hashlib.sha256(claim["commitment"]).digest()[1:]
        data = versioned_hash + claim["z"] + claim["y"] + claim["commitment"] + claim["proof"]
        yield name, call(curve, "point_evaluation", data), (True, success) if holds else (False, bytes(64))


def cases(curve: Curve, folder: Path) -> Iterator[Case]:
    if (curve.name, folder.name) == ("bls12_381", "evm-precompiles"):
        yield from point_evaluations(curve, folder.parent / "kzg")
    for path in sorted(folder.glob("*.json*")):
        yield from file_cases(curve, path)


if __name__ == "__main__":
    run(cases)
