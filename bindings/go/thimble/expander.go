package thimble

import (
	"fmt"
	"hash"
	"io"
	"unsafe"

	"thimble.invalid/thimble/bindings/go/internal/c"
)

// A Hash is one of the library's own hash functions.
type Hash int

const (
	SHA256 Hash = iota
	SHA384
	SHA512
	BLAKE2b // with a digest of 64 bytes
)

// An Expander is expand_message of RFC 9380. Write the message to it, and end it once: with Expand, [HashToField],
// [Point.HashToCurve] or [Point.EncodeToCurve]. That reports the failure of any step, and wipes it.
type Expander struct{ inner c.Expander }

// NewExpander begins expand_message_xmd under a domain separation tag, which may not be empty.
func NewExpander(hash Hash, dst []byte) *Expander {
	e := new(Expander)
	e.inner.Begin(int(hash), dst)
	return e
}

// NewExpanderXMD does the same on any hash with a digest of 32 to 64 bytes, which it uses until it ends.
func NewExpanderXMD(h hash.Hash, dst []byte) *Expander {
	e := new(Expander)
	if h.BlockSize() > 0 {
		e.inner.BeginCustom(digester{h}, h.Size(), h.BlockSize(), dst)
	}
	return e
}

// An XOF has an extendable output, as SHAKE of crypto/sha3 does.
type XOF interface {
	io.ReadWriter
	Reset()
}

// NewExpanderXOF begins expand_message_xof, for a security level of 128 to 256 bits.
func NewExpanderXOF(xof XOF, securityBits int, dst []byte) *Expander {
	e := new(Expander)
	e.inner.BeginCustom(xof, (securityBits+3)/4, 0, dst)
	return e
}

type digester struct{ hash.Hash }

func (d digester) Read(out []byte) (int, error) {
	digest := d.Sum(nil)
	defer Wipe(digest)
	return copy(out, digest), nil
}

// Write appends to the message. It returns no error.
func (e *Expander) Write(data []byte) (int, error) {
	e.inner.Feed(data)
	return len(data), nil
}

// Expand ends the expander by filling out with uniform bytes, which all depend on its length.
func (e *Expander) Expand(out []byte) error { return e.inner.Expand(out) }

// Format keeps the message out of what fmt prints.
func (Expander) Format(f fmt.State, _ rune) { fmt.Fprint(f, "thimble.Expander") }

// HashToField ends an expander by filling out with uniform elements.
func HashToField[F Field](out []Element[F], e *Expander) error {
	return e.inner.End(func(state unsafe.Pointer) error {
		return field[F]().FieldHashToField(c.Items(out), len(out), state)
	})
}
