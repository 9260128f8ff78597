package thimble

import (
	"fmt"
	"unsafe"

	"thimble.invalid/thimble/bindings/go/internal/c"
)

// A Point is for computing with; see [Affine]. The zero value is the identity. Compare with Equal.
type Point[G Group, C any, S Field] struct {
	_ [0]func() // no ==
	//lint:ignore U1000 C uses it
	opaque G
}

// in is the address of p as an operand.
func (p *Point[G, C, S]) in() unsafe.Pointer { return c.Point(group[G](), p) }

// Set sets p to q.
func (p *Point[G, C, S]) Set(q *Point[G, C, S]) *Point[G, C, S] {
	*p = *q
	return p
}

// SetAffine sets p to q.
func (p *Point[G, C, S]) SetAffine(q *Affine[G, C, S]) *Point[G, C, S] {
	group[G]().GroupFromAffine(c.At(p), c.At(q))
	return p
}

// SetIdentity sets p to the identity.
func (p *Point[G, C, S]) SetIdentity() *Point[G, C, S] {
	group[G]().GroupIdentity(c.At(p))
	return p
}

// SetGenerator sets p to the standard generator.
func (p *Point[G, C, S]) SetGenerator() *Point[G, C, S] {
	return p.SetAffine(new(Affine[G, C, S]).SetGenerator())
}

// Affine returns p in affine form.
func (p *Point[G, C, S]) Affine() (q Affine[G, C, S]) { return *q.SetPoint(p) }

// String returns the affine coordinates.
func (p Point[G, C, S]) String() string { return fmt.Sprint(p.Affine()) }

// MarshalBinary is that of [Affine].
func (p Point[G, C, S]) MarshalBinary() ([]byte, error) { return p.Affine().MarshalBinary() }

// UnmarshalBinary is that of [Affine].
func (p *Point[G, C, S]) UnmarshalBinary(data []byte) error {
	var q Affine[G, C, S]
	if err := q.UnmarshalBinary(data); err != nil {
		return err
	}
	p.SetAffine(&q)
	return nil
}

// MarshalText is MarshalBinary in hexadecimal, for JSON and the like.
func (p Point[G, C, S]) MarshalText() ([]byte, error) { return c.ToText(p) }

// UnmarshalText reads that, with the same checks.
func (p *Point[G, C, S]) UnmarshalText(text []byte) error { return c.FromText(p, text) }

// IsIdentity reports whether p is the identity.
func (p *Point[G, C, S]) IsIdentity() bool { return group[G]().GroupIsIdentity(p.in()) }

// Equal reports whether p and q are the same point.
func (p *Point[G, C, S]) Equal(q *Point[G, C, S]) bool { return group[G]().GroupEqual(p.in(), q.in()) }

// Select sets p to b if chooseB, and otherwise to a, in constant time in the choice too.
func (p *Point[G, C, S]) Select(a, b *Point[G, C, S], chooseB bool) *Point[G, C, S] {
	group[G]().GroupSelect(c.At(p), a.in(), b.in(), chooseB)
	return p
}

// Add sets p to a + b.
func (p *Point[G, C, S]) Add(a, b *Point[G, C, S]) *Point[G, C, S] {
	group[G]().GroupAdd(c.At(p), a.in(), b.in())
	return p
}

// AddAffine sets p to a + b.
func (p *Point[G, C, S]) AddAffine(a *Point[G, C, S], b *Affine[G, C, S]) *Point[G, C, S] {
	group[G]().GroupAddAffine(c.At(p), a.in(), c.At(b))
	return p
}

// Sub sets p to a - b.
func (p *Point[G, C, S]) Sub(a, b *Point[G, C, S]) *Point[G, C, S] {
	group[G]().GroupSub(c.At(p), a.in(), b.in())
	return p
}

// Neg sets p to -q.
func (p *Point[G, C, S]) Neg(q *Point[G, C, S]) *Point[G, C, S] {
	group[G]().GroupNeg(c.At(p), q.in())
	return p
}

