package thimble

import (
	"context"
	"unsafe"

	"thimble.invalid/thimble/bindings/go/internal/c"
)

// An Order is how a polynomial's values at 2^k points are listed.
type Order int32

const (
	NaturalOrder     Order = iota // the value at point i has index i
	BitReversedOrder              // its index has the k bits of i in reverse
)

// RootOfUnity returns the root of order n that [FFT] uses, as in RootOfUnity[bn254.Fr](1024).
func RootOfUnity[E Element[F], F FFTField](n int) (root E, err error) {
	logN, err := c.Log2(n)
	if err == nil {
		err = field[F]().FieldRootOfUnity(c.At(&root), logN)
	}
	return root, err
}

// FFT turns the coefficients of f into f(1), f(w), f(w^2), ... in place. Their number must be a power of two.
func FFT[F FFTField](ctx context.Context, values []Element[F], options ...Option) error {
	logN, err := c.Log2(len(values))
	if err != nil {
		return err
	}
	return field[F]().FieldFft(ctx, c.Items(values), logN, options)
}

// InverseFFT turns them back.
func InverseFFT[F FFTField](ctx context.Context, values []Element[F], options ...Option) error {
	logN, err := c.Log2(len(values))
	if err != nil {
		return err
	}
	return field[F]().FieldIfft(ctx, c.Items(values), logN, options)
}

// FFTPointsVartime is [FFT] on points of G1. root has their number as its order, or is nil for [RootOfUnity].
func FFTPointsVartime[G G1, C any, S Field](
	ctx context.Context, points []Affine[G, C, S], root *Element[S], options ...Option,
) error {
	logN, err := c.Log2(len(points))
	if err != nil {
		return err
	}
	return group[G]().GroupFftVartime(ctx, c.Items(points), logN, unsafe.Pointer(root), options)
}

// InverseFFTPointsVartime is its inverse, which turns the powers of a KZG setup into its Lagrange basis.
func InverseFFTPointsVartime[G G1, C any, S Field](
	ctx context.Context, points []Affine[G, C, S], root *Element[S], options ...Option,
) error {
	logN, err := c.Log2(len(points))
	if err != nil {
		return err
	}
	return group[G]().GroupIfftVartime(ctx, c.Items(points), logN, unsafe.Pointer(root), options)
}

// A Domain is the points shift root^i, prepared for many transforms.
type Domain[F FFTField] struct {
	_      [0]*Domain[F] // no conversion from another handle
	object *c.Object
	n      int
}

// NewDomain makes a domain of n points, as in NewDomain[bn254.Fr](1024, nil, nil). root has order n, or is nil for
// [RootOfUnity]. shift is not zero, or is nil for 1.
func NewDomain[E Element[F], F FFTField](n int, root, shift *E) (*Domain[F], error) {
	logN, err := c.Log2(n)
	if err != nil {
		return nil, err
	}
	object, err := c.NewObject(field[F]().FieldDomainFree, func(out unsafe.Pointer) error {
		return field[F]().FieldDomainNew(out, logN, unsafe.Pointer(root), unsafe.Pointer(shift))
	})
	if err != nil {
		return nil, err
	}
	return &Domain[F]{object: object, n: n}, nil
}

// Len returns the number of points.
func (d *Domain[F]) Len() int { return d.n }

// FFT turns Len coefficients into the values at the domain's points, which it lists in the given order.
func (d *Domain[F]) FFT(ctx context.Context, values []Element[F], order Order, options ...Option) error {
	return d.transform(values, func(domain unsafe.Pointer) error {
		return field[F]().FieldDomainFft(ctx, c.Items(values), domain, int32(order), options)
	})
}

// InverseFFT turns values that are in the given order back.
func (d *Domain[F]) InverseFFT(ctx context.Context, values []Element[F], order Order, options ...Option) error {
	return d.transform(values, func(domain unsafe.Pointer) error {
		return field[F]().FieldDomainIfft(ctx, c.Items(values), domain, int32(order), options)
	})
}

func (d *Domain[F]) transform(values []Element[F], call func(domain unsafe.Pointer) error) error {
	if err := c.SameLengths(d.n, len(values)); err != nil {
		return err
	}
	return d.object.Read(call)
}

// Close frees the domain.
func (d *Domain[F]) Close() error { return d.object.Close() }
