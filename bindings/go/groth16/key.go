// Package groth16 has Groth16 proofs on every pairing curve, and reads the files of circom and snarkjs. A curve's
// package names the types, as bn254.Groth16Key names a [Key].
//
// A witness starts with 1, then come the public values, and then the secret ones. Anyone can turn a proof into
// another proof of the same inputs, so do not use one as an identifier.
package groth16

import (
	"context"
	"unsafe"

	"thimble.invalid/thimble/bindings/go/internal/c"
	"thimble.invalid/thimble/bindings/go/thimble"
)

// A Key is a proving key, which includes its constraints and the verifying key.
type Key[G thimble.G1, H thimble.G2, CG, CH any, S thimble.ScalarField] struct {
	_      [0]*Key[G, H, CG, CH, S] // no conversion from another handle
	object *c.Object
}

// A Proof is three points. Store it by encoding them.
type Proof[G thimble.G1, H thimble.G2, CG, CH any, S thimble.ScalarField] struct {
	A thimble.Affine[G, CG, S]
	B thimble.Affine[H, CH, S]
	C thimble.Affine[G, CG, S]
}

func calls[G thimble.G1]() *c.Pairing {
	var layout G
	return layout.Pairing()
}

func newKey[K Key[G, H, CG, CH, S], G thimble.G1, H thimble.G2, CG, CH any, S thimble.ScalarField](
	create func(out unsafe.Pointer) error,
) (*K, error) {
	object, err := c.NewObject(calls[G]().Groth16KeyFree, create)
	if err != nil {
		return nil, err
	}
	return &K{object: object}, nil
}

// SetupSinglePartyVartime makes a key, as in SetupSinglePartyVartime[bn254.Groth16Key](ctx, system).
//
// WHOEVER RUNS THIS COULD PROVE ANYTHING, so verifiers must trust them. The trapdoor comes from crypto/rand and is
// wiped, but its timing leaks: use a machine that nobody shares.
func SetupSinglePartyVartime[K Key[G, H, CG, CH, S], G thimble.G1, H thimble.G2, CG, CH any, S thimble.ScalarField](
	ctx context.Context, system *R1CS[S], options ...thimble.Option,
) (*K, error) {
	seed := c.NewSeed()
	defer seed.Wipe()
	return newKey[K](func(out unsafe.Pointer) error {
		return system.object.Read(func(r1cs unsafe.Pointer) error {
			return calls[G]().Groth16SetupSinglePartyVartime(ctx, out, r1cs, c.At(seed), options)
		})
	})
}

// LoadZkey reads a .zkey file of snarkjs and checks its points, as in LoadZkey[bn254.Groth16Key](ctx, file).
// Anyone can forge the proofs of one that has had no contribution.
func LoadZkey[K Key[G, H, CG, CH, S], G thimble.G1, H thimble.G2, CG, CH any, S thimble.ScalarField](
	ctx context.Context, file []byte, options ...thimble.Option,
) (*K, error) {
	return newKey[K](func(out unsafe.Pointer) error {
		return calls[G]().Groth16KeyLoadZkey(ctx, out, c.Items(file), len(file), options)
	})
}

// LoadZkeyUnchecked, for a file that you trust, does not check the points that only the prover uses.
func LoadZkeyUnchecked[K Key[G, H, CG, CH, S], G thimble.G1, H thimble.G2, CG, CH any, S thimble.ScalarField](
	ctx context.Context, file []byte, options ...thimble.Option,
) (*K, error) {
	return newKey[K](func(out unsafe.Pointer) error {
		return calls[G]().Groth16KeyLoadZkeyUnchecked(ctx, out, c.Items(file), len(file), options)
	})
}

// DecodeKey reads what [Key.Encode] gives and checks its points, as in DecodeKey[bn254.Groth16Key](ctx, data).
func DecodeKey[K Key[G, H, CG, CH, S], G thimble.G1, H thimble.G2, CG, CH any, S thimble.ScalarField](
	ctx context.Context, data []byte, options ...thimble.Option,
) (*K, error) {
	return newKey[K](func(out unsafe.Pointer) error {
		return calls[G]().Groth16KeyDecode(ctx, out, c.Items(data), len(data), options)
	})
}

// DecodeKeyUnchecked, for data that you trust, does not check the points that only the prover uses.
func DecodeKeyUnchecked[K Key[G, H, CG, CH, S], G thimble.G1, H thimble.G2, CG, CH any, S thimble.ScalarField](
	ctx context.Context, data []byte, options ...thimble.Option,
) (*K, error) {
	return newKey[K](func(out unsafe.Pointer) error {
		return calls[G]().Groth16KeyDecodeUnchecked(ctx, out, c.Items(data), len(data), options)
	})
}

// Encode returns the key in thimble's own format.
func (k *Key[G, H, CG, CH, S]) Encode(ctx context.Context, options ...thimble.Option) (data []byte, err error) {
	err = k.object.Read(func(key unsafe.Pointer) error {
		data, err = c.Filled(calls[G]().Groth16KeyEncodedSize(key), func(out unsafe.Pointer, n int) error {
			return calls[G]().Groth16KeyEncode(ctx, out, n, key, options)
		})
		return err
	})
	return data, err
}

// VariableCount returns the length of a witness.
func (k *Key[G, H, CG, CH, S]) VariableCount() int {
	return k.object.Count(calls[G]().Groth16KeyVariableCount)
}

// PublicCount returns how many elements of a witness are public, not counting the 1.
func (k *Key[G, H, CG, CH, S]) PublicCount() int {
	return k.object.Count(calls[G]().Groth16KeyPublicCount)
}

// ProveVartime proves, in zero knowledge, that a witness satisfies the constraints. Its running time leaks the
// witness. One that fails gives a [ConstraintError], or just [thimble.ErrVerify] with the key of a .zkey.
func (k *Key[G, H, CG, CH, S]) ProveVartime(
	ctx context.Context, witness []thimble.Element[S], options ...thimble.Option,
) (proof Proof[G, H, CG, CH, S], err error) {
	seed := c.NewSeed()
	defer seed.Wipe()
	err = k.object.Read(func(key unsafe.Pointer) error {
		return c.LocateConstraint(func(failing unsafe.Pointer) error {
			return calls[G]().Groth16ProveVartime(ctx, c.At(&proof), failing, key, c.Items(witness), len(witness),
				c.At(seed), options)
		})
	})
	return proof, err
}

// Verifier makes the key's verifier, which outlasts it.
func (k *Key[G, H, CG, CH, S]) Verifier() (*Verifier[G, H, CG, CH, S], error) {
	return newVerifier[G, H, CG, CH, S](func(out unsafe.Pointer) error {
		return k.object.Read(func(key unsafe.Pointer) error { return calls[G]().Groth16VerifierFromKey(out, key) })
	})
}

// Close frees the key.
func (k *Key[G, H, CG, CH, S]) Close() error { return k.object.Close() }
