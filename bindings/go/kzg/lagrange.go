package kzg

import (
	"context"
	"unsafe"

	"thimble.invalid/thimble/bindings/go/internal/c"
	"thimble.invalid/thimble/bindings/go/thimble"
)

// A Lagrange basis serves polynomials that are given by their values at the powers of a root of unity.
type Lagrange[G thimble.G1, C any, S thimble.Field] struct {
	_      [0]*Lagrange[G, C, S] // no conversion from another handle
	object *c.Object
}

// NewLagrange computes the basis for n values, a power of two, that will be listed in the given order. root has
// order n, or is nil for [thimble.RootOfUnity]. The basis keeps no hold of the setup.
func (s *Setup[G, C, S]) NewLagrange(
	ctx context.Context, n int, root *thimble.Element[S], order thimble.Order, options ...thimble.Option,
) (*Lagrange[G, C, S], error) {
	logN, err := c.Log2(n)
	if err != nil {
		return nil, err
	}
	object, err := c.NewObject(calls[G]().KzgLagrangeFree, func(out unsafe.Pointer) error {
		return s.object.Read(func(setup unsafe.Pointer) error {
			return calls[G]().KzgLagrangeNew(ctx, out, setup, logN, unsafe.Pointer(root), int32(order), options)
		})
	})
	if err != nil {
		return nil, err
	}
	return &Lagrange[G, C, S]{object: object}, nil
}

// CommitVartime is [Setup.CommitVartime] for the polynomial that has these values.
func (l *Lagrange[G, C, S]) CommitVartime(
	ctx context.Context, values []thimble.Element[S], options ...thimble.Option,
) (commitment thimble.Affine[G, C, S], err error) {
	err = l.object.Read(func(basis unsafe.Pointer) error {
		return calls[G]().KzgLagrangeCommitVartime(ctx, c.At(&commitment), basis, c.Items(values), len(values), options)
	})
	return commitment, err
}

// OpenVartime is [Setup.OpenVartime] for the polynomial that has these values.
func (l *Lagrange[G, C, S]) OpenVartime(
	ctx context.Context, values []thimble.Element[S], z *thimble.Element[S], options ...thimble.Option,
) (value thimble.Element[S], proof thimble.Affine[G, C, S], err error) {
	err = l.object.Read(func(basis unsafe.Pointer) error {
		return calls[G]().KzgLagrangeOpenVartime(ctx, c.At(&proof), c.At(&value), basis, c.Items(values),
			len(values), c.At(z), options)
	})
	return value, proof, err
}

// Close frees the basis.
func (l *Lagrange[G, C, S]) Close() error { return l.object.Close() }
