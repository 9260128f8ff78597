package thimble

import (
	"cmp"
	"context"
	"runtime"
	"unsafe"

	"thimble.invalid/thimble/bindings/go/internal/c"
)

// MSM sets p to the sum of [scalars[i]]points[i], in constant time.
func (p *Point[G, C, S]) MSM(
	ctx context.Context, points []Affine[G, C, S], scalars []Element[S], options ...Option,
) error {
	return c.Sum(ctx, group[G]().GroupMsm, p, points, scalars, options)
}

// MSMVartime is far faster than MSM for many points, and leaks its scalars.
func (p *Point[G, C, S]) MSMVartime(
	ctx context.Context, points []Affine[G, C, S], scalars []Element[S], options ...Option,
) error {
	return c.Sum(ctx, group[G]().GroupMsmVartime, p, points, scalars, options)
}

// MSMStridedVartime is MSMVartime on terms that lie in bytes.
func (p *Point[G, C, S]) MSMStridedVartime(ctx context.Context, terms Strided, options ...Option) error {
	if err := terms.check(2*c.Size[C](), c.Size[S]()); err != nil {
		return err
	}
	return group[G]().GroupMsmStridedVartime(ctx, c.At(p), c.Items(terms.Points), terms.PointStride,
		c.Items(terms.Scalars), terms.ScalarStride, int32(terms.ScalarForm), terms.Count, options)
}

// MulEachVartime sets each out[i] to [scalars[i]]points[i]. out may be points.
func MulEachVartime[G Group, C any, S Field](
	ctx context.Context, out, points []Affine[G, C, S], scalars []Element[S], options ...Option,
) error {
	if err := cmp.Or(c.Elementwise(out, points), c.SameLengths(len(out), len(scalars))); err != nil {
		return err
	}
	return group[G]().GroupMulArrayVartime(ctx, c.Items(out), c.Items(points), c.Items(scalars), len(out), options)
}

// MulFixedVartime returns each [scalars[i]]base.
func MulFixedVartime[G Group, C any, S Field](
	ctx context.Context, base *Affine[G, C, S], scalars []Element[S], options ...Option,
) ([]Affine[G, C, S], error) {
	out := make([]Affine[G, C, S], len(scalars))
	err := group[G]().GroupMulFixedArrayVartime(ctx, c.Items(out), c.At(base), c.Items(scalars), len(out), options)
	if err != nil {
		return nil, err
	}
	return out, nil
}

// A BasesForm is how [Bases] store their points. Results do not depend on it.
type BasesForm int32

const (
	DefaultBases BasesForm = iota // the fastest for the group
	AffineBases
	EdwardsBases // in G1 of bls12_377, bls12_379 and bls24_315
)

// Bases are points prepared for many MSMs.
type Bases[G Group, C any, S Field] struct {
	_      [0]*Bases[G, C, S] // no conversion from another handle
	object *c.Object
}

// NewBases copies public points.
func NewBases[G Group, C any, S Field](
	ctx context.Context, points []Affine[G, C, S], form BasesForm, options ...Option,
) (*Bases[G, C, S], error) {
	object, err := c.NewObject(group[G]().GroupBasesFree, func(out unsafe.Pointer) error {
		return group[G]().GroupBasesNew(ctx, out, c.Items(points), len(points), int32(form), options)
	})
	if err != nil {
		return nil, err
	}
	return &Bases[G, C, S]{object: object}, nil
}

// Precompute makes the MSMs faster with a table of at most tableBytes. Other calls wait for it.
func (b *Bases[G, C, S]) Precompute(ctx context.Context, tableBytes int, options ...Option) error {
	if err := c.NotNegative(tableBytes); err != nil {
		return err
	}
	return b.object.Write(func(bases unsafe.Pointer) error {
		return group[G]().GroupBasesPrecompute(ctx, bases, tableBytes, options)
	})
}

// Len returns the number of points.
func (b *Bases[G, C, S]) Len() int { return b.object.Count(group[G]().GroupBasesCount) }

// TableBytes returns the size of the table.
func (b *Bases[G, C, S]) TableBytes() int { return b.object.Count(group[G]().GroupBasesTableBytes) }

// MSMVartime returns the MSM over as many of the first bases as there are scalars.
func (b *Bases[G, C, S]) MSMVartime(
	ctx context.Context, scalars []Element[S], options ...Option,
) (sum Point[G, C, S], err error) {
	err = b.object.Read(func(bases unsafe.Pointer) error {
		return group[G]().GroupBasesMsmVartime(ctx, c.At(&sum), bases, c.Items(scalars), len(scalars), options)
	})
	return sum, err
}

// MSMManyVartime returns one such MSM for each vector.
func (b *Bases[G, C, S]) MSMManyVartime(
	ctx context.Context, vectors [][]Element[S], options ...Option,
) ([]Point[G, C, S], error) {
	var pinner runtime.Pinner
	defer pinner.Unpin()
	scalars, lengths := c.Rows(&pinner, vectors)
	sums := make([]Point[G, C, S], len(vectors))
	err := b.object.Read(func(bases unsafe.Pointer) error {
		return group[G]().GroupBasesMsmManyVartime(ctx, c.Items(sums), bases, scalars, lengths, len(sums), options)
	})
	if err != nil {
		return nil, err
	}
	return sums, nil
}

// Close frees the bases.
func (b *Bases[G, C, S]) Close() error { return b.object.Close() }
