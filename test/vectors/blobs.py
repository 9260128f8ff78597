"""EIP-4844 and EIP-7594 on the mainnet setup. THIMBLE_CHALLENGES names a library with the challenges."""

import ctypes
import json
import os
import tarfile
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

from binding import ERR_VERIFY, Curve, RefusedError, chunks
from runner import Case, run, unless_refused

SCALAR, POINT, CELL, BLOB, CELLS = 32, 48, 2048, 131072, 128
BLOB_ELEMENTS, TABLE_BYTES = 4096, 4 << 20


def from_json(value: Any) -> Any:
    if isinstance(value, list):
        return [from_json(item) for item in value]
    return bytes.fromhex(value[2:]) if isinstance(value, str) else value


@cache
def read_cases(folder: Path, function: str) -> list[tuple[str, dict[str, Any], Any]]:
    with tarfile.open(folder / f"{function}.tar.xz") as archive:
        files = ((member.name, archive.extractfile(member)) for member in archive)
        found = [(name, json.load(file)) for name, file in files if file]
    return [
        (name, {k: from_json(v) for k, v in c["input"].items()}, from_json(c["output"])) for name, c in found
    ]


def sized(data: bytes) -> tuple[bytes, ctypes.c_size_t]:
    return data, ctypes.c_size_t(len(data))


def joined(items: list[bytes], size: int) -> tuple[bytes, ctypes.c_size_t]:
    """The library sees only the total length, so the test's own errors must not cancel."""
    assert all(len(item) == size for item in items) or sum(map(len, items)) != size * len(items)
    return sized(b"".join(items))


def numbers(items: list[int]) -> tuple[Any, ctypes.c_size_t]:
    return (ctypes.c_uint64 * len(items))(*items), ctypes.c_size_t(len(items))


class Kzg:
    """Each function of the specification that has a set of cases, under its name."""

    def __init__(self, library: ctypes.CDLL, text: bytes) -> None:
        self.library, self.setup = library, ctypes.c_void_p()
        assert library.thimble_eth_kzg_load(ctypes.byref(self.setup), *sized(text), None) == 0

    def _outputs(self, verb: str, sizes: list[int], *inputs: object) -> list[bytes]:
        outputs = [ctypes.create_string_buffer(b"\xa5" * size, size) if size else None for size in sizes]
        status = self.library[f"thimble_eth_kzg_{verb}"](*outputs, self.setup, *inputs, None)
        results = [output.raw for output in outputs if output]
        if status:
            assert not any(map(any, results)), "a failure must leave zeros"
            raise RefusedError(status)
        return results

    def _holds(self, verb: str, *inputs: object) -> bool:
        status = self.library[f"thimble_eth_kzg_{verb}"](self.setup, *inputs)
        if status not in (0, ERR_VERIFY):
            raise RefusedError(status)
        return bool(status == 0)

    def _cells(self, verb: str, *inputs: object) -> list[list[bytes]]:
        cells, proofs = self._outputs(verb, [CELLS * CELL, CELLS * POINT], *inputs)
        return [list(chunks(cells, CELL)), list(chunks(proofs, POINT))]

    def blob_to_kzg_commitment(self, blob: bytes) -> bytes:
        return self._outputs("commit", [POINT], *sized(blob))[0]

    def compute_kzg_proof(self, blob: bytes, z: bytes) -> list[bytes]:
        return self._outputs("prove", [POINT, SCALAR], *sized(blob), *sized(z))

    def compute_blob_kzg_proof(self, blob: bytes, commitment: bytes) -> bytes:
        return self._outputs("prove_blob", [POINT], *sized(blob), *sized(commitment))[0]

    def verify_kzg_proof(self, commitment: bytes, z: bytes, y: bytes, proof: bytes) -> bool:
        return self._holds("verify", *sized(commitment), *sized(z), *sized(y), *sized(proof))

    def verify_blob_kzg_proof(self, blob: bytes, commitment: bytes, proof: bytes) -> bool:
        return self._holds("verify_blob", *sized(blob), *sized(commitment), *sized(proof))

    def verify_blob_kzg_proof_batch(
        self, blobs: list[bytes], commitments: list[bytes], proofs: list[bytes]
    ) -> bool:
        return self._holds(
            "verify_blobs", *joined(blobs, BLOB), *joined(commitments, POINT), *joined(proofs, POINT), None
        )

    def compute_cells(self, blob: bytes) -> list[bytes]:
        return list(chunks(self._outputs("compute_cells", [CELLS * CELL, 0], *sized(blob))[0], CELL))

    def compute_cells_and_kzg_proofs(self, blob: bytes) -> list[list[bytes]]:
        return self._cells("compute_cells", *sized(blob))

    def recover_cells_and_kzg_proofs(self, cell_indices: list[int], cells: list[bytes]) -> list[list[bytes]]:
        return self._cells("recover_cells", *numbers(cell_indices), *joined(cells, CELL))

    def verify_cell_kzg_proof_batch(
        self, commitments: list[bytes], cell_indices: list[int], cells: list[bytes], proofs: list[bytes]
    ) -> bool:
        arrays = (
            *joined(commitments, POINT),
            *numbers(cell_indices),
            *joined(cells, CELL),
            *joined(proofs, POINT),
        )
        return self._holds("verify_cells", *arrays, None)


