package c

import (
	"context"
	"crypto/rand"
	"fmt"
	"math/bits"
	"runtime"
	"unsafe"
)

// At is the address of a value. It panics on nil, which C would not survive.
func At[T any](value *T) unsafe.Pointer {
	if value == nil {
		panic("thimble: nil pointer")
	}
	return unsafe.Pointer(value)
}

// Items is the address of a slice's items, or nil if it has none.
func Items[T any](items []T) unsafe.Pointer {
	if len(items) == 0 {
		return nil
	}
	return unsafe.Pointer(&items[0])
}

// Size is that of a T in bytes.
func Size[T any]() int {
	var value *T
	return int(unsafe.Sizeof(*value))
}

// IsUnset tells whether a point is Go's zero value, which no point is in C. It reads every word, so that its
// time says nothing else about the point.
func IsUnset[T any](point *T) bool {
	var union uint64
	for _, word := range unsafe.Slice((*uint64)(At(point)), Size[T]()/8) {
		union |= word
	}
	return union == 0
}

// Point is the address of a projective point, where the zero value stands for the identity.
func Point[T any](group *Group, point *T) unsafe.Pointer {
	if IsUnset(point) {
		point = new(T)
		group.GroupIdentity(At(point))
	}
	return At(point)
}

// Points does the same for a slice, which it copies only if it holds a zero value.
func Points[T any](group *Group, points []T) unsafe.Pointer {
	var copied []T
	for i := range points {
		if IsUnset(&points[i]) {
			if copied == nil {
				copied = append(copied, points...)
			}
			group.GroupIdentity(At(&copied[i]))
		}
	}
	if copied != nil {
		return Items(copied)
	}
	return Items(points)
}

// Rows gives the addresses and lengths of slices, as two C arrays. They are valid until pinner is unpinned.
func Rows[T any](pinner *runtime.Pinner, rows [][]T) (addresses, lengths unsafe.Pointer) {
	starts, counts := make([]unsafe.Pointer, len(rows)), make([]int, len(rows))
	for i, row := range rows {
		starts[i], counts[i] = Items(row), len(row)
		pinner.Pin(starts[i])
	}
	return Items(starts), Items(counts)
}

// SameLengths returns ErrLength unless all the lengths are n.
func SameLengths(n int, others ...int) error {
	for _, other := range others {
		if other != n {
			return fmt.Errorf("%w: slices of %d and %d items", ErrLength, n, other)
		}
	}
	return nil
}

// Overlap reports whether two slices share memory.
func Overlap[T any](a, b []T) bool {
	return len(a) > 0 && len(b) > 0 &&
		uintptr(Items(a)) <= uintptr(At(&b[len(b)-1])) && uintptr(Items(b)) <= uintptr(At(&a[len(a)-1]))
}

// Elementwise checks that each input is as long as out, and is either out itself or apart from it.
func Elementwise[T any](out []T, inputs ...[]T) error {
	for _, in := range inputs {
		if err := SameLengths(len(out), len(in)); err != nil {
			return err
		}
		if Items(in) != Items(out) && Overlap(in, out) {
			return fmt.Errorf("%w: slices that overlap in part", ErrArgument)
		}
	}
	return nil
}

// NotNegative returns ErrArgument for a count or size below zero.
func NotNegative(n int) error {
	if n < 0 {
		return fmt.Errorf("%w: a size of %d", ErrArgument, n)
	}
	return nil
}

// Log2 is the logarithm of a length, which must be a power of two.
func Log2(n int) (int, error) {
	if n <= 0 || n&(n-1) != 0 {
		return 0, fmt.Errorf("%w: %d is no power of two", ErrLength, n)
	}
	return bits.TrailingZeros(uint(n)), nil
}

// A Seed is the randomness of one call.
type Seed [32]byte

// NewSeed draws one from the operating system.
func NewSeed() *Seed {
	seed := new(Seed)
	rand.Read(seed[:]) // which never fails
	return seed
}

// Wipe clears a seed that was secret.
func (s *Seed) Wipe() { Wipe(At(s), len(s)) }

// An MSM is GroupMsm or GroupMsmVartime.
type MSM func(ctx context.Context, out, points, scalars unsafe.Pointer, n int, exec []Option) error

// Sum runs an MSM, if there are as many scalars as points.
func Sum[P, A, S any](ctx context.Context, msm MSM, out *P, points []A, scalars []S, options []Option) error {
	if err := SameLengths(len(points), len(scalars)); err != nil {
		return err
	}
	return msm(ctx, At(out), Items(points), Items(scalars), len(points), options)
}

// Filled returns n new bytes that fill has written, or nil and its failure.
func Filled(n int, fill func(out unsafe.Pointer, n int) error) ([]byte, error) {
	out := make([]byte, n)
	if err := fill(Items(out), n); err != nil {
		return nil, err
	}
	return out, nil
}
