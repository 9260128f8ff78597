// Example commits to a polynomial with KZG, opens it and verifies the proof.
package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"os/signal"

	"thimble.invalid/thimble/bindings/go/bn254"
	"thimble.invalid/thimble/bindings/go/kzg"
	"thimble.invalid/thimble/bindings/go/thimble"
)

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt) // Ctrl-C stops the long calls
	defer stop()

	f := make([]bn254.Fr, 256)
	for i := range f {
		f[i].SetInt64(int64(i))
	}

	// A real setup comes from a ceremony, through kzg.LoadPtau.
	var tau, z bn254.Fr
	setup, err := kzg.NewInsecureVartime[bn254.G1Affine](ctx, tau.SetRandom(), len(f))
	check(err)
	defer setup.Close()
	tau.Wipe()

	commitment, err := setup.CommitVartime(ctx, f)
	check(err)
	value, proof, err := setup.OpenVartime(ctx, f, z.SetUint64(1))
	check(err)
	check(setup.Verify(&commitment, &z, &value, &proof))
	fmt.Printf("f(%v) = %v, verified on %s\n", z, value, thimble.Backend())

	err = setup.Verify(&commitment, &z, value.Add(&value, &z), &proof)
	if !errors.Is(err, thimble.ErrVerify) {
		log.Fatalf("a false value gave %v", err)
	}
	fmt.Printf("f(%v) = %v is refused\n", z, value)
}
