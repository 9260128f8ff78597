package thimble

import (
	"context"
	"unsafe"

	"thimble.invalid/thimble/bindings/go/internal/c"
)

// A Stream is an MSM of any length that is fed in pieces.
type Stream[G Group, C any, S Field] struct {
	_      [0]*Stream[G, C, S] // no conversion from another handle
	object *c.Object
}

// NewStream begins one, as in NewStream[bn254.G1Affine](64 << 20). It takes memoryBytes in all: at least 1 MiB, or
// 248 MiB for 0. More is faster.
func NewStream[A Affine[G, C, S], G Group, C any, S Field](memoryBytes int) (*Stream[G, C, S], error) {
	if err := c.NotNegative(memoryBytes); err != nil {
		return nil, err
	}
	object, err := c.NewObject(group[G]().GroupStreamFree, func(out unsafe.Pointer) error {
		return group[G]().GroupStreamNew(out, memoryBytes)
	})
	if err != nil {
		return nil, err
	}
	return &Stream[G, C, S]{object: object}, nil
}

// FeedVartime adds terms, and keeps no hold of the slices. Lengths, counts or strides that do not agree leave the
// stream as it was. After any other failure, later feeds and the finish fail too.
func (s *Stream[G, C, S]) FeedVartime(
	ctx context.Context, points []Affine[G, C, S], scalars []Element[S], options ...Option,
) error {
	if err := c.SameLengths(len(points), len(scalars)); err != nil {
		return err
	}
	return s.object.Write(func(stream unsafe.Pointer) error {
		return group[G]().GroupStreamFeedVartime(ctx, stream, c.Items(points), c.Items(scalars), len(points), options)
	})
}

// FeedStridedVartime is FeedVartime on terms that lie in bytes.
func (s *Stream[G, C, S]) FeedStridedVartime(ctx context.Context, terms Strided, options ...Option) error {
	if err := terms.check(2*c.Size[C](), c.Size[S]()); err != nil {
		return err
	}
	return s.object.Write(func(stream unsafe.Pointer) error {
		return group[G]().GroupStreamFeedStridedVartime(ctx, stream, c.Items(terms.Points), terms.PointStride,
			c.Items(terms.Scalars), terms.ScalarStride, int32(terms.ScalarForm), terms.Count, options)
	})
}

// FinishVartime returns the sum of all that was fed, and leaves the stream ready for another MSM.
func (s *Stream[G, C, S]) FinishVartime(ctx context.Context, options ...Option) (sum Point[G, C, S], err error) {
	err = s.object.Write(func(stream unsafe.Pointer) error {
		return group[G]().GroupStreamFinishVartime(ctx, c.At(&sum), stream, options)
	})
	return sum, err
}

// Close frees the stream.
func (s *Stream[G, C, S]) Close() error { return s.object.Close() }
