package thimble

import (
	"crypto/rand"
	"math/big"

	"thimble.invalid/thimble/bindings/go/internal/c"
)

// An Element is an integer modulo a prime, laid out as gnark-crypto's is. The zero value is 0.
type Element[F Field] struct{ limbs F }

// A Quadratic is C0 + C1 u, a coordinate in G2.
type Quadratic[E any] struct{ C0, C1 E }

// Modulus returns the field's prime.
func (Element[F]) Modulus() *big.Int {
	var last Element[F]
	modulus := last.SetInt64(-1).BigInt()
	return modulus.Add(modulus, big.NewInt(1))
}

// Set sets z to x.
func (z *Element[F]) Set(x *Element[F]) *Element[F] {
	*z = *x
	return z
}

// SetUint64 sets z to x.
func (z *Element[F]) SetUint64(x uint64) *Element[F] {
	field[F]().FieldFromU64(c.At(z), x)
	return z
}

// SetInt64 sets z to x, modulo the prime.
func (z *Element[F]) SetInt64(x int64) *Element[F] {
	var wrapped Element[F] // 2^64 if x is negative
	wrapped.SetUint64(uint64(x) >> 63 << 32)
	return z.Sub(z.SetUint64(uint64(x)), wrapped.Square(&wrapped))
}

// SetBigInt sets z to x, modulo the prime.
func (z *Element[F]) SetBigInt(x *big.Int) *Element[F] {
	if z.SetBytesReduced(x.Bytes()); x.Sign() < 0 {
		z.Neg(z)
	}
	return z
}

// SetRandom sets z to a uniform element, from crypto/rand.
func (z *Element[F]) SetRandom() *Element[F] {
	wide := make([]byte, 2*c.Size[F]())
	defer Wipe(wide)
	rand.Read(wide) // which never fails
	return z.SetBytesReduced(wide)
}

// SetBytes reads what Bytes gives. It returns [ErrLength], or [ErrEncoding] for the prime or more.
func (z *Element[F]) SetBytes(data []byte) error {
	return field[F]().FieldFromBytes(c.At(z), c.Items(data), len(data))
}

// SetBytesLE is SetBytes for little-endian bytes.
func (z *Element[F]) SetBytesLE(data []byte) error {
	return field[F]().FieldFromBytesLe(c.At(z), c.Items(data), len(data))
}

// SetBytesReduced sets z to a big-endian integer of any length, modulo the prime.
func (z *Element[F]) SetBytesReduced(data []byte) *Element[F] {
	field[F]().FieldFromBytesReduce(c.At(z), c.Items(data), len(data))
	return z
}

// SetBytesReducedLE is SetBytesReduced for little-endian bytes.
func (z *Element[F]) SetBytesReducedLE(data []byte) *Element[F] {
	field[F]().FieldFromBytesReduceLe(c.At(z), c.Items(data), len(data))
	return z
}

// Bytes returns z as a big-endian integer, in the curve's FpBytes or FrBytes.
func (z *Element[F]) Bytes() []byte {
	data := make([]byte, c.Size[F]())
	field[F]().FieldToBytes(c.Items(data), c.At(z))
	return data
}

// BytesLE is Bytes in little-endian order.
func (z *Element[F]) BytesLE() []byte {
	data := make([]byte, c.Size[F]())
	field[F]().FieldToBytesLe(c.Items(data), c.At(z))
	return data
}

// BigInt returns z as an integer below the prime.
func (z *Element[F]) BigInt() *big.Int { return new(big.Int).SetBytes(z.Bytes()) }

// String returns z in decimal.
func (z Element[F]) String() string { return z.BigInt().String() }

// MarshalBinary is Bytes.
func (z Element[F]) MarshalBinary() ([]byte, error) { return z.Bytes(), nil }

// UnmarshalBinary is SetBytes.
func (z *Element[F]) UnmarshalBinary(data []byte) error { return z.SetBytes(data) }

// MarshalText is MarshalBinary in hexadecimal, for JSON and the like.
func (z Element[F]) MarshalText() ([]byte, error) { return c.ToText(z) }

// UnmarshalText reads that, with the same checks.
func (z *Element[F]) UnmarshalText(text []byte) error { return c.FromText(z, text) }

// Wipe sets a secret to 0, in a way that no compiler removes. It cannot reach copies that Go has made.
func (z *Element[F]) Wipe() { c.Wipe(c.At(z), c.Size[F]()) }

// Add sets z to x + y.
func (z *Element[F]) Add(x, y *Element[F]) *Element[F] {
	field[F]().FieldAdd(c.At(z), c.At(x), c.At(y))
	return z
}

// Sub sets z to x - y.
func (z *Element[F]) Sub(x, y *Element[F]) *Element[F] {
	field[F]().FieldSub(c.At(z), c.At(x), c.At(y))
	return z
}

// Mul sets z to x y.
func (z *Element[F]) Mul(x, y *Element[F]) *Element[F] {
	field[F]().FieldMul(c.At(z), c.At(x), c.At(y))
	return z
}

// Neg sets z to -x.
func (z *Element[F]) Neg(x *Element[F]) *Element[F] {
	field[F]().FieldNeg(c.At(z), c.At(x))
	return z
}

// Square sets z to x^2.
func (z *Element[F]) Square(x *Element[F]) *Element[F] {
	field[F]().FieldSqr(c.At(z), c.At(x))
	return z
}

// Inverse sets z to 1/x, or to 0 if x is 0.
func (z *Element[F]) Inverse(x *Element[F]) *Element[F] {
	field[F]().FieldInv(c.At(z), c.At(x))
	return z
}

// Exp sets z to x to the power of a big-endian integer of any length.
func (z *Element[F]) Exp(x *Element[F], exponent []byte) *Element[F] {
	field[F]().FieldPow(c.At(z), c.At(x), c.Items(exponent), len(exponent))
	return z
}

// Sqrt sets z to the even square root of x. It returns [ErrArgument] if there is none.
func (z *Element[F]) Sqrt(x *Element[F]) error { return field[F]().FieldSqrt(c.At(z), c.At(x)) }

// Select sets z to y if chooseY, and otherwise to x, in constant time in the choice too.
func (z *Element[F]) Select(x, y *Element[F], chooseY bool) *Element[F] {
	field[F]().FieldSelect(c.At(z), c.At(x), c.At(y), chooseY)
	return z
}

// Legendre returns 0 for 0, 1 for any other square, and otherwise -1.
func (z *Element[F]) Legendre() int { return int(field[F]().FieldLegendre(c.At(z))) }

// IsSquare reports whether z is a square, as 0 is.
func (z *Element[F]) IsSquare() bool { return field[F]().FieldIsSquare(c.At(z)) }

// IsZero reports whether z is 0.
func (z *Element[F]) IsZero() bool { return field[F]().FieldIsZero(c.At(z)) }

// IsOdd reports whether z is odd, as an integer below the prime.
func (z *Element[F]) IsOdd() bool { return field[F]().FieldIsOdd(c.At(z)) }

// Equal reports whether z is x. Unlike ==, it is constant time.
func (z *Element[F]) Equal(x *Element[F]) bool { return field[F]().FieldEqual(c.At(z), c.At(x)) }
