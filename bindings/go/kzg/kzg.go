// Package kzg has KZG polynomial commitments on every pairing curve, whose package names a [Setup] as KZG.
//
// A polynomial is its coefficients, lowest first. Commitments bind, and do not hide. A verifier checks its points,
// and returns nil only if the claim holds; a false one gives [thimble.ErrVerify].
package kzg

import (
	"context"
	"runtime"
	"unsafe"

	"thimble.invalid/thimble/bindings/go/internal/c"
	"thimble.invalid/thimble/bindings/go/thimble"
)

// A Setup is the points [tau^i]G of G1, and H and [tau]H of G2.
type Setup[G thimble.G1, C any, S thimble.Field] struct {
	_      [0]*Setup[G, C, S] // no conversion from another handle
	object *c.Object
}

func calls[G thimble.G1]() *c.Pairing {
	var layout G
	return layout.Pairing()
}

func newSetup[G thimble.G1, C any, S thimble.Field](create func(out unsafe.Pointer) error) (*Setup[G, C, S], error) {
	object, err := c.NewObject(calls[G]().KzgFree, create)
	if err != nil {
		return nil, err
	}
	return &Setup[G, C, S]{object: object}, nil
}

// New copies a setup, and checks that its points are the powers of one tau. One point of G1 serves a verifier.
func New[G thimble.G1, H thimble.G2, C, CH any, S thimble.Field](
	ctx context.Context, g1 []thimble.Affine[G, C, S], g2 [2]thimble.Affine[H, CH, S], options ...thimble.Option,
) (*Setup[G, C, S], error) {
	return newSetup[G, C, S](func(out unsafe.Pointer) error {
		return calls[G]().KzgNew(ctx, out, c.Items(g1), len(g1), c.At(&g2), options)
	})
}

// NewUnchecked is New for points that were checked before.
func NewUnchecked[G thimble.G1, H thimble.G2, C, CH any, S thimble.Field](
	ctx context.Context, g1 []thimble.Affine[G, C, S], g2 [2]thimble.Affine[H, CH, S], options ...thimble.Option,
) (*Setup[G, C, S], error) {
	return newSetup[G, C, S](func(out unsafe.Pointer) error {
		return calls[G]().KzgNewUnchecked(ctx, out, c.Items(g1), len(g1), c.At(&g2), options)
	})
}

// LoadPtau reads and checks the first n powers in a .ptau file of snarkjs, or all of them for 0, as in
// LoadPtau[bn254.G1Affine](ctx, file, 0).
func LoadPtau[A thimble.Affine[G, C, S], G thimble.G1, C any, S thimble.Field](
	ctx context.Context, file []byte, n int, options ...thimble.Option,
) (*Setup[G, C, S], error) {
	if err := c.NotNegative(n); err != nil {
		return nil, err
	}
	return newSetup[G, C, S](func(out unsafe.Pointer) error {
		return calls[G]().KzgLoadPtau(ctx, out, c.Items(file), len(file), n, options)
	})
}

// NewInsecureVartime makes n powers of a given tau, as in NewInsecureVartime[bn254.G1Affine](ctx, &tau, n).
// It is FOR TESTS ONLY: whoever knows tau can prove anything.
func NewInsecureVartime[A thimble.Affine[G, C, S], G thimble.G1, C any, S thimble.Field](
	ctx context.Context, tau *thimble.Element[S], n int, options ...thimble.Option,
) (*Setup[G, C, S], error) {
	if err := c.NotNegative(n); err != nil {
		return nil, err
	}
	return newSetup[G, C, S](func(out unsafe.Pointer) error {
		return calls[G]().KzgNewInsecureVartime(ctx, out, c.At(tau), n, options)
	})
}

// Capacity returns the most coefficients that the setup can commit to.
func (s *Setup[G, C, S]) Capacity() int { return s.object.Count(calls[G]().KzgCapacity) }

