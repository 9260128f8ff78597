package thimble

import "thimble.invalid/thimble/bindings/go/internal/c"

// The constraints below are for code that serves many curves. Only the curves' packages have types that meet them.

// Field is any prime field.
type Field interface {
	comparable
	Field() *c.Field
}

// ScalarField is a curve's Fr.
type ScalarField interface {
	Field
	Curve() string
}

// FFTField is the Fr of a pairing curve, of pallas or of vesta.
type FFTField interface {
	Field
	HasFFT()
}

// GLVField is the Fr of a curve that has a fast endomorphism.
type GLVField interface {
	Field
	HasGLV()
}

// Group is any group of points.
type Group interface {
	Group() *c.Group
	TableRows() int
}

// EdwardsGroup is that of a twisted Edwards curve.
type EdwardsGroup interface {
	Group
	IsEdwards()
}

// Pairing is a pairing curve's GT, or its G1.
type Pairing interface{ Pairing() *c.Pairing }

// G1 is the first group of a pairing curve.
type G1 interface {
	Group
	Pairing
}

// G2 is the second.
type G2 interface {
	Group
	IsG2()
}

func field[F Field]() *c.Field {
	var layout F
	return layout.Field()
}

func group[G Group]() *c.Group {
	var layout G
	return layout.Group()
}

func pairing[P Pairing]() *c.Pairing {
	var layout P
	return layout.Pairing()
}
