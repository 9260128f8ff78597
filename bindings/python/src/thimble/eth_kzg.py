"""Ethereum's KZG: the blobs of EIP-4844 and the cells of EIP-7594, as bytes.

Where the specification returns false, a verifier raises VerificationError; where it raises, so does the
function, with a ValueError. Several blobs, cells, commitments or proofs are an iterable of them, or one
buffer in which they lie end to end, which is not copied.
"""

from collections.abc import Iterable
from typing import Any, TypeAlias, Unpack

from thimble._common import Buffer, Options
from thimble._errors import LengthError, blame
from thimble._library import Functions, require
from thimble._memory import Resource, filled, packed, view_of
from thimble._native import NULL, Memory

__all__ = ["BLOB_BYTES", "CELLS", "CELL_BYTES", "POINT_BYTES", "SCALAR_BYTES", "Setup"]

require("bls12_381")

SCALAR_BYTES = 32
POINT_BYTES = 48
BLOB_BYTES = 131072
CELL_BYTES = 2048
CELLS = 128

_Several: TypeAlias = Buffer | Iterable[Buffer]


def _end_to_end(items: Any, size: int) -> object:
    try:
        view_of(items)
    except TypeError:
        listed = list(items)
    else:
        return items
    for index, item in enumerate(listed):
        if view_of(item).nbytes != size:
            raise blame(LengthError(f"expected {size} bytes"), index)
    return b"".join(listed)


def _cut(memory: Memory) -> list[bytes]:
    size, view = memory.nbytes // CELLS, memoryview(memory)
    return [bytes(view[i * size : (i + 1) * size]) for i in range(CELLS)]


class Setup(Resource):
    """The trusted setup. Each method names its counterpart in the consensus specifications."""

    __slots__ = ()
    _c = Functions(kind="eth_kzg")

    def __init__(self, text: Buffer | str, **options: Unpack[Options]) -> None:
        """Load the contents of trusted_setup.txt, and check them fully."""
        self._open(self._c.load, text.encode() if isinstance(text, str) else text, options)

    @property
    def table_bytes(self) -> int:
        return int(self._c.table_bytes(self._handle))

    def precompute(self, table_bytes: int, **options: Unpack[Options]) -> None:
        """Make proving faster, with 1 to 40 MiB of tables. No other call may use the object meanwhile."""
        self._c.precompute(self._handle, table_bytes, options)

    def commit(self, blob: Buffer, **options: Unpack[Options]) -> bytes:
        """blob_to_kzg_commitment"""
        return bytes(filled(POINT_BYTES, self._c.commit, self._handle, blob, options))

    def prove(self, blob: Buffer, z: Buffer, **options: Unpack[Options]) -> tuple[bytes, bytes]:
        """compute_kzg_proof: the proof, and the blob's value y at z."""
        y = Memory(SCALAR_BYTES)
        return bytes(filled(POINT_BYTES, self._c.prove, y, self._handle, blob, z, options)), bytes(y)

    def prove_blob(self, blob: Buffer, commitment: Buffer, **options: Unpack[Options]) -> bytes:
        """compute_blob_kzg_proof"""
        return bytes(filled(POINT_BYTES, self._c.prove_blob, self._handle, blob, commitment, options))

    def verify(self, commitment: Buffer, z: Buffer, y: Buffer, proof: Buffer) -> None:
        """verify_kzg_proof"""
        self._c.verify(self._handle, commitment, z, y, proof)

    def verify_blob(self, blob: Buffer, commitment: Buffer, proof: Buffer) -> None:
        """verify_blob_kzg_proof"""
        self._c.verify_blob(self._handle, blob, commitment, proof)

    def verify_blobs(
        self, blobs: _Several, commitments: _Several, proofs: _Several, **options: Unpack[Options]
    ) -> None:
        """verify_blob_kzg_proof_batch"""
        self._c.verify_blobs(
            self._handle,
            _end_to_end(blobs, BLOB_BYTES),
            _end_to_end(commitments, POINT_BYTES),
            _end_to_end(proofs, POINT_BYTES),
            options,
        )

    def compute_cells(self, blob: Buffer, **options: Unpack[Options]) -> list[bytes]:
        """compute_cells"""
        return _cut(filled(CELLS * CELL_BYTES, self._c.compute_cells, NULL, self._handle, blob, options))

    def compute_cells_and_proofs(
        self, blob: Buffer, **options: Unpack[Options]
    ) -> tuple[list[bytes], list[bytes]]:
        """compute_cells_and_kzg_proofs"""
        proofs = Memory(CELLS * POINT_BYTES)
        cells = filled(CELLS * CELL_BYTES, self._c.compute_cells, proofs, self._handle, blob, options)
        return _cut(cells), _cut(proofs)

    def _recover(
        self, proofs: object, indices: Iterable[int], cells: _Several, options: Options
    ) -> list[bytes]:
        listed, known, out = list(indices), _end_to_end(cells, CELL_BYTES), Memory(CELLS * CELL_BYTES)
        self._c.recover_cells(out, proofs, self._handle, packed("Q", listed), len(listed), known, options)
        return _cut(out)

    def recover_cells(
        self, indices: Iterable[int], cells: _Several, **options: Unpack[Options]
    ) -> list[bytes]:
        """All the cells, from half or more of them, whose indices ascend. Verify those first."""
        return self._recover(NULL, indices, cells, options)

    def recover_cells_and_proofs(
        self, indices: Iterable[int], cells: _Several, **options: Unpack[Options]
    ) -> tuple[list[bytes], list[bytes]]:
        """recover_cells_and_kzg_proofs"""
        proofs = Memory(CELLS * POINT_BYTES)
        return self._recover(proofs, indices, cells, options), _cut(proofs)

    def verify_cells(
        self,
        commitments: _Several,
        indices: Iterable[int],
        cells: _Several,
        proofs: _Several,
        **options: Unpack[Options],
    ) -> None:
        """verify_cell_kzg_proof_batch"""
        listed = list(indices)
        self._c.verify_cells(
            self._handle,
            _end_to_end(commitments, POINT_BYTES),
            packed("Q", listed),
            len(listed),
            _end_to_end(cells, CELL_BYTES),
            _end_to_end(proofs, POINT_BYTES),
            options,
        )
