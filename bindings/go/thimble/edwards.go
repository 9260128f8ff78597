package thimble

import "thimble.invalid/thimble/bindings/go/internal/c"

// ToMontgomery returns a point's coordinates on the Montgomery form of its curve, which the curve's C header
// defines. The identity has none, and gives [ErrArgument].
func ToMontgomery[G EdwardsGroup, C any, S Field](p *Affine[G, C, S]) (u, v C, err error) {
	err = group[G]().GroupToMontgomery(c.At(&u), c.At(&v), c.At(p))
	return u, v, err
}

// ToWeierstrass does the same for the Weierstrass form, where the identity is (0, 0).
func ToWeierstrass[G EdwardsGroup, C any, S Field](p *Affine[G, C, S]) (x, y C, err error) {
	err = group[G]().GroupToWeierstrass(c.At(&x), c.At(&y), c.At(p))
	return x, y, err
}

// FromMontgomery sets p from such coordinates, and checks that it lies in the subgroup.
func FromMontgomery[G EdwardsGroup, C any, S Field](p *Affine[G, C, S], u, v C) error {
	return group[G]().GroupFromMontgomery(c.At(p), c.At(&u), c.At(&v))
}

// FromWeierstrass does the same for the Weierstrass form.
func FromWeierstrass[G EdwardsGroup, C any, S Field](p *Affine[G, C, S], x, y C) error {
	return group[G]().GroupFromWeierstrass(c.At(p), c.At(&x), c.At(&y))
}