// CommitVartime commits to a polynomial.
func (s *Setup[G, C, S]) CommitVartime(
	ctx context.Context, f []thimble.Element[S], options ...thimble.Option,
) (commitment thimble.Affine[G, C, S], err error) {
	err = s.object.Read(func(setup unsafe.Pointer) error {
		return calls[G]().KzgCommitVartime(ctx, c.At(&commitment), setup, c.Items(f), len(f), options)
	})
	return commitment, err
}

// OpenVartime evaluates a polynomial at z, and proves the value.
func (s *Setup[G, C, S]) OpenVartime(
	ctx context.Context, f []thimble.Element[S], z *thimble.Element[S], options ...thimble.Option,
) (value thimble.Element[S], proof thimble.Affine[G, C, S], err error) {
	err = s.object.Read(func(setup unsafe.Pointer) error {
		return calls[G]().KzgOpenVartime(ctx, c.At(&proof), c.At(&value), setup, c.Items(f), len(f), c.At(z), options)
	})
	return value, proof, err
}

// Verify checks that the committed polynomial has this value at z.
func (s *Setup[G, C, S]) Verify(
	commitment *thimble.Affine[G, C, S], z, value *thimble.Element[S], proof *thimble.Affine[G, C, S],
) error {
	return s.object.Read(func(setup unsafe.Pointer) error {
		return calls[G]().KzgVerify(setup, c.At(commitment), c.At(z), c.At(value), c.At(proof))
	})
}

// BatchOpenVartime evaluates polynomials at one z, and proves all the values with one point.
func (s *Setup[G, C, S]) BatchOpenVartime(
	ctx context.Context, polynomials [][]thimble.Element[S], commitments []thimble.Affine[G, C, S],
	z *thimble.Element[S], options ...thimble.Option,
) (values []thimble.Element[S], proof thimble.Affine[G, C, S], err error) {
	if err := c.SameLengths(len(polynomials), len(commitments)); err != nil {
		return nil, proof, err
	}
	var pinner runtime.Pinner
	defer pinner.Unpin()
	rows, lengths := c.Rows(&pinner, polynomials)
	values = make([]thimble.Element[S], len(polynomials))
	err = s.object.Read(func(setup unsafe.Pointer) error {
		return calls[G]().KzgBatchOpenVartime(ctx, c.At(&proof), c.Items(values), setup, rows, lengths,
			c.Items(commitments), len(values), c.At(z), options)
	})
	if err != nil {
		return nil, proof, err
	}
	return values, proof, nil
}

// BatchVerify checks a proof of BatchOpenVartime.
func (s *Setup[G, C, S]) BatchVerify(
	ctx context.Context, commitments []thimble.Affine[G, C, S], z *thimble.Element[S], values []thimble.Element[S],
	proof *thimble.Affine[G, C, S], options ...thimble.Option,
) error {
	if err := c.SameLengths(len(commitments), len(values)); err != nil {
		return err
	}
	return s.object.Read(func(setup unsafe.Pointer) error {
		return calls[G]().KzgBatchVerify(ctx, setup, c.Items(commitments), c.At(z), c.Items(values), len(values),
			c.At(proof), options)
	})
}

// VerifyMany checks separate proofs of OpenVartime, each with its own z, for the price of one pairing check.
func (s *Setup[G, C, S]) VerifyMany(
	ctx context.Context, commitments []thimble.Affine[G, C, S], zs, values []thimble.Element[S],
	proofs []thimble.Affine[G, C, S], options ...thimble.Option,
) error {
	if err := c.SameLengths(len(commitments), len(zs), len(values), len(proofs)); err != nil {
		return err
	}
	return s.object.Read(func(setup unsafe.Pointer) error {
		return calls[G]().KzgVerifyMany(ctx, setup, c.Items(commitments), c.Items(zs), c.Items(values),
			c.Items(proofs), len(proofs), c.At(c.NewSeed()), options)
	})
}

// Close frees the setup.
func (s *Setup[G, C, S]) Close() error { return s.object.Close() }
