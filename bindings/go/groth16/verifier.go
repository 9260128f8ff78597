package groth16

import (
	"context"
	"slices"
	"unsafe"

	"thimble.invalid/thimble/bindings/go/internal/c"
	"thimble.invalid/thimble/bindings/go/thimble"
)

// A VerifyingKey is the points that a [Verifier] is made from.
type VerifyingKey[G thimble.G1, H thimble.G2, CG, CH any, S thimble.ScalarField] struct {
	Alpha              thimble.Affine[G, CG, S]
	Beta, Gamma, Delta thimble.Affine[H, CH, S]
	InputPoints        []thimble.Affine[G, CG, S] // for the 1, and then for each public input: snarkjs's "IC"
}

// A Verifier is a verifying key, prepared for many proofs. It checks the points of each, and returns nil only if the
// proof holds; a false one gives [thimble.ErrVerify].
type Verifier[G thimble.G1, H thimble.G2, CG, CH any, S thimble.ScalarField] struct {
	_      [0]*Verifier[G, H, CG, CH, S] // no conversion from another handle
	object *c.Object
}

func newVerifier[G thimble.G1, H thimble.G2, CG, CH any, S thimble.ScalarField](
	create func(out unsafe.Pointer) error,
) (*Verifier[G, H, CG, CH, S], error) {
	object, err := c.NewObject(calls[G]().Groth16VerifierFree, create)
	if err != nil {
		return nil, err
	}
	return &Verifier[G, H, CG, CH, S]{object: object}, nil
}

// NewVerifier checks the points of a verifying key, and copies them.
func NewVerifier[G thimble.G1, H thimble.G2, CG, CH any, S thimble.ScalarField](
	ctx context.Context, key *VerifyingKey[G, H, CG, CH, S], options ...thimble.Option,
) (*Verifier[G, H, CG, CH, S], error) {
	return newVerifier[G, H, CG, CH, S](func(out unsafe.Pointer) error {
		return calls[G]().Groth16VerifierNew(ctx, out, c.At(&key.Alpha), c.At(&key.Beta), c.At(&key.Gamma),
			c.At(&key.Delta), c.Items(key.InputPoints), len(key.InputPoints), options)
	})
}

// VerifyingKey returns what NewVerifier takes.
func (v *Verifier[G, H, CG, CH, S]) VerifyingKey() (*VerifyingKey[G, H, CG, CH, S], error) {
	key := new(VerifyingKey[G, H, CG, CH, S])
	err := v.object.Read(func(verifier unsafe.Pointer) error {
		key.InputPoints = make([]thimble.Affine[G, CG, S], 1+calls[G]().Groth16VerifierPublicCount(verifier))
		return calls[G]().Groth16VerifierPoints(c.At(&key.Alpha), c.At(&key.Beta), c.At(&key.Gamma), c.At(&key.Delta),
			c.Items(key.InputPoints), len(key.InputPoints), verifier)
	})
	if err != nil {
		return nil, err
	}
	return key, nil
}

// PublicCount returns the number of public inputs.
func (v *Verifier[G, H, CG, CH, S]) PublicCount() int {
	return v.object.Count(calls[G]().Groth16VerifierPublicCount)
}

// Verify checks a proof for these public inputs, which leave out the 1.
func (v *Verifier[G, H, CG, CH, S]) Verify(
	ctx context.Context, inputs []thimble.Element[S], proof *Proof[G, H, CG, CH, S], options ...thimble.Option,
) error {
	return v.object.Read(func(verifier unsafe.Pointer) error {
		return calls[G]().Groth16Verify(ctx, verifier, c.Items(inputs), len(inputs), c.At(proof), options)
	})
}

// VerifyMany checks each of the proofs for its own inputs, at about one Miller loop each.
func (v *Verifier[G, H, CG, CH, S]) VerifyMany(
	ctx context.Context, inputs [][]thimble.Element[S], proofs []Proof[G, H, CG, CH, S], options ...thimble.Option,
) error {
	if err := c.SameLengths(len(inputs), len(proofs)); err != nil {
		return err
	}
	return v.object.Read(func(verifier unsafe.Pointer) error {
		n := calls[G]().Groth16VerifierPublicCount(verifier)
		for _, row := range inputs {
			if err := c.SameLengths(n, len(row)); err != nil {
				return err
			}
		}
		return calls[G]().Groth16VerifyMany(ctx, verifier, c.Items(slices.Concat(inputs...)), n, c.Items(proofs),
			len(proofs), c.At(c.NewSeed()), options)
	})
}

// Close frees the verifier.
func (v *Verifier[G, H, CG, CH, S]) Close() error { return v.object.Close() }
