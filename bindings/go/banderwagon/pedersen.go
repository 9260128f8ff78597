package banderwagon

import (
	"context"
	"unsafe"

	"thimble.invalid/thimble/bindings/go/internal/c"
	tables "thimble.invalid/thimble/bindings/go/internal/c/bandersnatch"
	"thimble.invalid/thimble/bindings/go/thimble"
)

// VerkleWidth is the number of bases that Verkle trees use.
const VerkleWidth = 256

var calls = &tables.ProtocolsCalls

// VerkleBases derives the first n bases of Verkle trees.
func VerkleBases(n int) []PointAffine {
	bases := make([]PointAffine, n)
	calls.BanderwagonVerkleBases(c.Items(bases), n)
	return bases
}

// A Pedersen commits to vectors, as the sum of [values[i]]bases[i]. It hides nothing, and leaks the values.
type Pedersen struct{ object *c.Object }

// NewPedersen copies public bases, and adds tables of at most tableBytes, which may be 0.
func NewPedersen(
	ctx context.Context, bases []PointAffine, tableBytes int, options ...thimble.Option,
) (*Pedersen, error) {
	if err := c.NotNegative(tableBytes); err != nil {
		return nil, err
	}
	object, err := c.NewObject(calls.BanderwagonPedersenFree, func(out unsafe.Pointer) error {
		return calls.BanderwagonPedersenNew(ctx, out, c.Items(bases), len(bases), tableBytes, options)
	})
	if err != nil {
		return nil, err
	}
	return &Pedersen{object}, nil
}

// TableBytes returns the size of the tables.
func (p *Pedersen) TableBytes() int { return p.object.Count(calls.BanderwagonPedersenTableBytes) }

// CommitVartime commits to the values, followed by zeros.
func (p *Pedersen) CommitVartime(ctx context.Context, values []Fr, options ...thimble.Option) (sum Point, err error) {
	err = p.object.Read(func(pedersen unsafe.Pointer) error {
		return calls.BanderwagonPedersenCommitVartime(ctx, c.At(&sum), pedersen, c.Items(values), len(values), options)
	})
	return sum, err
}

// CommitSparseVartime commits to a vector that is zero but for values[i] at indices[i].
func (p *Pedersen) CommitSparseVartime(indices []int, values []Fr) (sum Point, err error) {
	if err := c.SameLengths(len(indices), len(values)); err != nil {
		return sum, err
	}
	err = p.object.Read(func(pedersen unsafe.Pointer) error {
		return calls.BanderwagonPedersenCommitSparseVartime(c.At(&sum), pedersen, c.Items(indices), c.Items(values),
			len(values))
	})
	return sum, err
}

// UpdateVartime returns the commitment after each entry at indices[i] has gone from before[i] to after[i].
func (p *Pedersen) UpdateVartime(commitment *Point, indices []int, before, after []Fr) (sum Point, err error) {
	if err := c.SameLengths(len(indices), len(before), len(after)); err != nil {
		return sum, err
	}
	err = p.object.Read(func(pedersen unsafe.Pointer) error {
		return calls.BanderwagonPedersenUpdateVartime(c.At(&sum), pedersen, commitment.in(), c.Items(indices),
			c.Items(before), c.Items(after), len(indices))
	})
	return sum, err
}

// Close frees the bases and tables.
func (p *Pedersen) Close() error { return p.object.Close() }
