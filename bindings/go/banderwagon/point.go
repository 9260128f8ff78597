package banderwagon

import (
	"context"
	"unsafe"

	"thimble.invalid/thimble/bindings/go/internal/c"
	tables "thimble.invalid/thimble/bindings/go/internal/c/bandersnatch"
	"thimble.invalid/thimble/bindings/go/thimble"
)

// A Point is an element for computing with. The zero value is the identity. Compare with Equal.
type Point struct {
	_ [0]func() // no ==
	//lint:ignore U1000 C uses it
	opaque tables.Point
}

// in is the address of p as an operand.
func (p *Point) in() unsafe.Pointer { return c.Point(group, p) }

// SetAffine sets p to q.
func (p *Point) SetAffine(q *PointAffine) *Point {
	group.GroupFromAffine(c.At(p), c.At(q))
	return p
}

// Affine returns p in affine form, in which equal elements have equal coordinates.
func (p *Point) Affine() (q PointAffine) {
	group.GroupToAffine(c.At(&q), p.in())
	return q
}

// ToAffine does the same for many, and shares the inversions between them.
func ToAffine(points []Point) []PointAffine {
	out := make([]PointAffine, len(points))
	group.GroupToAffineArray(c.Items(out), c.Points(group, points), len(points))
	return out
}

// MapToScalar returns x/y modulo r: the value that a Verkle node commits to for its child.
func (p *Point) MapToScalar() (k Fr) {
	group.GroupMapToScalar(c.At(&k), p.in())
	return k
}

// MapToScalars does the same for many, with one inversion.
func MapToScalars(points []Point) []Fr {
	out := make([]Fr, len(points))
	group.GroupMapToScalarArray(c.Items(out), c.Points(group, points), len(points))
	return out
}

// IsIdentity reports whether p is the identity.
func (p *Point) IsIdentity() bool { return group.GroupIsIdentity(p.in()) }

// Equal reports whether p and q are the same element.
func (p *Point) Equal(q *Point) bool { return group.GroupEqual(p.in(), q.in()) }

// Add sets p to a + b.
func (p *Point) Add(a, b *Point) *Point {
	group.GroupAdd(c.At(p), a.in(), b.in())
	return p
}

// Sub sets p to a - b.
func (p *Point) Sub(a, b *Point) *Point {
	group.GroupSub(c.At(p), a.in(), b.in())
	return p
}

// Neg sets p to -q.
func (p *Point) Neg(q *Point) *Point {
	group.GroupNeg(c.At(p), q.in())
	return p
}

// Double sets p to q + q.
func (p *Point) Double(q *Point) *Point {
	group.GroupDouble(c.At(p), q.in())
	return p
}

// Mul sets p to [k]q.
func (p *Point) Mul(q *Point, k *Fr) *Point {
	group.GroupMul(c.At(p), q.in(), c.At(k))
	return p
}

// MulVartime is a faster Mul that leaks its operands.
func (p *Point) MulVartime(q *Point, k *Fr) *Point {
	group.GroupMulVartime(c.At(p), q.in(), c.At(k))
	return p
}

// MulGenerator sets p to [k] times the generator.
func (p *Point) MulGenerator(k *Fr) *Point {
	group.GroupMulGenerator(c.At(p), c.At(k))
	return p
}

// MSM sets p to the sum of [scalars[i]]points[i], in constant time.
func (p *Point) MSM(ctx context.Context, points []PointAffine, scalars []Fr, options ...thimble.Option) error {
	return c.Sum(ctx, group.GroupMsm, p, points, scalars, options)
}

// MSMVartime is far faster than MSM for many points, and leaks its scalars.
func (p *Point) MSMVartime(ctx context.Context, points []PointAffine, scalars []Fr, options ...thimble.Option) error {
	return c.Sum(ctx, group.GroupMsmVartime, p, points, scalars, options)
}
