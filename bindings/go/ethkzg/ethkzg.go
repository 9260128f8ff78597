// Package ethkzg has Ethereum's KZG: the blobs of EIP-4844 and the cells of EIP-7594.
//
// Each method names its counterpart in the consensus specifications. Where that returns false a verifier returns
// [thimble.ErrVerify], and where it raises an error, another one. All inputs are public.
package ethkzg

import (
	"context"
	"slices"
	"unsafe"

	"thimble.invalid/thimble/bindings/go/internal/c"
	tables "thimble.invalid/thimble/bindings/go/internal/c/bls12_381"
	"thimble.invalid/thimble/bindings/go/thimble"
)

// The lengths of the types below, and the number of cells in an extended blob.
const (
	ScalarBytes = 32
	PointBytes  = 48
	BlobBytes   = 131072
	CellBytes   = 2048
	Cells       = 128
)

// The specifications' types. A slice of the right length converts with no copy, as in (*Blob)(data).
type (
	Scalar     [ScalarBytes]byte
	Commitment [PointBytes]byte
	Proof      [PointBytes]byte
	Blob       [BlobBytes]byte
	Cell       [CellBytes]byte
)

var calls = &tables.ProtocolsCalls

// A Setup is the trusted setup.
type Setup struct{ object *c.Object }

// Load reads the text of trusted_setup.txt, and checks it fully. It cannot tell that the setup is mainnet's.
func Load(ctx context.Context, text []byte, options ...thimble.Option) (*Setup, error) {
	object, err := c.NewObject(calls.EthKzgFree, func(out unsafe.Pointer) error {
		return calls.EthKzgLoad(ctx, out, c.Items(text), len(text), options)
	})
	if err != nil {
		return nil, err
	}
	return &Setup{object}, nil
}

// Precompute makes proving faster with tables of at most tableBytes. The first MiB gains most, for cells, and more
// than 40 MiB is never used. Other calls wait for it.
func (s *Setup) Precompute(ctx context.Context, tableBytes int, options ...thimble.Option) error {
	if err := c.NotNegative(tableBytes); err != nil {
		return err
	}
	return s.object.Write(func(setup unsafe.Pointer) error {
		return calls.EthKzgPrecompute(ctx, setup, tableBytes, options)
	})
}

// TableBytes returns the size of the tables.
func (s *Setup) TableBytes() int { return s.object.Count(calls.EthKzgTableBytes) }

// Close frees the setup.
func (s *Setup) Close() error { return s.object.Close() }

// Commit is blob_to_kzg_commitment.
func (s *Setup) Commit(ctx context.Context, blob *Blob, options ...thimble.Option) (commitment Commitment, err error) {
	err = s.object.Read(func(setup unsafe.Pointer) error {
		return calls.EthKzgCommit(ctx, c.At(&commitment), setup, c.At(blob), BlobBytes, options)
	})
	return commitment, err
}

// Prove is compute_kzg_proof.
func (s *Setup) Prove(
	ctx context.Context, blob *Blob, z Scalar, options ...thimble.Option,
) (proof Proof, y Scalar, err error) {
	err = s.object.Read(func(setup unsafe.Pointer) error {
		return calls.EthKzgProve(ctx, c.At(&proof), c.At(&y), setup, c.At(blob), BlobBytes, c.At(&z), ScalarBytes,
			options)
	})
	return proof, y, err
}

// ProveBlob is compute_blob_kzg_proof.
func (s *Setup) ProveBlob(
	ctx context.Context, blob *Blob, commitment Commitment, options ...thimble.Option,
) (proof Proof, err error) {
	err = s.object.Read(func(setup unsafe.Pointer) error {
		return calls.EthKzgProveBlob(ctx, c.At(&proof), setup, c.At(blob), BlobBytes, c.At(&commitment), PointBytes,
			options)
	})
	return proof, err
}

// Verify is verify_kzg_proof.
func (s *Setup) Verify(commitment Commitment, z, y Scalar, proof Proof) error {
	return s.object.Read(func(setup unsafe.Pointer) error {
		return calls.EthKzgVerify(setup, c.At(&commitment), PointBytes, c.At(&z), ScalarBytes, c.At(&y), ScalarBytes,
			c.At(&proof), PointBytes)
	})
}

// VerifyBlob is verify_blob_kzg_proof.
func (s *Setup) VerifyBlob(blob *Blob, commitment Commitment, proof Proof) error {
	return s.object.Read(func(setup unsafe.Pointer) error {
		return calls.EthKzgVerifyBlob(setup, c.At(blob), BlobBytes, c.At(&commitment), PointBytes, c.At(&proof),
			PointBytes)
	})
}

// VerifyBlobs is verify_blob_kzg_proof_batch.
func (s *Setup) VerifyBlobs(
	ctx context.Context, blobs []Blob, commitments []Commitment, proofs []Proof, options ...thimble.Option,
) error {
	return s.object.Read(func(setup unsafe.Pointer) error {
		return calls.EthKzgVerifyBlobs(ctx, setup, c.Items(blobs), len(blobs)*BlobBytes,
			c.Items(commitments), len(commitments)*PointBytes, c.Items(proofs), len(proofs)*PointBytes, options)
	})
}

// ComputeCells is compute_cells_and_kzg_proofs, or compute_cells if proofs is nil.
func (s *Setup) ComputeCells(
	ctx context.Context, cells *[Cells]Cell, proofs *[Cells]Proof, blob *Blob, options ...thimble.Option,
) error {
	return s.object.Read(func(setup unsafe.Pointer) error {
		return calls.EthKzgComputeCells(ctx, c.At(cells), unsafe.Pointer(proofs), setup, c.At(blob), BlobBytes, options)
	})
}

// RecoverCells is recover_cells_and_kzg_proofs, from 64 or more verified cells whose indices ascend. proofs may be
// nil.
func (s *Setup) RecoverCells(
	ctx context.Context, cells *[Cells]Cell, proofs *[Cells]Proof, indices []uint64, known []Cell,
	options ...thimble.Option,
) error {
	if c.Overlap(cells[:], known) {
		known = slices.Clone(known)
	}
	return s.object.Read(func(setup unsafe.Pointer) error {
		return calls.EthKzgRecoverCells(ctx, c.At(cells), unsafe.Pointer(proofs), setup, c.Items(indices),
			len(indices), c.Items(known), len(known)*CellBytes, options)
	})
}

// VerifyCells is verify_cell_kzg_proof_batch: each cell has its own commitment, index and proof.
func (s *Setup) VerifyCells(
	ctx context.Context, commitments []Commitment, indices []uint64, cells []Cell, proofs []Proof,
	options ...thimble.Option,
) error {
	return s.object.Read(func(setup unsafe.Pointer) error {
		return calls.EthKzgVerifyCells(ctx, setup, c.Items(commitments), len(commitments)*PointBytes,
			c.Items(indices), len(indices), c.Items(cells), len(cells)*CellBytes,
			c.Items(proofs), len(proofs)*PointBytes, options)
	})
}
