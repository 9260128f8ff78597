// Package test uses the binding from outside, on every curve and protocol.
package test

import (
	"context"
	"errors"
	"testing"

	"thimble.invalid/thimble/bindings/go/thimble"
)

var (
	ctx = context.Background()
	dst = []byte("TEST")
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func errorOf[T any](_ T, err error) error { return err }

func succeeds(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func fails(t *testing.T, want, err error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Errorf("got the error %v, and want %v", err, want)
	}
}

func holds(t *testing.T, claim bool) {
	t.Helper()
	if !claim {
		t.Error("this does not hold")
	}
}

func same[T comparable](t *testing.T, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("got %v, and want %v", got, want)
	}
}

func panicOf(f func()) (value any) {
	defer func() { value = recover() }()
	f()
	return nil
}

// random returns n elements. An example may stand in for the type argument.
func random[F thimble.Field](n int, _ ...thimble.Element[F]) []thimble.Element[F] {
	elements := make([]thimble.Element[F], n)
	for i := range elements {
		elements[i].SetRandom()
	}
	return elements
}

// powers returns 1, x, x^2, ...
func powers[F thimble.Field](x *thimble.Element[F], n int) []thimble.Element[F] {
	elements := make([]thimble.Element[F], n)
	elements[0].SetUint64(1)
	for i := 1; i < n; i++ {
		elements[i].Mul(&elements[i-1], x)
	}
	return elements
}

// multiples returns each scalar times the generator of a point's group.
func multiples[G thimble.Group, C any, S thimble.Field](
	point thimble.Affine[G, C, S], scalars []thimble.Element[S],
) []thimble.Affine[G, C, S] {
	return must(thimble.MulFixedVartime(ctx, point.SetGenerator(), scalars))
}
