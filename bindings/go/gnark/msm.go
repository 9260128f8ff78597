// Package gnark runs an MSM of gnark-crypto's through thimble. Copy it, and change the curve.
package gnark

import (
	"context"
	"errors"

	gnark "github.com/consensys/gnark-crypto/ecc/bls12-381"
	"github.com/consensys/gnark-crypto/ecc/bls12-381/fr"

	"thimble.invalid/thimble/bindings/go/bls12_381"
	"thimble.invalid/thimble/bindings/go/thimble"
)

// MultiExp gives what gnark.G1Affine.MultiExp does. It copies neither slice.
func MultiExp(
	ctx context.Context, points []gnark.G1Affine, scalars []fr.Element, options ...thimble.Option,
) (gnark.G1Affine, error) {
	ourPoints, err1 := thimble.View[bls12_381.G1Affine](points)
	ourScalars, err2 := thimble.View[bls12_381.Fr](scalars)
	result := make([]gnark.G1Affine, 1)
	ourResult, err3 := thimble.View[bls12_381.G1Affine](result)
	if err := errors.Join(err1, err2, err3); err != nil {
		return gnark.G1Affine{}, err
	}

	var sum bls12_381.G1
	err := sum.MSMVartime(ctx, ourPoints, ourScalars, options...)
	ourResult[0].SetPoint(&sum)
	return result[0], err
}
