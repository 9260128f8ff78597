package groth16

import (
	"unsafe"

	"thimble.invalid/thimble/bindings/go/internal/c"
	"thimble.invalid/thimble/bindings/go/thimble"
)

// An R1CS is a system of constraints (A . w)(B . w) = C . w on a witness w, over the Fr of any curve.
type R1CS[S thimble.ScalarField] struct {
	_      [0]*R1CS[S] // no conversion from another handle
	object *c.Object
}

// A ConstraintError is the [thimble.ErrVerify] of a witness. Its member Index counts from 0 to the first constraint
// that fails.
type ConstraintError = c.ConstraintError

func curve[S thimble.ScalarField]() string {
	var layout S
	return layout.Curve()
}

// DecodeR1CS reads a .r1cs file of circom, as in DecodeR1CS[bn254.Fr](file). One over another field gives
// [thimble.ErrArgument].
func DecodeR1CS[E thimble.Element[S], S thimble.ScalarField](file []byte) (*R1CS[S], error) {
	object, err := c.NewObject(c.R1csFree, func(out unsafe.Pointer) error { return c.R1csDecode(out, curve[S](), file) })
	if err != nil {
		return nil, err
	}
	return &R1CS[S]{object: object}, nil
}

// Encode returns a .r1cs file.
func (r *R1CS[S]) Encode() (file []byte, err error) {
	err = r.object.Read(func(r1cs unsafe.Pointer) error {
		file, err = c.R1csEncode(r1cs)
		return err
	})
	return file, err
}

// ConstraintCount returns the number of constraints.
func (r *R1CS[S]) ConstraintCount() int { return r.object.Count(c.R1csConstraintCount) }

// VariableCount returns the length of a witness.
func (r *R1CS[S]) VariableCount() int { return r.object.Count(c.R1csVariableCount) }

// PublicCount returns how many elements of a witness are public, not counting the 1.
func (r *R1CS[S]) PublicCount() int { return r.object.Count(c.R1csPublicCount) }

// CheckVartime returns nil if the witness satisfies every constraint, or a [ConstraintError] if it does not.
func (r *R1CS[S]) CheckVartime(witness []thimble.Element[S]) error {
	return r.object.Read(func(r1cs unsafe.Pointer) error { return c.R1csCheckVartime(r1cs, witness) })
}

// Close frees the system.
func (r *R1CS[S]) Close() error { return r.object.Close() }

// DecodeWitness reads a .wtns file, in constant time, as in DecodeWitness[bn254.Fr](file).
func DecodeWitness[E thimble.Element[S], S thimble.ScalarField](file []byte) ([]E, error) {
	return c.WtnsDecode[E](curve[S](), file)
}

// EncodeWitness returns a .wtns file.
func EncodeWitness[S thimble.ScalarField](witness []thimble.Element[S]) ([]byte, error) {
	return c.WtnsEncode(curve[S](), witness)
}
