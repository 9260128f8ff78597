// Each line that is marked must fail to compile.
package main

import (
	"context"

	"thimble.invalid/thimble/bindings/go/bn254"
	"thimble.invalid/thimble/bindings/go/bw6_761"
	"thimble.invalid/thimble/bindings/go/p256"
	"thimble.invalid/thimble/bindings/go/thimble"
)

func main() {
	var p bn254.G1
	ctx := context.Background()

	p.MulGenerator(new(p256.Fr))                                            // refused
	p.MulGenerator(new(bn254.Fp))                                           // refused
	new(bw6_761.G1).SetAffine(new(bw6_761.G2Affine))                        // refused
	_ = thimble.PairingCheck(ctx, []bn254.G1Affine{}, []bw6_761.G2Affine{}) // refused
	_ = thimble.PairingCheck(ctx, []bn254.G1Affine{}, []bn254.G1Affine{})   // refused
	_ = thimble.FFT(ctx, []p256.Fr{})                                       // refused
	_ = (*bn254.G2Bases)(new(bn254.G1Bases))                                // refused
	_ = (*bn254.G1Stream)(new(bn254.G1Bases))                               // refused
	_ = p == p                                                              // refused
}
