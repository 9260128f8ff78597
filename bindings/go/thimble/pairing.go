package thimble

import (
	"context"
	"unsafe"

	"thimble.invalid/thimble/bindings/go/internal/c"
)

// PairingCheck returns nil if the product of e(p[i], q[i]) is 1, and otherwise [ErrVerify].
func PairingCheck[P G1, Q G2, CP, CQ any, S Field](
	ctx context.Context, p []Affine[P, CP, S], q []Affine[Q, CQ, S], options ...Option,
) error {
	if err := c.SameLengths(len(p), len(q)); err != nil {
		return err
	}
	return pairing[P]().PairingCheck(ctx, c.Items(p), c.Items(q), len(p), options)
}

// A GT is the value of a pairing of the affine points P and Q. T and M are layouts, and S is the field of scalars.
//
// The zero value is no element: it equals nothing, not even itself, and every product with it is the same.
type GT[T Pairing, M, P, Q any, S Field] struct {
	_ [0]func() // no ==
	//lint:ignore U1000 C uses it
	opaque T
}

// Pair sets z to e(p, q), or to the zero value if either point failed to decode.
func (z *GT[T, M, P, Q, S]) Pair(p *P, q *Q) *GT[T, M, P, Q, S] {
	pairing[T]().Pairing(c.At(z), c.At(p), c.At(q))
	return z
}

// PairProduct sets z to the product of e(p[i], q[i]).
func (z *GT[T, M, P, Q, S]) PairProduct(ctx context.Context, p []P, q []Q, options ...Option) error {
	if err := c.SameLengths(len(p), len(q)); err != nil {
		return err
	}
	return pairing[T]().PairingProduct(ctx, c.At(z), c.Items(p), c.Items(q), len(p), options)
}

// FinalExp sets z to the pairing that m stands for.
func (z *GT[T, M, P, Q, S]) FinalExp(m *Miller[T, M, P, Q]) *GT[T, M, P, Q, S] {
	pairing[T]().MillerFinalExp(c.At(z), c.At(m))
	return z
}

// SetIdentity sets z to 1.
func (z *GT[T, M, P, Q, S]) SetIdentity() *GT[T, M, P, Q, S] {
	pairing[T]().GtIdentity(c.At(z))
	return z
}

// IsIdentity reports whether z is 1.
func (z *GT[T, M, P, Q, S]) IsIdentity() bool { return pairing[T]().GtIsIdentity(c.At(z)) }

// Equal reports whether z is x.
func (z *GT[T, M, P, Q, S]) Equal(x *GT[T, M, P, Q, S]) bool {
	return pairing[T]().GtEqual(c.At(z), c.At(x))
}

// Mul sets z to x y.
func (z *GT[T, M, P, Q, S]) Mul(x, y *GT[T, M, P, Q, S]) *GT[T, M, P, Q, S] {
	pairing[T]().GtMul(c.At(z), c.At(x), c.At(y))
	return z
}

// Inverse sets z to 1/x.
func (z *GT[T, M, P, Q, S]) Inverse(x *GT[T, M, P, Q, S]) *GT[T, M, P, Q, S] {
	pairing[T]().GtInv(c.At(z), c.At(x))
	return z
}

// Exp sets z to x^k.
func (z *GT[T, M, P, Q, S]) Exp(x *GT[T, M, P, Q, S], k *Element[S]) *GT[T, M, P, Q, S] {
	pairing[T]().GtPow(c.At(z), c.At(x), c.At(k))
	return z
}

// Encode returns gnark-crypto's bytes if [Uncompressed], or half as many if [Compressed].
func (z *GT[T, M, P, Q, S]) Encode(encoding Encoding) ([]byte, error) {
	return c.Filled(pairing[T]().GtEncodedSize(int32(encoding)), func(out unsafe.Pointer, n int) error {
		return pairing[T]().GtEncode(out, n, c.At(z), int32(encoding))
	})
}

// Decode reads untrusted bytes, and checks that they are an element of GT.
func (z *GT[T, M, P, Q, S]) Decode(data []byte, encoding Encoding) error {
	return pairing[T]().GtDecode(c.At(z), c.Items(data), len(data), int32(encoding))
}

// MarshalBinary is Encode, [Compressed].
func (z GT[T, M, P, Q, S]) MarshalBinary() ([]byte, error) { return z.Encode(Compressed) }

// UnmarshalBinary is Decode, [Compressed].
func (z *GT[T, M, P, Q, S]) UnmarshalBinary(data []byte) error { return z.Decode(data, Compressed) }

// MarshalText is MarshalBinary in hexadecimal, for JSON and the like.
func (z GT[T, M, P, Q, S]) MarshalText() ([]byte, error) { return c.ToText(z) }

// UnmarshalText reads that, with the same checks.
func (z *GT[T, M, P, Q, S]) UnmarshalText(text []byte) error { return c.FromText(z, text) }

// A Miller is a pairing before [GT.FinalExp], which several can share. The zero value leads to that of GT.
type Miller[T Pairing, M, P, Q any] struct {
	_ [0]func() // no ==
	//lint:ignore U1000 C uses it
	opaque M
}

// Loop sets m to the product of the Miller loops of p[i] and q[i].
func (m *Miller[T, M, P, Q]) Loop(ctx context.Context, p []P, q []Q, options ...Option) error {
	if err := c.SameLengths(len(p), len(q)); err != nil {
		return err
	}
	return pairing[T]().MillerLoop(ctx, c.At(m), c.Items(p), c.Items(q), len(p), options)
}

// LoopLines is Loop on prepared points.
func (m *Miller[T, M, P, Q]) LoopLines(ctx context.Context, p []P, q []*Lines[Q], options ...Option) error {
	if err := c.SameLengths(len(p), len(q)); err != nil {
		return err
	}
	addresses := make([]unsafe.Pointer, len(q))
	for i, lines := range q {
		var err error
		if addresses[i], err = lines.object.Hold(); err != nil {
			return err
		}
		defer lines.object.Drop()
	}
	return pairing[T]().MillerLoopLines(ctx, c.At(m), c.Items(p), c.Items(addresses), len(p), options)
}

// Mul sets m to x y.
func (m *Miller[T, M, P, Q]) Mul(x, y *Miller[T, M, P, Q]) *Miller[T, M, P, Q] {
	pairing[T]().MillerMul(c.At(m), c.At(x), c.At(y))
	return m
}

// Lines are a point of G2, prepared for many Miller loops.
type Lines[Q any] struct {
	_      [0]*Lines[Q] // no conversion from another handle
	object *c.Object
}

// NewLines prepares a public point.
func NewLines[G G2, C any, S Field](q *Affine[G, C, S]) (*Lines[Affine[G, C, S]], error) {
	object, err := c.NewObject(group[G]().GroupLinesFree, func(out unsafe.Pointer) error {
		return group[G]().GroupLinesNew(out, c.At(q))
	})
	if err != nil {
		return nil, err
	}
	return &Lines[Affine[G, C, S]]{object: object}, nil
}

// Close frees the lines.
func (l *Lines[Q]) Close() error { return l.object.Close() }