// Double sets p to q + q.
func (p *Point[G, C, S]) Double(q *Point[G, C, S]) *Point[G, C, S] {
	group[G]().GroupDouble(c.At(p), q.in())
	return p
}

// ClearCofactor sends any point of the curve into the subgroup.
func (p *Point[G, C, S]) ClearCofactor(q *Point[G, C, S]) *Point[G, C, S] {
	group[G]().GroupClearCofactor(c.At(p), q.in())
	return p
}

// Mul sets p to [k]q.
func (p *Point[G, C, S]) Mul(q *Point[G, C, S], k *Element[S]) *Point[G, C, S] {
	group[G]().GroupMul(c.At(p), q.in(), c.At(k))
	return p
}

// MulVartime is a faster Mul that leaks its operands.
func (p *Point[G, C, S]) MulVartime(q *Point[G, C, S], k *Element[S]) *Point[G, C, S] {
	group[G]().GroupMulVartime(c.At(p), q.in(), c.At(k))
	return p
}

// MulBlinded is Mul at twice the cost, randomised against power analysis.
func (p *Point[G, C, S]) MulBlinded(q *Point[G, C, S], k *Element[S]) *Point[G, C, S] {
	seed := c.NewSeed()
	defer seed.Wipe()
	group[G]().GroupMulBlinded(c.At(p), q.in(), c.At(k), c.At(seed))
	return p
}

// MulBytes is Mul for a big-endian integer of any length, and for points outside the subgroup too (except on
// bandersnatch).
func (p *Point[G, C, S]) MulBytes(q *Point[G, C, S], k []byte) *Point[G, C, S] {
	group[G]().GroupMulBytes(c.At(p), q.in(), c.Items(k), len(k))
	return p
}

// MulGenerator sets p to [k] times the generator, about twice as fast as Mul.
func (p *Point[G, C, S]) MulGenerator(k *Element[S]) *Point[G, C, S] {
	group[G]().GroupMulGenerator(c.At(p), c.At(k))
	return p
}

// A Table holds multiples of a fixed base.
type Table[G Group, C any, S Field] struct{ multiples [][16]Affine[G, C, S] }

// NewTable makes the table of a base, and checks that it lies in the subgroup.
func NewTable[G Group, C any, S Field](base *Affine[G, C, S]) (*Table[G, C, S], error) {
	var layout G
	multiples := make([][16]Affine[G, C, S], layout.TableRows())
	if err := group[G]().GroupTableInit(c.Items(multiples), c.At(base)); err != nil {
		return nil, err
	}
	return &Table[G, C, S]{multiples}, nil
}

// MulTable sets p to [k] times a table's base, as fast as MulGenerator.
func (p *Point[G, C, S]) MulTable(table *Table[G, C, S], k *Element[S]) *Point[G, C, S] {
	group[G]().GroupMulTable(c.At(p), c.At(&table.multiples[0]), c.At(k))
	return p
}

// Hash sets p to the hash of a message, by the curve's first suite of RFC 9380. The tag may not be empty.
func (p *Point[G, C, S]) Hash(message, dst []byte) error {
	return group[G]().GroupHash(c.At(p), c.Items(message), len(message), c.Items(dst), len(dst))
}

// HashToCurve ends an expander with a uniform point.
func (p *Point[G, C, S]) HashToCurve(e *Expander) error {
	return e.inner.End(func(state unsafe.Pointer) error { return group[G]().GroupHashToCurve(c.At(p), state) })
}

// EncodeToCurve ends an expander with a point that is cheaper, and NOT uniform.
func (p *Point[G, C, S]) EncodeToCurve(e *Expander) error {
	return e.inner.End(func(state unsafe.Pointer) error { return group[G]().GroupEncodeToCurve(c.At(p), state) })
}

// MapToCurve is the suite's map to the curve. Only ClearCofactor brings the result into the subgroup.
func (p *Point[G, C, S]) MapToCurve(u *C) *Point[G, C, S] {
	group[G]().GroupMapToCurve(c.At(p), c.At(u))
	return p
}