class CellClaims(ctypes.Structure):
    _fields_ = (
        ("commitments", ctypes.c_char_p),
        ("commitment_count", ctypes.c_size_t),
        ("commitment_indices", ctypes.POINTER(ctypes.c_uint64)),
        ("cell_indices", ctypes.POINTER(ctypes.c_uint64)),
        ("cells", ctypes.c_char_p),
        ("proofs", ctypes.c_char_p),
        ("count", ctypes.c_size_t),
    )


def challenges(curve: Curve, folder: Path) -> Iterator[Case]:
    library, out = ctypes.CDLL(os.environ["THIMBLE_CHALLENGES"]), ctypes.create_string_buffer(SCALAR)
    for name, given, expected in read_cases(folder, "compute_challenge"):
        library.thimble_eth_kzg_blob_challenge(out, given["blob"], given["commitment"])
        yield name, curve.compute(SCALAR, "fr_to_bytes", out), expected
    for name, given, expected in read_cases(folder, "compute_verify_cell_kzg_proof_batch_challenge"):
        claims = CellClaims(
            b"".join(given["commitments"]),
            len(given["commitments"]),
            *(numbers(given[key])[0] for key in ("commitment_indices", "cell_indices")),
            b"".join(map(b"".join, given["cosets_evals"])),
            b"".join(given["proofs"]),
            len(given["proofs"]),
        )
        library.thimble_eth_kzg_cells_challenge(out, ctypes.byref(claims))
        yield name, curve.compute(SCALAR, "fr_to_bytes", out), expected


def cases_of(folder: Path, *functions: Callable[..., object]) -> Iterator[Case]:
    for function in functions:
        for name, inputs, expected in read_cases(folder, function.__name__):
            yield name, unless_refused(function, **inputs) == expected, True


def cases(curve: Curve, folder: Path) -> Iterator[Case]:
    kzg = Kzg(curve.library, (folder / "trusted_setup.txt").read_bytes())
    provers = kzg.blob_to_kzg_commitment, kzg.compute_blob_kzg_proof
    yield from challenges(curve, folder)
    yield from cases_of(folder, *provers, kzg.compute_kzg_proof, kzg.compute_cells, kzg.verify_kzg_proof)
    yield from cases_of(folder, kzg.verify_blob_kzg_proof, kzg.verify_blob_kzg_proof_batch)
    yield from cases_of(folder, kzg.verify_cell_kzg_proof_batch)

    # Without tables the proofs of cells are slow, so one blob stands for all.
    name, inputs, expected = read_cases(folder, "compute_cells_and_kzg_proofs")[-1]
    yield f"{name} without tables", expected and kzg.compute_cells_and_kzg_proofs(**inputs) == expected, True
    yield "tables", curve.library.thimble_eth_kzg_precompute(kzg.setup, ctypes.c_size_t(TABLE_BYTES), None), 0
    yield from cases_of(folder, *provers, kzg.compute_cells_and_kzg_proofs, kzg.recover_cells_and_kzg_proofs)
    curve.library.thimble_eth_kzg_free(kzg.setup)


if __name__ == "__main__":
    run(cases)
