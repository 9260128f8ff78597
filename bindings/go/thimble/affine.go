package thimble

import (
	"context"
	"unsafe"

	"thimble.invalid/thimble/bindings/go/internal/c"
)

// An Affine is a point for storing, encoding, MSMs and pairings, laid out as gnark-crypto's is. G is its group, C
// the type of a coordinate and S the field of scalars.
//
// The identity is the zero value on a Weierstrass curve. On an Edwards curve it is (0, 1), and the zero value is no
// point. Multiplications and pairings need points of the subgroup and do not check for them, so an untrusted point
// must come through Decode, SetCoordinates, [DecodePoints] or [CheckPoints].
type Affine[G Group, C any, S Field] struct{ X, Y C }

// SetGenerator sets p to the standard generator.
func (p *Affine[G, C, S]) SetGenerator() *Affine[G, C, S] {
	group[G]().GroupGenerator(c.At(p))
	return p
}

// SetPoint sets p to q. [ToAffine] is faster for many.
func (p *Affine[G, C, S]) SetPoint(q *Point[G, C, S]) *Affine[G, C, S] {
	group[G]().GroupToAffine(c.At(p), q.in())
	return p
}

// SetCoordinates sets p to (x, y), and checks that it lies in the subgroup.
func (p *Affine[G, C, S]) SetCoordinates(x, y *C) error {
	given := [2]C{*x, *y} // which may be parts of p
	return group[G]().GroupFromCoordinates(c.At(p), c.At(&given[0]), c.At(&given[1]))
}

// IsOnCurve reports whether the coordinates satisfy the curve's equation, or are the identity's.
func (p *Affine[G, C, S]) IsOnCurve() bool { return group[G]().GroupIsOnCurve(c.At(p)) }

// IsInSubgroup reports whether p is on the curve and in the subgroup of prime order.
func (p *Affine[G, C, S]) IsInSubgroup() bool { return group[G]().GroupInSubgroup(c.At(p)) }

// Decode reads untrusted bytes, and checks their length, form, curve equation and subgroup.
func (p *Affine[G, C, S]) Decode(data []byte, encoding Encoding) error {
	return group[G]().GroupDecode(c.At(p), c.Items(data), len(data), int32(encoding))
}

// DecodeUnchecked omits only the check of the subgroup.
func (p *Affine[G, C, S]) DecodeUnchecked(data []byte, encoding Encoding) error {
	return group[G]().GroupDecodeUnchecked(c.At(p), c.Items(data), len(data), int32(encoding))
}

// Encode returns the bytes of any point of the curve.
func (p *Affine[G, C, S]) Encode(encoding Encoding) ([]byte, error) {
	return c.Filled(group[G]().GroupEncodedSize(c.At(p), int32(encoding)), func(out unsafe.Pointer, n int) error {
		return group[G]().GroupEncode(out, n, c.At(p), int32(encoding))
	})
}

// MarshalBinary is Encode, [Compressed].
func (p Affine[G, C, S]) MarshalBinary() ([]byte, error) { return p.Encode(Compressed) }

// UnmarshalBinary is Decode, [Compressed].
func (p *Affine[G, C, S]) UnmarshalBinary(data []byte) error { return p.Decode(data, Compressed) }

// MarshalText is MarshalBinary in hexadecimal, for JSON and the like.
func (p Affine[G, C, S]) MarshalText() ([]byte, error) { return c.ToText(p) }

// UnmarshalText reads that, with the same checks.
func (p *Affine[G, C, S]) UnmarshalText(text []byte) error { return c.FromText(p, text) }

// ToAffine returns the points in affine form, and shares the inversions between them.
func ToAffine[G Group, C any, S Field](points []Point[G, C, S]) []Affine[G, C, S] {
	out := make([]Affine[G, C, S], len(points))
	group[G]().GroupToAffineArray(c.Items(out), c.Points(group[G](), points), len(points))
	return out
}

// A SubgroupCheck is how many points are checked for the subgroup.
type SubgroupCheck int

const (
	ExactCheck      SubgroupCheck = iota
	RandomizedCheck               // faster for many points; it misses a bad one with probability at most 2^-128
	NoCheck                       // only for bytes that have passed a check before
)

// DecodePoints reads encodings that lie end to end, as in DecodePoints[bn254.G1Affine](...). A bad one gives a
// [PointError].
func DecodePoints[A Affine[G, C, S], G Group, C any, S Field](
	ctx context.Context, data []byte, encoding Encoding, check SubgroupCheck, options ...Option,
) ([]A, error) {
	calls, in, form := group[G](), c.Items(data), int32(encoding)
	return c.Decoded[A](data, calls.GroupEncodedSize(nil, form), func(out, firstBad unsafe.Pointer, n int) error {
		switch check {
		case ExactCheck:
			return calls.GroupDecodeArray(ctx, out, firstBad, n, in, len(data), form, options)
		case RandomizedCheck:
			return calls.GroupDecodeArraySeeded(ctx, out, firstBad, n, in, len(data), form, c.At(c.NewSeed()), options)
		case NoCheck:
			return calls.GroupDecodeArrayUnchecked(ctx, out, firstBad, n, in, len(data), form, options)
		}
		return ErrArgument
	})
}

// CheckPoints returns a [PointError] unless all the points lie in the subgroup. [NoCheck] is [ErrArgument].
func CheckPoints[G Group, C any, S Field](
	ctx context.Context, points []Affine[G, C, S], check SubgroupCheck, options ...Option,
) error {
	calls, n := group[G](), len(points)
	return c.Locate(n, func(firstBad unsafe.Pointer) error {
		switch check {
		case ExactCheck:
			return calls.GroupCheckArray(ctx, firstBad, c.Items(points), n, options)
		case RandomizedCheck:
			return calls.GroupCheckArraySeeded(ctx, firstBad, c.Items(points), n, c.At(c.NewSeed()), options)
		}
		return ErrArgument
	})
}
