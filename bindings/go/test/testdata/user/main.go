// A program of the smallest curve to compile. It fails unless the best arithmetic agrees with portable C, and
// C finds the curve by its name.
package main

import (
	"context"
	"fmt"
	"log"

	"thimble.invalid/thimble/bindings/go/groth16"
	"thimble.invalid/thimble/bindings/go/stark"
	"thimble.invalid/thimble/bindings/go/thimble"
)

func sum() (total stark.Point) {
	scalars := make([]stark.Fr, 500)
	for i := range scalars {
		scalars[i].Inverse(scalars[i].SetInt64(int64(i)))
	}
	points, err := thimble.MulFixedVartime(context.Background(), new(stark.PointAffine).SetGenerator(), scalars)
	if err == nil {
		err = total.MSMVartime(context.Background(), points, scalars)
	}
	if err != nil {
		log.Fatal(err)
	}
	return total
}

func main() {
	backend, best := thimble.Backend(), sum()
	if err := thimble.SelectBackend("portable"); err != nil {
		log.Fatal(err)
	}
	if portable := sum(); best.IsIdentity() || !best.Equal(&portable) {
		log.Fatal("the sums differ")
	}
	if _, err := groth16.EncodeWitness(make([]stark.Fr, 1)); err != nil {
		log.Fatal(err)
	}
	fmt.Println("thimble", thimble.Version(), "on", backend)
}
