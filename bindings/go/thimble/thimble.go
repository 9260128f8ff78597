// Package thimble has what the curves share: errors, options, and the generic types that each curve's package
// names, as bn254.Fr names an [Element]. Types of different curves or groups do not mix.
//
// As in math/big, a method stores its result in its receiver, which may also be an operand. Slices go to C as they
// lie. A function is constant time in its values unless its name ends in Vartime, it decodes or verifies, or it
// takes or gives a big.Int or a string. Ignore the receiver after an error.
//
// A call that takes a context stops soon after that is done, and returns its error. A slice that it was changing in
// place is then unspecified.
//
// An object with a Close method holds C memory, which the garbage collector frees in the end but does not count.
// Goroutines may share it, and closing it while it is in use is safe.
package thimble

import "thimble.invalid/thimble/bindings/go/internal/c"

// The failures, for [errors.Is].
var (
	ErrArgument      error = c.ErrArgument      // an invalid point, or an unknown option
	ErrLength        error = c.ErrLength        // a length that is wrong
	ErrEncoding      error = c.ErrEncoding      // bytes that are not the canonical form of a value
	ErrNotOnCurve    error = c.ErrNotOnCurve    // coordinates that do not satisfy the curve's equation
	ErrNotInSubgroup error = c.ErrNotInSubgroup // an element outside the subgroup of prime order
	ErrVerify        error = c.ErrVerify        // well-formed input, but the claim is false
	ErrMemory        error = c.ErrMemory        // an allocation failed
	ErrUnsupported   error = c.ErrUnsupported   // not on this group, in this build or on this CPU
	ErrClosed        error = c.ErrClosed        // an object after its Close
)

// A PointError says which point of many was the first to be refused. It has the members Index and Err.
type PointError = c.PointError

// An Encoding is a format of points.
type Encoding int32

const (
	Compressed      Encoding = iota // the curve's usual form, and that of MarshalBinary
	Uncompressed                    // likewise, with both coordinates
	ArkCompressed                   // arkworks' CanonicalSerialize
	ArkUncompressed                 // likewise, with both coordinates
)

// An Option says how a long call runs.
type Option = c.Option

// Threads limits a call to n threads, the caller's included. The default, also for n <= 0, is GOMAXPROCS.
func Threads(n int) Option { return func(s *c.Settings) { s.Threads = n } }

// MemoryLimit puts a ceiling on a call's working memory, at some cost in speed. Zero or less means the default.
func MemoryLimit(bytes int) Option { return func(s *c.Settings) { s.MemoryLimit = bytes } }

// Progress has a call report how far it is, from any of its threads, one at a time. report must not use the
// call's objects. If it panics the call stops, and panics in turn.
func Progress(report func(done, total uint64)) Option {
	return func(s *c.Settings) { s.Progress = report }
}

// Version is that of the C library.
func Version() string { return c.Version() }

// Backend names the arithmetic in use, such as "x86_64-ifma". It starts as the best that the CPU allows.
func Backend() string { return c.Backend() }

// SelectBackend switches the arithmetic of the whole process, for tests and benchmarks.
func SelectBackend(name string) error { return c.SelectBackend(name) }

// Wipe zeroes secret bytes, in a way that no compiler removes.
func Wipe(secret []byte) { c.Wipe(c.Items(secret), len(secret)) }
