package thimble

import "thimble.invalid/thimble/bindings/go/internal/c"

// GLVLambda returns the scalar by which the curve's fast endomorphism multiplies, as in GLVLambda[bn254.Fr]().
func GLVLambda[E Element[F], F GLVField]() (lambda E) {
	field[F]().FieldGlvLambda(c.At(&lambda))
	return lambda
}

// GLVSplit returns s0 and s1 with s = s0 + lambda s1, whose magnitudes are below 2^FrGLVBits.
func GLVSplit[F GLVField](s *Element[F]) (magnitudes [2]Element[F], isNegative [2]bool) {
	field[F]().FieldGlvSplit(c.At(&magnitudes), c.At(&isNegative), c.At(s))
	return magnitudes, isNegative
}

// FakeGLVSplitVartime returns u and the magnitude of v with v s = u. Both are below 2^FrFakeGLVBits.
func FakeGLVSplitVartime[F ScalarField](s *Element[F]) (u, v Element[F], vIsNegative bool) {
	field[F]().FieldFakeGlvSplitVartime(c.At(&u), c.At(&v), c.At(&vIsNegative), c.At(s))
	return u, v, vIsNegative
}
