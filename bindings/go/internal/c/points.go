package c

import (
	"fmt"
	"unsafe"
)

// PointError says which point of many was the first to be refused.
type PointError struct {
	Index int
	Err   error
}

func (e *PointError) Error() string { return fmt.Sprintf("%v (point %d)", e.Err, e.Index) }

func (e *PointError) Unwrap() error { return e.Err }

// Locate runs a check of n points, and adds to its failure the index that it wrote.
func Locate(n int, check func(firstBad unsafe.Pointer) error) error {
	firstBad := n
	err := check(At(&firstBad))
	if err != nil && firstBad < n {
		return &PointError{firstBad, err}
	}
	return err
}

// Decoded returns the points that decode reads from data, in which each takes size bytes.
func Decoded[A any](data []byte, size int, decode func(out, firstBad unsafe.Pointer, n int) error) ([]A, error) {
	if size == 0 {
		return nil, fmt.Errorf("%w: an unknown encoding", ErrArgument)
	}
	if len(data)%size != 0 {
		return nil, fmt.Errorf("%w: %d bytes, for points of %d each", ErrLength, len(data), size)
	}
	points := make([]A, len(data)/size)
	err := Locate(len(points), func(firstBad unsafe.Pointer) error {
		return decode(Items(points), firstBad, len(points))
	})
	if err != nil {
		return nil, err
	}
	return points, nil
}
