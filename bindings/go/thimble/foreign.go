package thimble

import (
	"fmt"
	"reflect"
	"unsafe"

	"thimble.invalid/thimble/bindings/go/internal/c"
)

// View gives another library's slice the type To, with no copy, as in View[bn254.G1Affine](gnarkPoints). It works
// in either direction, and between two curves that share a field.
//
// It returns [ErrArgument] unless both types are made of uint64 alone, and of equally many. That they mean the same
// is up to the caller: gnark-crypto's elements and affine points do, on the same curve. It checks no point.
func View[To, From any](items []From) ([]To, error) {
	from, to := reflect.TypeFor[From](), reflect.TypeFor[To]()
	if from.Size() != to.Size() || !isWords(from) || !isWords(to) {
		return nil, fmt.Errorf("%w: %v and %v differ in layout", ErrArgument, from, to)
	}
	return unsafe.Slice((*To)(c.Items(items)), len(items)), nil
}

func isWords(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.Array:
		return isWords(t.Elem())
	case reflect.Struct:
		for i := range t.NumField() {
			if !isWords(t.Field(i).Type) {
				return false
			}
		}
		return t.NumField() > 0
	}
	return t.Kind() == reflect.Uint64
}

// A ScalarForm is how [Strided] scalars lie in memory. Either has the size of an Fr.
type ScalarForm int32

const (
	MontgomeryScalars   ScalarForm = iota // the layout of an Element
	LittleEndianScalars                   // an integer below r, lowest byte first
)

// Strided is the terms of an MSM in bytes, such as those of a mapped file, at any alignment. Point i starts at
// Points[i*PointStride] and has the layout of an [Affine]; likewise the scalars.
type Strided struct {
	Count        int
	Points       []byte
	PointStride  int
	Scalars      []byte
	ScalarStride int
	ScalarForm   ScalarForm
}

func (s *Strided) check(pointBytes, scalarBytes int) error {
	if s.Count < 0 || s.PointStride < pointBytes || s.ScalarStride < scalarBytes {
		return fmt.Errorf("%w: a negative count, or a stride shorter than its item", ErrArgument)
	}
	holds := func(data []byte, stride, size int) bool {
		return s.Count == 0 || len(data) >= size && (len(data)-size)/stride >= s.Count-1
	}
	if !holds(s.Points, s.PointStride, pointBytes) || !holds(s.Scalars, s.ScalarStride, scalarBytes) {
		return fmt.Errorf("%w: too few bytes for %d terms", ErrLength, s.Count)
	}
	return nil
}
