package test

import (
	"bytes"
	"fmt"
	"math"
	"math/big"
	"slices"
	"testing"

	"thimble.invalid/thimble/bindings/go/bn254"
	"thimble.invalid/thimble/bindings/go/pallas"
	"thimble.invalid/thimble/bindings/go/thimble"
)

// testField compares a field with math/big.
func testField[F thimble.Field](t *testing.T, z thimble.Element[F], modulus string) {
	p, _ := new(big.Int).SetString(modulus, 0)
	is := func(got *thimble.Element[F], want *big.Int) {
		t.Helper()
		same(t, got.String(), want.Mod(want, p).String())
	}
	xs := random[F](2)
	x, y := &xs[0], &xs[1]
	a, b, n := x.BigInt(), y.BigInt(), new(big.Int)

	holds(t, z.IsZero() && !x.IsZero() && !x.Equal(y) && z.Modulus().Cmp(p) == 0)
	is(z.Add(x, y), n.Add(a, b))
	is(z.Sub(x, y), n.Sub(a, b))
	is(z.Mul(x, y), n.Mul(a, b))
	is(z.Neg(x), n.Neg(a))
	is(z.Inverse(x), n.ModInverse(a, p))
	is(z.Exp(x, y.Bytes()), n.Exp(a, b, p))
	is(z.SetInt64(math.MinInt64), n.SetInt64(math.MinInt64))
	is(z.SetBigInt(n.Neg(n.Mul(a, b))), n)
	is(z.SetBytesReducedLE([]byte{1, 2}), n.SetInt64(513))
	holds(t, z.Select(x, y, true).Equal(y) && z.Select(x, y, false).Equal(x))
	holds(t, x.Legendre() == big.Jacobi(a, p) && x.IsSquare() == (x.Legendre() > 0) && x.IsOdd() == (a.Bit(0) == 1))
	succeeds(t, z.Sqrt(z.Square(x)))
	is(z.Square(&z), n.Mul(a, a))

	succeeds(t, z.UnmarshalBinary(must(x.MarshalBinary())))
	same(t, z, *x)
	succeeds(t, z.SetBytesLE(y.BytesLE()))
	same(t, z, *y)
	fails(t, thimble.ErrLength, z.SetBytes(x.Bytes()[1:]))
	fails(t, thimble.ErrEncoding, z.SetBytes(p.FillBytes(x.Bytes())))
}

func TestVectors(t *testing.T) {
	x, y, out := random(9, pallas.Fr{}), random(9, pallas.Fr{}), make([]pallas.Fr, 9)
	var z, sum pallas.Fr

	succeeds(t, thimble.AddVectors(out, x, y))
	same(t, out[8], *z.Add(&x[8], &y[8]))
	succeeds(t, thimble.SubVectors(out, out, y))
	holds(t, slices.Equal(out, x))
	succeeds(t, thimble.ScaleVector(out, x, &y[0]))
	same(t, out[8], *z.Mul(&x[8], &y[0]))
	succeeds(t, thimble.InvertVector(out, x))
	same(t, out[8], *z.Inverse(&x[8]))
	succeeds(t, thimble.MulVectors(out, x, y))
	for i := range out {
		sum.Add(&sum, &out[i])
	}
	same(t, must(thimble.InnerProduct(x, y)), sum)

	quotient, remainder := thimble.DivideLinear(x, &y[0])
	same(t, remainder, must(thimble.InnerProduct(x, powers(&y[0], 9))))
	holds(t, remainder == thimble.Evaluate(x, &y[0]) && len(quotient) == 8 && quotient[7] == x[8])

	holds(t, bytes.HasSuffix(thimble.EncodeElements(x), x[8].Bytes()))
	succeeds(t, thimble.DecodeElements(out, thimble.EncodeElements(x)))
	holds(t, slices.Equal(out, x))
	holds(t, bytes.HasSuffix(thimble.EncodeElementsLE(y), y[8].BytesLE()))
	succeeds(t, thimble.DecodeElementsLE(out, thimble.EncodeElementsLE(y)))
	holds(t, slices.Equal(out, y))

	fails(t, thimble.ErrLength, thimble.DecodeElements(out[1:], thimble.EncodeElements(x)))
	fails(t, thimble.ErrLength, thimble.AddVectors(out, x, y[1:]))
	fails(t, thimble.ErrLength, errorOf(thimble.InnerProduct(x, y[1:])))
	fails(t, thimble.ErrArgument, thimble.InvertVector(x[1:], x[:8]))
	succeeds(t, thimble.InvertVector(x[4:8], x[:4]))

	z.Wipe()
	same(t, fmt.Sprint(z), "0")
}

func TestFFT(t *testing.T) {
	f, root := random(8, bn254.Fr{}), must(thimble.RootOfUnity[bn254.Fr](8))
	values, points := slices.Clone(f), multiples(bn254.G1Affine{}, f)

	succeeds(t, thimble.FFT(ctx, values))
	same(t, values[1], thimble.Evaluate(f, &root))
	succeeds(t, thimble.FFTPointsVartime(ctx, points, nil))
	holds(t, slices.Equal(points, multiples(points[0], values)))
	succeeds(t, thimble.InverseFFT(ctx, values))
	succeeds(t, thimble.InverseFFTPointsVartime(ctx, points, &root))
	holds(t, slices.Equal(values, f) && slices.Equal(points, multiples(points[0], f)))

	shift := new(bn254.Fr).SetUint64(5)
	domain := must(thimble.NewDomain(8, nil, shift))
	defer domain.Close()
	succeeds(t, domain.FFT(ctx, values, thimble.BitReversedOrder))
	same(t, values[4], thimble.Evaluate(f, root.Mul(&root, shift)))
	succeeds(t, domain.InverseFFT(ctx, values, thimble.BitReversedOrder))
	holds(t, slices.Equal(values, f))

	fails(t, thimble.ErrLength, thimble.FFT(ctx, values[:6]))
	fails(t, thimble.ErrLength, thimble.FFT(ctx, values[:0]))
	fails(t, thimble.ErrLength, domain.FFT(ctx, values[:4], thimble.NaturalOrder))
	fails(t, thimble.ErrArgument, errorOf(thimble.NewDomain(8, shift, nil)))
}

func TestHints(t *testing.T) {
	var s, z bn254.Fr
	signed := func(magnitude bn254.Fr, isNegative bool) *bn254.Fr {
		holds(t, magnitude.BigInt().BitLen() <= max(bn254.FrGLVBits, bn254.FrFakeGLVBits))
		return magnitude.Select(&magnitude, new(bn254.Fr).Neg(&magnitude), isNegative)
	}
	lambda := thimble.GLVLambda[bn254.Fr]()
	parts, signs := thimble.GLVSplit(s.SetRandom())
	same(t, *z.Add(signed(parts[0], signs[0]), z.Mul(&lambda, signed(parts[1], signs[1]))), s)
	u, v, sign := thimble.FakeGLVSplitVartime(&s)
	same(t, *z.Mul(signed(v, sign), &s), u)
}
