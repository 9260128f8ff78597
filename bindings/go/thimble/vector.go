package thimble

import (
	"unsafe"

	"thimble.invalid/thimble/bindings/go/internal/c"
)

// DecodeElements fills out from big-endian elements that lie end to end, exactly as many as it has room for.
func DecodeElements[F Field](out []Element[F], data []byte) error {
	return field[F]().FieldFromBytesArray(c.Items(out), len(out), c.Items(data), len(data))
}

// DecodeElementsLE is DecodeElements for little-endian elements.
func DecodeElementsLE[F Field](out []Element[F], data []byte) error {
	return field[F]().FieldFromBytesArrayLe(c.Items(out), len(out), c.Items(data), len(data))
}

// EncodeElements returns the elements end to end, each big-endian.
func EncodeElements[F Field](x []Element[F]) []byte {
	data := make([]byte, len(x)*c.Size[F]())
	field[F]().FieldToBytesArray(c.Items(data), c.Items(x), len(x))
	return data
}

// EncodeElementsLE is EncodeElements for little-endian elements.
func EncodeElementsLE[F Field](x []Element[F]) []byte {
	data := make([]byte, len(x)*c.Size[F]())
	field[F]().FieldToBytesArrayLe(c.Items(data), c.Items(x), len(x))
	return data
}

// InvertVector sets each out[i] to 1/x[i], or to 0 for 0. Here and in the other functions on vectors, the lengths
// must agree, and out may be an input but not overlap one in part.
func InvertVector[F Field](out, x []Element[F]) error {
	if err := c.Elementwise(out, x); err != nil {
		return err
	}
	field[F]().FieldInvArray(c.Items(out), c.Items(x), len(out))
	return nil
}

func pairwise[E any](apply func(out, x, y unsafe.Pointer, n int), out, x, y []E) error {
	if err := c.Elementwise(out, x, y); err != nil {
		return err
	}
	apply(c.Items(out), c.Items(x), c.Items(y), len(out))
	return nil
}

// AddVectors sets each out[i] to x[i] + y[i].
func AddVectors[F FFTField](out, x, y []Element[F]) error {
	return pairwise(field[F]().FieldAddArray, out, x, y)
}

// SubVectors sets each out[i] to x[i] - y[i].
func SubVectors[F FFTField](out, x, y []Element[F]) error {
	return pairwise(field[F]().FieldSubArray, out, x, y)
}

// MulVectors sets each out[i] to x[i] y[i].
func MulVectors[F FFTField](out, x, y []Element[F]) error {
	return pairwise(field[F]().FieldMulArray, out, x, y)
}

// ScaleVector sets each out[i] to k x[i].
func ScaleVector[F FFTField](out, x []Element[F], k *Element[F]) error {
	if err := c.Elementwise(out, x); err != nil {
		return err
	}
	field[F]().FieldScaleArray(c.Items(out), c.Items(x), c.At(k), len(out))
	return nil
}

// InnerProduct returns the sum of x[i] y[i].
func InnerProduct[F FFTField](x, y []Element[F]) (sum Element[F], err error) {
	if err = c.SameLengths(len(x), len(y)); err == nil {
		field[F]().FieldInnerProduct(c.At(&sum), c.Items(x), c.Items(y), len(x))
	}
	return sum, err
}

// Evaluate returns f(z), for a polynomial that is its coefficients, lowest first.
func Evaluate[F FFTField](f []Element[F], z *Element[F]) (value Element[F]) {
	field[F]().FieldPolyEvaluate(c.At(&value), c.Items(f), len(f), c.At(z))
	return value
}

// DivideLinear divides f by X - z. The remainder is f(z).
func DivideLinear[F FFTField](f []Element[F], z *Element[F]) (quotient []Element[F], remainder Element[F]) {
	quotient = make([]Element[F], max(len(f)-1, 0))
	field[F]().FieldPolyDivideLinear(c.Items(quotient), c.At(&remainder), c.Items(f), len(f), c.At(z))
	return quotient, remainder
}
